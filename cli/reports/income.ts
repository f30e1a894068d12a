import { formatMajor } from "../../shared/base/money/amount.ts";
import { plural, shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { listOf, moneyIn } from "./wording.ts";

export default defineReport({
  command: "income",
  tool: "upcoming_income",
  example: "--days-ahead 60",
  print(result) {
    const { is_payday_today, next_payday: next, upcoming, window } = result;
    if (upcoming.length > 0) printUpcoming(upcoming);
    for (const { currency, total_expected: total } of [result, ...result.other_currencies]) {
      print(`Expected by ${window.to}: ${moneyIn(currency, "not enough data")(total)}.`);
    }
    if (is_payday_today) print("Today is payday.");
    if (!next) return;
    print(`Next payday${next.estimate ? " (an estimate)" : ""}: ${next.date}, in ${plural(next.days_until, "day")}.`);
  },
});

function printUpcoming(upcoming: ToolResult<"upcoming_income">["upcoming"]): void {
  printTable(upcoming, [
    ["Date", ({ date }) => date],
    ["From", ({ source }) => shorten(source, 30)],
    ["To", ({ account }) => account],
    ["Amount", (line) => `${line.amount_varies ? "~" : ""}${formatMajor(line.amount, line.currency)}`, "right"],
    ["", (line) => listOf(line.overdue && "overdue", line.estimate && "estimate")],
  ]);
  print("");
}
