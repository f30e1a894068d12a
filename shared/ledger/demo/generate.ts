import { groupBy, sumBy } from "../../base/collections/group.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { openBook } from "./book.ts";
import { calendarOf } from "./calendar.ts";
import { FRENCH_HOUSEHOLD } from "./fr/household.ts";
import { postInterest } from "./interest.ts";
import { datesFrom } from "./memory-parts.ts";
import type { DemoCountry } from "./options.ts";
import { payersOf, postLine } from "./payments.ts";
import { randomFrom } from "./random.ts";
import { postCrowd, surplusOf } from "./resize.ts";
import type { HouseholdScript } from "./script.ts";
import { postCardPayments, postCushion, postMove } from "./transfers.ts";
import { AMERICAN_HOUSEHOLD } from "./us/household.ts";

/** The household of each country. */
export const HOUSEHOLDS: Record<DemoCountry, HouseholdScript> = { FR: FRENCH_HOUSEHOLD, US: AMERICAN_HOUSEHOLD };

export interface DemoOptions {
  country: DemoCountry;
  today: IsoDate;
  seed?: number;
  /** Exactly so many rows. Fewer than the household makes by itself shorten its history; more make it busier. */
  rows?: number;
}

/** A generated household. Its rows are oldest first, each with its true category and merchant for tests to check against. */
export type Demo = ReturnType<typeof generateDemo>;

/** Generates a household. The same options always give the same one. */
export function generateDemo({ country, today, seed = 1, rows: count }: DemoOptions) {
  const script = HOUSEHOLDS[country];
  const natural = simulate(script, today, seed, 0);
  const missing = (count ?? 0) - natural.rows.length;
  // A busier household may need fewer top-ups, so aim over by as many rows as could vanish, and trim.
  const margin = natural.rows.filter((row) => !row.source).length;
  const book = missing > 0 ? simulate(script, today, seed, missing + margin) : natural;

  // A day's rows go account by account, as they do in the ledger.
  const byAccount = groupBy(book.rows, (row) => row.account);
  const inAccountOrder = script.accounts.flatMap(({ details }) => byAccount.get(details.name) ?? []);
  const byDate = groupBy(inAccountOrder, (row) => row.date);
  const all = book.calendar.days.flatMap(({ date }) => byDate.get(date) ?? []);
  const surplus = surplusOf(all, count ?? all.length);
  const rows = all.filter((row) => !surplus.has(row));

  const accounts = script.accounts.map((account) => {
    const { details } = account;
    const before = sumBy(surplus, (row) => (row.account === details.name && !row.pending ? row.amountMinor : 0));
    const balanceMinor = book.balances(account).at(-1)?.amountMinor ?? 0;
    return { details, openingMinor: account.openingMinor + before, balanceMinor };
  });
  const from = surplus.size > 0 ? (rows[0]?.date ?? today) : book.calendar.first;
  const memory = script.memory(datesFrom(today));
  const subscriptions = script.subscriptions?.(datesFrom(today)) ?? { offers: [], decisions: [] };
  const period = { from, to: today };
  return { country, currency: script.currency, seed, period, accounts, rows, memory, subscriptions };
}

// Each step reads the balances that the steps before it left.
function simulate(script: HouseholdScript, today: IsoDate, seed: number, extraRows: number) {
  const book = openBook(calendarOf(today, script));
  const random = randomFrom(String(seed));
  for (const payer of script.accounts.flatMap(payersOf)) postLine(book, payer, seed);
  for (const move of script.moves) postMove(book, move, random);
  if (extraRows > 0) postCrowd(book, script, extraRows, random);
  for (const account of script.accounts) postCardPayments(book, account, random);
  for (const account of script.accounts.toReversed()) postCushion(book, account, random);
  for (const account of script.accounts) postInterest(book, account);
  return book;
}
