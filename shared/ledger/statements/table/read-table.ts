import { Message } from "../../../base/messages/message.ts";
import type { ReadOptions, Statement } from "../../../base/money/statement.ts";
import type { Cell } from "../format.ts";
import type { Report } from "../report.ts";
import { inferAmounts } from "../values/amounts.ts";
import { choosePlan } from "./choose-plan.ts";
import { type Column, nameOf } from "./columns.ts";
import { entriesOf } from "./entries.ts";
import type { Layout } from "./layout.ts";
import type { Plan } from "./plans.ts";
import { cellAt } from "./row.ts";
import { moneyReader, type RowMoney } from "./row-money.ts";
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
  const rows = triage(sections, layout, report);
  const { candidates } = rows;
  const first = candidates[0];
  if (!first) {
    for (const { row, reason } of rows.undated) report.unreadable(row, reason);
    return [];
  }
  // The currency's decimals bear on the decimal mark, and the mark has no bearing on the currency.
  const likeliest = moneyReader(layout.money.plans[0] as Plan, layout.money, "comma");
  const sample = candidates.slice(0, 50).map(({ row, title }) => likeliest(row, title.fallback));
  const money = sample.find((found): found is RowMoney => !(found instanceof Message));
  const currency = money?.currency ?? first.title.fallback.currency;
  const { figures, running } = figureColumns(layout);
  const amounts = inferAmounts(cellsIn(candidates, figures), { ...options, currency }, cellsIn(candidates, running));
  const { plan, isProved } = choosePlan(candidates, layout, amounts.mark);
  const dates = tableDates(candidates, layout, { isProved, money }, options);
  explainColumns(layout, plan, report);
  report.add(dates);
  report.add(amounts);
  const hasRivals = layout.money.plans.filter(({ needsProof }) => !needsProof).length > 1;
  if (layout.money.isGuessed && !isProved && (hasRivals || layout.date.header)) {
    report.warn("misread.amount_column", { columns: plan.parts.map(({ column }) => nameOf(column)) });
  }

  const { entries, balances } = entriesOf(rows, { layout, plan, mark: amounts.mark, dates, report });
  return entries.length === 0 ? [] : statementsOf({ entries, layout, plan, options, report, balances, dates, amounts });
}

function figureColumns({ money }: Layout) {
  const plans = money.plans.filter(({ needsProof }) => money.isGuessed || !needsProof);
  return {
    figures: new Set(plans.flatMap(({ parts, fee }) => [...parts.map(({ column }) => column), ...(fee ? [fee] : [])])),
    running: new Set(plans.flatMap(({ balance }) => balance ?? [])),
  };
}

function* cellsIn(candidates: Candidate[], columns: Set<Column>): Iterable<Cell> {
  for (const { row } of candidates) {
    for (const column of columns) {
      const text = cellAt(row, column);
      if (text) yield { line: row.line, text };
    }
  }
}

function explainColumns(layout: Layout, plan: Plan, report: Report): void {
  const roles: Record<string, (Column | undefined)[]> = {
    date: [layout.date],
    [plan.parts.length > 1 && plan.isSided ? "sides" : "amount"]: plan.parts.map(({ column }) => column),
    fee: [plan.fee],
    direction: [layout.money.direction],
    currency: [layout.money.currency],
    balance: [plan.balance],
    text: layout.texts,
    status: [layout.status],
    account: [layout.account ?? layout.accountName],
  };
  for (const [role, found] of Object.entries(roles)) {
    const columns = found.flatMap((column) => (column ? nameOf(column) : []));
    if (columns.length > 0) report.explain("read.columns", { role, columns });
  }
}
