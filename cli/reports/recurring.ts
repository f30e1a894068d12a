import { formatMajor } from "../../shared/base/money/amount.ts";
import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { listOf } from "./wording.ts";

type Line = ToolResult<"recurring">["series"][number];

export const recurring = defineReport({
  command: "recurring",
  tool: "recurring",
  example: "--kind subscription",
  print({ series, totals, ended_count }) {
    if (series.length > 0) printSeries(series);
    else print("No recurring series to show.");
    for (const line of series) printDetails(line);
    for (const total of totals) {
      const both = (monthly: number, yearly: number) =>
        `${formatMajor(monthly, total.currency)} a month, ${formatMajor(yearly, total.currency)} a year`;
      if (total.yearly_spending > 0) print(`\nSpending: ${both(total.monthly_spending, total.yearly_spending)}.`);
      if (total.yearly_income > 0) print(`\nIncome: ${both(total.monthly_income, total.yearly_income)}.`);
    }
    const isAnyHidden = ended_count > 0 && !series.some(({ status, details }) => status === "ended" || details);
    if (isAnyHidden) print(`\n${ended_count} more ended: coach recurring --status ended`);
  },
});

/** Prints series as a table. A tilde marks an amount that varies. */
export function printSeries(series: Line[]): void {
  printTable(series, [
    ["Id", ({ id }) => id],
    ["Who", whoOf],
    ["Account", ({ account }) => account],
    ["Kind", ({ kind }) => kind.replace("_", " ")],
    ["Cadence", ({ cadence }) => cadence.replace("_", "-")],
    ["Amount", (line) => `${line.range ? "~" : ""}${formatMajor(line.expected_amount, line.currency)}`, "right"],
    ["A year", ({ yearly_amount, currency }) => formatMajor(yearly_amount, currency), "right"],
    ["Next", ({ next_date }) => next_date ?? "-"],
    ["", remarksOn],
  ]);
}

function whoOf({ merchant, other_account, direction }: Line): string {
  return shorten(other_account ? `${direction === "out" ? "To" : "From"} ${other_account}` : merchant, 30);
}

function remarksOn({ status, last_date, confidence, decision }: Line): string {
  return listOf(
    status === "overdue" && "overdue",
    status === "ended" && `ended, last paid ${last_date}`,
    decision ?? (confidence === "low" && "unsure"),
  );
}

function printDetails({ details, count, currency }: Line): void {
  if (!details) return;
  print(`\nThe latest of ${count} payments, in statements up to ${details.known_until}:\n`);
  printTable(details.payments, [
    ["Id", ({ ref }) => String(ref), "right"],
    ["Date", ({ date }) => date],
    ["Amount", ({ amount }) => formatMajor(amount, currency), "right"],
    ["", ({ pending }) => (pending ? "pending" : "")],
  ]);
  if (details.price_steps.length > 0) print("");
  printPriceSteps(details.price_steps, currency);
}

/** Prints a sentence for each change of a series' price. */
export function printPriceSteps(steps: { date: string; before: number; after: number }[], currency: string): void {
  for (const { date, before, after } of steps)
    print(`On ${date} it went from ${formatMajor(before, currency)} to ${formatMajor(after, currency)}.`);
}
