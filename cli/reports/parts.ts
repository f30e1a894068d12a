import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import type { Column } from "../output.ts";
import { percent, print, printTable } from "../output.ts";
import { categoryText, moneyIn } from "./wording.ts";

type Payments = ToolResult<"monthly_review">["one_offs"]["largest"];
type Tally = NonNullable<ToolResult<"monthly_review">["cash_flow"]>;

/** Prints a table after a blank line, or nothing if it has no rows. */
export function printSection<Row>(rows: Row[], columns: Column<Row>[]): void {
  if (rows.length === 0) return;
  print("");
  printTable(rows, columns);
}

/** Prints payments under a heading, if there are any. */
export function printPayments(heading: string, payments: Payments, currency: string): void {
  if (payments.length === 0) return;
  print(`\n${heading}\n`);
  printTable(payments, [
    ["Id", ({ ref }) => String(ref), "right"],
    ["Date", ({ date }) => date],
    ["Who", ({ merchant }) => shorten(merchant, 30)],
    ["Category", ({ category }) => categoryText(category)],
    ["Amount", ({ amount }) => moneyIn(currency)(amount), "right"],
  ]);
}

/** Prints a heading with some indented lines under it, or nothing if there are none. */
export function printBlock(heading: string, lines: (string | false | null | undefined)[]): void {
  const shown = lines.filter(Boolean);
  if (shown.length > 0) print(`\n${heading}\n${shown.map((line) => `  ${line}`).join("\n")}`);
}

/** Prints the facts to record, each after the property that lacks it. */
export function printMissing(missing: { how: string; property?: string }[]): void {
  const lines = missing.map(({ how, property }) => (property ? `${property}: ${how}` : how));
  printBlock("To record", lines);
}

/** Prints a period's income and spending in a sentence. */
export function printFlows({ income, spending, net, savings_rate_pct: rate, saved }: Tally, currency: string): void {
  const money = moneyIn(currency);
  const left = net < 0 ? `${money(-net)} short` : `${money(net)} left`;
  print(`Income ${money(income)}, spending ${money(spending)}: ${left}${rate === null ? "" : ` (${percent(rate)})`}.`);
  if (saved !== 0) print(saved > 0 ? `Moved into savings: ${money(saved)}.` : `Taken from savings: ${money(-saved)}.`);
}

/** Prints a period's one-offs, refunds, loan payments and the like, each unless it is zero. */
export function printApart(tally: Tally, currency: string): void {
  const parts: [string, number][] = [
    ["One-offs, part of spending", tally.one_offs],
    ["Refunds, taken off spending", tally.refunds],
    ["Paid on loans and leases", tally.debt_service],
    ["  of which capital repaid", tally.loan_principal],
    ["  of which on loans with no recorded terms", tally.debt_without_schedule],
    ["Sent to own accounts not imported", tally.unconnected_out],
    ["Received from own accounts not imported", tally.unconnected_in],
    ["Money in that is not yet sorted", tally.uncategorized_in],
  ];
  for (const [label, amount] of parts) if (amount !== 0) print(`${label}: ${moneyIn(currency)(amount)}.`);
  const rate = tally.savings_rate_with_principal_pct;
  if (tally.loan_principal > 0 && rate !== null)
    print(`With the capital repaid, the savings rate is ${percent(rate)}.`);
}
