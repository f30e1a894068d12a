import { phraseTable } from "../../base/text/phrases.ts";

/** The legal forms that show a company. Those that are also names or states (SA, AB, CO) count only at the end. */
export const LEGAL_FORMS =
  phraseTable(`ltd limited plc llp llc inc incorporated corp corporation company sarl sas sasu eurl sci
  snc selarl srl srls gmbh mbh ohg kg ug ag bv nv vof oy aps asa lda pty`);
export const SHORT_LEGAL_FORMS = phraseTable("sa spa co ab as se sl ev eg sca lt");

/** Words of an organisation that name no trade. Whoever bears one is not a person. */
export const ORGANISATION_WORDS =
  phraseTable(`bank banque banca sparkasse group groupe gruppo holding holdings services service
  solutions systems enterprises partners associates trust fund capital financial finance credit union international
  association associazione verein stiftung societe societa agence agency atelier studio council county city department dept
  management consulting technologies technology industries trading store shop club center centre account`);

/** What a chain adds to its name, and what banks add after it: no part of who the merchant is. */
export const TRAILING_WORDS =
  phraseTable(`com net org co_uk www purchase pos debit card carte cb cd payment payments pymt pmt
  autopay auto_pay bill_pay billpay ach ppd ccd web_pmt online recurring direct_debit dd sagt_danke danke facture
  rechnung fattura invoice eur euros usd gbp via_mobile on_behalf contactless fil filiale store_no
  january february march april june july august september october november december janvier fevrier avril juin juillet
  aout septembre octobre novembre decembre gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre
  dicembre januar februar marz maerz mai juni juli oktober dezember`);
