import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { countWhile } from "../../base/dates/periods.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { knownIn, presentOf } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { mend } from "./mend.ts";
import { partiesOf } from "./parties.ts";
import { type Pattern, patternOf, type Search } from "./pattern.ts";
import { untangle } from "./untangle.ts";

// A payee with at least this many rows is slow to search for patterns.
const CROWD = 40;

/** Every pattern among a household's transactions. No transaction is in two. */
export function detectPatterns(view: HouseholdView): Pattern[] {
  const present = presentOf(view);
  const among = (rows: Transaction[]) => searchAmong(view, rows);
  return partiesOf(present).flatMap((party) => {
    const patterns = party.byAccount.flatMap((rows) =>
      view === present ? untangle(rows, among(rows)) : patternsBefore(view, rows),
    );
    if (patterns.length > 0) return mend(patterns, knownIn(view, party.rows));
    if (party.byAccount.length < 2 || (party.movedAgainOn && party.movedAgainOn < view.today)) return [];
    // Too few payments on the old card and on the new one may be enough together.
    const rows = knownIn(view, party.rows);
    return (movedOnce(rows) && patternOf(rows, among(rows))) || [];
  });
}

/**
 * The patterns in one payee's rows as of an earlier day. The forecast's back-test asks for many such days, so a payee
 * with many rows and no pattern is searched again only when its rows have doubled. All the searches then cost about as
 * much as two.
 */
function patternsBefore(view: HouseholdView, rows: Transaction[]): Pattern[] {
  const { booked, amongFirst } = searchesOf(presentOf(view))(rows);
  const count = countWhile(booked, ({ date }) => date <= view.today);
  if (count < CROWD) return amongFirst(count);
  let searched = CROWD;
  while (2 * searched <= count) searched *= 2;
  return amongFirst(searched).length > 0 ? amongFirst(count) : [];
}

const searchesOf = oncePer((present: HouseholdView) =>
  memoize((rows: Transaction[]) => {
    const booked = rows.some(({ pending }) => pending) ? rows.filter(({ pending }) => !pending) : rows;
    const amongFirst = memoize((count: number) => {
      const first = booked.slice(0, count);
      return untangle(first, searchAmong(present, first));
    });
    return { booked, amongFirst };
  }),
);

function searchAmong({ settings }: HouseholdView, rows: Transaction[]): Search {
  return { country: settings.country, picked: false, crowd: rows.length };
}

function movedOnce(rows: Transaction[]): boolean {
  const move = rows.findIndex(({ account }) => account !== rows[0]?.account);
  return move > 0 && rows.every(({ account }, index) => index < move || account === rows[move]?.account);
}
