import type { ReadOptions, Statement } from "../statement.ts";
import { inferAmounts } from "../values/amounts.ts";
import type { Cell } from "../values/cell.ts";
import { choosePlan } from "./choose-plan.ts";
import { type Column, nameOf } from "./columns.ts";
import { type Entry, isFundedElsewhere } from "./entry.ts";
import type { Layout } from "./layout.ts";
import type { Plan } from "./plans.ts";
import type { Report } from "./report.ts";
import { cellAt } from "./row.ts";
import { moneyReader, NO_AMOUNT } from "./row-money.ts";
import { statementsOf } from "./statements.ts";
import { tableDates } from "./table-dates.ts";
import { type Candidate, type TitledSection, triage } from "./triage.ts";

/** Reads the sections that share one header. */
export function readTable(
  sections: TitledSection[],
  layout: Layout,
  options: ReadOptions,
  report: Report,
): Statement[] {
  const { candidates, balances } = triage(sections, layout, report);
  const first = candidates[0];
  if (!first) return [];
  // The currency's decimals bear on the decimal mark, and the mark has no bearing on the currency.
  const likeliest = moneyReader(layout.money.plans[0] as Plan, layout.money, "comma");
  const sample = candidates.slice(0, 50).map(({ row, title }) => likeliest(row, title.fallback));
  const money = sample.find((found) => typeof found !== "string");
  const currency = money?.currency ?? first.title.fallback.currency;
  const amounts = inferAmounts(amountCells(candidates, layout), { ...options, currency });
  const { plan, isProved } = choosePlan(candidates, layout, amounts.mark);
  const dates = tableDates(candidates, layout, { isProved, money }, options);
  report.reading.push(...describe(layout, plan));
  report.add(dates);
  report.add(amounts);
  const hasRivals = layout.money.plans.filter(({ needsProof }) => !needsProof).length > 1;
  if (layout.money.isGuessed && !isProved && (hasRivals || layout.date.header)) {
    report.warnings.push(
      `No header names the amount, so it was taken from ${listed(plan.parts.map(({ column }) => column))}.`,
    );
  }

  const readMoney = moneyReader(plan, layout.money, amounts.mark);
  const entries: Entry[] = [];
  for (const { row, title, dateText, pending } of candidates) {
    const found = readMoney(row, title.fallback);
    const date = dates.read(dateText);
    if (found === NO_AMOUNT && cellAt(row, plan.balance)) report.skip(row, "a balance with no amount");
    else if (typeof found === "string") report.unreadable(row, found);
    else if (!date) report.unreadable(row, `"${dateText}" is not a date`);
    else {
      const { amount, fee, side, hasPlus, balance, currency, currencyAssumed } = found;
      const otherDate = layout.otherDate ? dates.read(cellAt(row, layout.otherDate)) : null;
      entries.push({
        amount,
        fee,
        side,
        hasPlus,
        balance,
        currency,
        currencyAssumed,
        row,
        title,
        date,
        otherDate,
        pending,
        isFundedElsewhere: layout.wallet && isFundedElsewhere(row, layout),
      });
    }
  }
  return entries.length === 0 ? [] : statementsOf({ entries, layout, plan, options, report, balances, dates, amounts });
}

function* amountCells(candidates: Candidate[], { money }: Layout): Iterable<Cell> {
  const plans = money.plans.filter(({ needsProof }) => money.isGuessed || !needsProof);
  const columns = new Set(
    plans.flatMap(({ parts, fee, balance }) => [...parts.map(({ column }) => column), fee, balance]),
  );
  columns.delete(undefined);
  for (const { row } of candidates) {
    for (const column of columns) {
      const text = cellAt(row, column);
      if (text) yield { line: row.line, text };
    }
  }
}

function describe(layout: Layout, plan: Plan): string[] {
  const roles: [string, (Column | undefined)[]][] = [
    ["Date", [layout.date]],
    [plan.parts.length > 1 && plan.isSided ? "Money out and in" : "Amount", plan.parts.map(({ column }) => column)],
    ["Fee, added to the amount", [plan.fee]],
    ["Debit or credit", [layout.money.direction]],
    ["Currency", [layout.money.currency]],
    ["Balance", [plan.balance]],
    ["Description", layout.texts],
    ["Status", [layout.status]],
    ["Account", [layout.account ?? layout.accountName]],
  ];
  return roles.filter(([, columns]) => columns[0]).map(([role, columns]) => `${role}: ${listed(columns)}.`);
}

const listed = (columns: (Column | undefined)[]) =>
  columns.flatMap((column) => (column ? [nameOf(column)] : [])).join(", ");
