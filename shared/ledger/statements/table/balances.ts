import { compareText, sumBy } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Minor, money } from "../../../base/money/amount.ts";
import type { Statement } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import { namedLines } from "../unreadable.ts";
import { bestFit, type Fit, fitOf } from "./chain.ts";
import type { Entry } from "./entry.ts";
import type { Movement } from "./loans.ts";
import type { Summary } from "./row-words.ts";
import type { Signed } from "./signs.ts";

/** A balance from a title or summary row. */
export interface StatedBalance {
  kind: Summary;
  line: number;
  date: IsoDate | null;
  amount: Minor;
}

/** Sorts one account's rows oldest first, and finds its running and closing balances. Warns of gaps in them. */
export function inOrder(signed: Signed, stated: StatedBalance[], report: Report, movement?: Movement) {
  if (!movement) return followBalances(signed, stated, report);
  const originals = new Map(signed.entries.map((entry) => [{ ...entry, amount: movement(entry) }, entry]));
  const found = followBalances({ ...signed, entries: [...originals.keys()] }, stated, report);
  return { ...found, entries: found.entries.map((entry) => originals.get(entry) as Entry) };
}

function followBalances(signed: Signed, stated: StatedBalance[], report: Report) {
  const byDate = (entries: Entry[]) => entries.toSorted((a, b) => compareText(a.date, b.date));
  const isBooked = ({ pending }: Entry) => !pending;
  const [likely, unlikely] = directionsOf(signed.entries);
  if (!likely.some((entry) => isBooked(entry) && entry.balance !== null)) {
    const entries = byDate(likely);
    return { entries, running: [], ...statedBalance(entries.filter(isBooked), stated, signed.isFlipped, report) };
  }
  const fit = firstFit([() => likely, () => unlikely, () => byDate(likely), () => byDate(unlikely)]);
  const entries = byDate([...fit.links, ...likely.filter(({ pending }) => pending)]);
  const date = entries.findLast(isBooked)?.date as IsoDate;
  const isOwed = fit.along === fit.against ? signed.isFlipped : fit.against > fit.along;
  const last = fit.links.findLastIndex(({ balance }) => balance !== null);
  const balance = (fit.links[last]?.balance ?? 0) * (isOwed ? -1 : 1);
  // Some banks repeat the day's balance, or today's, on every row.
  const isRepeated = fit.along + fit.against === 0 && fit.links.every((link) => link.balance === fit.links[0]?.balance);
  if (!isRepeated) reportGaps(fit, report);
  return {
    entries,
    running: fit.links.flatMap((link) => (link.balance === null ? [] : link.balance * (isOwed ? -1 : 1))),
    balanceIsUnsigned: fit.along === fit.against && !signed.isFlipped,
    balance: { date, amountMinor: balance + sumBy(fit.links.slice(last + 1), ({ amount }) => amount) },
  };
}

/** The rows as they stand and reversed, with the order that the dates suggest first. */
function directionsOf(entries: Entry[]): [Entry[], Entry[]] {
  const rising = sumBy(entries.keys(), (at) => compareText(entries[at + 1]?.date ?? "", entries[at]?.date ?? ""));
  // The step past the last row counted as falling.
  return rising + 1 >= 0 ? [entries, entries.toReversed()] : [entries.toReversed(), entries];
}

// Sorting is the costly part, and the file's own order nearly always fits.
function firstFit(orders: (() => Entry[])[]): Fit<Entry> {
  const tried: Entry[][] = [];
  for (const order of orders) {
    const booked = order().filter(({ pending }) => !pending);
    const fit = fitOf(booked);
    if (fit.breaks.length === 0 && Math.min(fit.along, fit.against) === 0) return fit;
    tried.push(booked);
  }
  return bestFit([...tried.slice(2), ...tried.slice(0, 2)]);
}

function reportGaps({ along, against, breaks }: Fit<Entry>, report: Report): void {
  const strays = Math.min(along, against);
  if (breaks.length > 0) report.warn("misread.running", { lines: namedLines(breaks.map(({ row }) => row)) });
  else if (strays > 0) report.warn("misread.against", { count: strays });
  else if (along + against > 0) report.explain("read.balance_confirms");
}

function statedBalance(
  booked: Entry[],
  stated: StatedBalance[],
  isFlipped: boolean,
  report: Report,
): Pick<Statement, "balance" | "balanceIsUnsigned"> {
  const last = booked.at(-1);
  const opening = stated.find(({ kind }) => kind === "opening");
  const closings = stated.filter(({ kind }) => kind !== "opening");
  const closing = closings.toSorted((a, b) => compareText(a.date ?? "9", b.date ?? "9")).at(-1);
  if (!closing || !last) return {};
  const moved = sumBy(booked, ({ amount, isFundedElsewhere }) => (isFundedElsewhere ? 0 : amount));
  const step = opening ? closing.amount - opening.amount : moved;
  const isProved = opening && moved !== 0 && Math.abs(step) === Math.abs(moved);
  const isOwed = isProved ? step !== moved : isFlipped;
  if (Math.abs(step) !== Math.abs(moved)) {
    const [from, to] = [opening?.line ?? 0, closing.line];
    report.warn("misread.step", { from, to, step: money(step, last.currency), sum: money(moved, last.currency) });
  }
  return {
    balance: { date: closing.date ?? last.date, amountMinor: isOwed ? 0 - closing.amount : closing.amount },
    balanceIsUnsigned: !isProved && !isFlipped,
  };
}
