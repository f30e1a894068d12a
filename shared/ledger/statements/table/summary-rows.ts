import { type Period, spanOf } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { cellAt, isBlank } from "./row.ts";
import { isCarriedLabel, namesBalance, namesSummary, type Summary, signedAs } from "./row-words.ts";
import { phraseOf } from "./vocabulary.ts";

// Finds balances and totals that have a date and an amount like any transaction, by how the other rows add up.

/** The rows that are no transactions, each with what it is instead. */
export type Summaries = Map<Entry, Summary>;

/** An opening balance, a closing one, and the turnover on each side. */
const MOST_AT_AN_END = 4;

/** The summaries among one account's rows under one title, which are in the file's order. */
export function summariesIn(entries: Entry[], layout: Layout): Summaries {
  const atEnds = summariesAtEnds(entries, layout);
  const rest = atEnds.size > 0 ? entries.filter((entry) => !atEnds.has(entry)) : entries;
  const hasOpening = [...atEnds.values()].includes("opening");
  return new Map([...atEnds, ...(hasOpening ? [] : carriedBalances(oldestFirst(rest), layout))]);
}

/** A row's amount with its own mark of debit or credit, before the file's signs are settled. */
export function signedAmount({ amount, side }: Pick<Entry, "amount" | "side">): Minor {
  return side ? signedAs(side, amount) : amount;
}

/** Rows that are in the file's order, turned round if that is newest first. */
export function oldestFirst(entries: Entry[]): Entry[] {
  return (entries[0]?.date ?? "") > (entries.at(-1)?.date ?? "") ? entries.toReversed() : entries;
}

/** What some rows add up to, and how many make up each figure. */
export interface Total {
  amount: Minor;
  count: number;
}

/** The totals of all the rows, of the negative ones and of the positive ones. */
export function totalsOf(entries: Entry[]): [Total, Total, Total] {
  const out = { amount: 0, count: 0 };
  const into = { amount: 0, count: 0 };
  for (const entry of entries) {
    const amount = signedAmount(entry);
    const side = amount < 0 ? out : into;
    side.amount += amount;
    side.count += Math.abs(Math.sign(amount));
  }
  return [{ amount: out.amount + into.amount, count: out.count + into.count }, out, into];
}

/** Whether an amount has no cents. Such amounts add up to each other by chance, as 100 and 200 make 300. */
export const isWhole = (amount: Minor) => amount % 100 === 0;

function summariesAtEnds(entries: Entry[], layout: Layout): Summaries {
  const whole = totalsOf(entries);
  const core = spanOf(entries.slice(MOST_AT_AN_END, -MOST_AT_AN_END).map(({ date }) => date));
  const near = [...new Set([...entries.slice(0, MOST_AT_AN_END + 1), ...entries.slice(-MOST_AT_AN_END - 1)])];
  let best: Summaries = new Map();
  for (let head = 0; head <= MOST_AT_AN_END; head++) {
    for (let tail = 0; tail <= MOST_AT_AN_END && head + tail + 2 <= entries.length; tail++) {
      const ends = [...entries.slice(0, head), ...entries.slice(entries.length - tail)];
      if (ends.length <= best.size || ends.some((entry) => movesBalance(entry, near))) continue;
      const inner = near.filter((entry) => !ends.includes(entry));
      const days = spanOf([...inner.map(({ date }) => date), ...(core ? [core.from, core.to] : [])]) as Period;
      const totals = totalsOf(ends).map(({ amount, count }, at) => ({
        amount: (whole[at] as Total).amount - amount,
        count: (whole[at] as Total).count - count,
      }));
      const marked = (entry: Entry) => lacksUsualCell(entry, inner, layout);
      best = explain(ends, totals, days, marked) ?? best;
    }
  }
  return best;
}

/** Reads each of `ends` as a total or a balance of the rows between them, unless one is neither or chance could do it. */
function explain(ends: Entry[], totals: Total[], days: Period, isMarked: (entry: Entry) => boolean): Summaries | null {
  if (ends.some(({ date }) => date > days.from && date < days.to)) return null;
  const totalFor = (entry: Entry) => totals.find(({ amount }) => amount === signedAmount(entry));
  const found: Summaries = new Map(ends.filter(totalFor).map((entry) => [entry, "total"]));
  const proofs = [...new Set(ends.flatMap((entry) => totalFor(entry) ?? []))];

  const net = totals[0] as Total;
  const [opening, closing, third] = oldestFirst(ends.filter((entry) => !found.has(entry)));
  if (opening) {
    if (!closing || third || net.amount === 0 || opening.date > days.from || closing.date < days.to) return null;
    if (signedAmount(opening) + net.amount !== signedAmount(closing)) return null;
    found.set(opening, "opening").set(closing, "closing");
    proofs.push({ amount: signedAmount(closing), count: net.count + 1 });
  }

  const sums = proofs.filter(({ count, amount }) => count >= 2 && amount !== 0);
  const odd = sums.filter(({ amount }) => !isWhole(amount));
  const isNamed = sums.length > 0 && ends.every(({ row }) => row.cells.some(namesSummary));
  const isSure = odd.length >= 2 || odd.some(({ count }) => count >= 4 || ends.every(isMarked));
  return isNamed || isSure ? found : null;
}

function movesBalance({ amount, balance }: Entry, others: Entry[]): boolean {
  if (balance === null || amount === 0 || Math.abs(balance) === Math.abs(amount)) return false;
  return others.some((other) => other.balance !== null && Math.abs(balance - other.balance) === Math.abs(amount));
}

/** Whether a row has nothing in a column that all the others fill, such as the payee's or the reference's. */
function lacksUsualCell({ row }: Entry, others: Entry[], { columns, money }: Layout): boolean {
  const isUsual = (column: Layout["date"]) => others.every((other) => !isBlank(cellAt(other.row, column)));
  return columns.some((column) => !money.all.includes(column) && isBlank(cellAt(row, column)) && isUsual(column));
}

/** What a card's bill brings over from the one before: a first row that is later paid off, or all that came before. */
function carriedBalances(entries: Entry[], layout: Layout): Summaries {
  const found: Summaries = new Map();
  const [first] = entries;
  if (!first || entries.length < 2) return found;
  const textOf = ({ row }: Entry) => phraseOf(layout.texts.map((column) => cellAt(row, column)).join(" "));
  const label = textOf(first);
  const isPaidOff = () =>
    entries.some((other) => signedAmount(other) === -signedAmount(first) && !namesBalance(textOf(other)));
  if (isCarriedLabel(label) || (namesBalance(label) && isPaidOff())) found.set(first, "opening");

  const wordsIn = (entry: Entry) => textOf(entry).replace(/\d/g, "");
  let sum = signedAmount(first);
  for (const entry of entries.slice(1)) {
    const words = sum !== 0 && signedAmount(entry) === sum ? wordsIn(entry) : "";
    // A subscription that follows itself equals all that came before it, too.
    const isNew = entry.amount !== first.amount;
    const repeatsFirst = words !== "" && words === wordsIn(first) && isNew && !isWhole(sum);
    if (repeatsFirst) found.set(first, "opening");
    if (repeatsFirst || (words && (isCarriedLabel(words) || (isNew && namesBalance(words)))))
      found.set(entry, "balance");
    else sum += signedAmount(entry);
  }
  return found;
}
