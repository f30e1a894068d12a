import { formatMajor } from "../../shared/base/money/amount.ts";
import { plural, shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";

type Result = ToolResult<"upcoming_income">;

export default defineReport({
  command: "income",
  tool: "upcoming_income",
  example: "--days-ahead 60",
  print: printIncome,
});

function printIncome(result: Result): void {
  const { is_payday_today, next_payday: next, upcoming, window } = result;
  if (upcoming.length > 0) printUpcoming(upcoming);
  for (const { currency, total_expected: total } of [result, ...result.other_currencies]) {
    print(`Expected by ${window.to}: ${total === null ? "not enough data" : formatMajor(total, currency)}.`);
  }
  if (is_payday_today) print("Today is payday.");
  if (!next) return;
  print(`Next payday${next.estimate ? " (an estimate)" : ""}: ${next.date}, in ${plural(next.days_until, "day")}.`);
}

function printUpcoming(upcoming: Result["upcoming"]): void {
  printTable(upcoming, [
    ["Date", ({ date }) => date],
    ["From", ({ source }) => shorten(source, 30)],
    ["To", ({ account }) => account],
    ["Amount", (line) => `${line.amount_varies ? "~" : ""}${formatMajor(line.amount, line.currency)}`, "right"],
    ["", (line) => [line.overdue && "overdue", line.estimate && "estimate"].filter(Boolean).join(", ")],
  ]);
  print("");
}
