import { phraseTable } from "../../../base/text/phrases.ts";

/** Phrases in which a trade word names no trade. */
export const FALSE_FRIENDS =
  phraseTable(`auto_pay auto_payment auto_pmt auto_pymt auto_debit auto_draft auto_top_up auto_renew
  auto_transfer auto_save mobile_pay mobile_payment mobile_pmt mobile_pymt mobile_purchase mobile_deposit mobile_banking
  mobile_transfer mobile_app via_mobile mobile_al internet_payment internet_banking internet_transfer cash_app da_app
  via_app building_society money_market college_park college_station state_college university_park market_harborough
  bar_harbor branch_store in_store credit_builder mobile_check deposit_mobile`);

/** Words that make the word before them, or after them, the name of a street. */
export const STREET_AFTER = /^(?:street|road|rd|avenue|ave|lane|blvd|hill|square|strasse|str|platz)$/;
export const STREET_BEFORE = /^(?:rue|avenue|piazza|viale|corso|calle)$/;
