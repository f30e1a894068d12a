import { groupBy } from "../../../base/collections/group.ts";
import { Message, message } from "../../../base/messages/message.ts";
import type { Report } from "../report.ts";
import { minorOf } from "../values/amounts.ts";
import type { DateReader } from "../values/dates.ts";
import { type DecimalMark, writtenNumber } from "../values/written-number.ts";
import { legsReader } from "./conversions.ts";
import { type Entry, isFundedElsewhere } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { whyNoMoney } from "./notes.ts";
import type { Plan } from "./plans.ts";
import { cellAt } from "./row.ts";
import { moneyReader, NO_AMOUNT } from "./row-money.ts";
import { statusOf } from "./row-words.ts";
import { reportUndated } from "./subtotals.ts";
import { signedAmount, summariesIn } from "./summary-rows.ts";
import type { BalanceRow, Candidate, Triaged } from "./triage.ts";
import { beyondBalance, withinBalance } from "./unbooked.ts";

/** How a table's rows are read. */
export interface Readers {
  layout: Layout;
  plan: Plan;
  mark: DecimalMark;
  dates: DateReader;
  report: Report;
}

/** A table's transactions, and the balances that stood among them. Every other row is reported. */
export function entriesOf(rows: Triaged, readers: Readers): { entries: Entry[]; balances: BalanceRow[] } {
  const { layout, report } = readers;
  const all = readCandidates(rows.candidates, readers);
  const balances = [...rows.balances];
  const left = new Set<Entry>();
  for (const own of byAccount(all, layout)) {
    for (const [entry, kind] of summariesIn(own, layout)) {
      const { row, title, date } = entry;
      left.add(entry);
      report.skip(row, message(kind === "total" ? "skipped.total" : "skipped.balance"));
      if (kind === "opening" || kind === "closing")
        balances.push({ row, title, kind, read: { date, amount: signedAmount(entry) } });
    }
    const kept = left.size > 0 ? own.filter((candidate) => !left.has(candidate)) : own;
    for (const entry of withinBalance(kept)) entry.pending = false;
    for (const entry of beyondBalance(kept)) {
      entry.pending ||= statusOf(cellAt(entry.row, layout.status)) !== "booked";
    }
  }
  const entries = left.size > 0 ? all.filter((entry) => !left.has(entry)) : all;
  reportUndated(rows.undated, entries, moneyReader(readers.plan, layout.money, readers.mark), readers);
  return { entries, balances };
}

function readCandidates(candidates: Candidate[], readers: Readers): Entry[] {
  const { layout, plan, mark, dates, report } = readers;
  const readMoney = moneyReader(plan, layout.money, mark);
  const legsOf = legsReader(layout, mark);
  const entries: Entry[] = [];
  const moneyless: { candidate: Candidate; at: number }[] = [];
  for (const candidate of candidates) {
    const { row, title, dateText, pending } = candidate;
    const found = readMoney(row, title.fallback);
    const date = dates.read(dateText);
    if (found === NO_AMOUNT) moneyless.push({ candidate, at: entries.length });
    else if (found instanceof Message) report.unreadable(row, found);
    else if (!date) report.unreadable(row, message("unreadable.date", { text: dateText }));
    else {
      // Spelled out, as a spread makes each of a million rows slower to read.
      const { amount, fee, side, hasPlus, balance, isRounded, currency, currencyAssumed } = found;
      const entry = {
        amount,
        fee,
        side,
        hasPlus,
        balance,
        isRounded,
        currency,
        currencyAssumed,
        row,
        title,
        date,
        pending,
        otherDate: layout.otherDate ? dates.read(cellAt(row, layout.otherDate)) : null,
        isFundedElsewhere: layout.wallet && isFundedElsewhere(row, layout),
      };
      if (legsOf) entries.push(...legsOf(entry));
      else entries.push(entry);
    }
  }
  for (const { candidate, at } of moneyless) reportMoneyless(candidate, [entries[at - 1], entries[at]], readers);
  return entries;
}

function reportMoneyless({ row, title, dateText }: Candidate, next: (Entry | undefined)[], readers: Readers): void {
  const { layout, plan, mark, dates, report } = readers;
  const ownColumns = [layout.account, layout.accountName, layout.money.currency];
  const around = next.filter(
    (entry): entry is Entry =>
      entry?.title === title && ownColumns.every((column) => cellAt(entry.row, column) === cellAt(row, column)),
  );
  const figure = writtenNumber(cellAt(row, plan.balance));
  const balance = figure && minorOf(figure, mark, around[0]?.currency ?? title.fallback.currency);
  const reason = whyNoMoney(row, layout, { date: dates.read(dateText), balance }, around);
  if (reason) report.skip(row, reason);
  else report.unreadable(row, NO_AMOUNT);
}

function byAccount(entries: Entry[], { account, accountName }: Layout): Entry[][] {
  const keyOf = ({ row, currency }: Entry) => currency + cellAt(row, account ?? accountName);
  return [...groupBy(entries, ({ title }) => title).values()].flatMap((own) => [...groupBy(own, keyOf).values()]);
}
