import { labelOf } from "../../shared/base/messages/labels.ts";
import { formatMajor } from "../../shared/base/money/amount.ts";
import { percent, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";

export default defineReport({
  command: "spending",
  tool: "spending_by_category",
  example: "--timeframe last_month",
  print(result) {
    for (const { currency, total, categories } of [result, ...result.other_currencies]) {
      print(`Spent from ${result.period.from} to ${result.period.to}: ${formatMajor(total, currency)}\n`);
      printTable(categories, [
        ["Category", ({ category }) => `${labelOf(category.split(".")[0] ?? "")} / ${labelOf(category)}`],
        ["Amount", (line) => formatMajor(line.total, currency), "right"],
        ["Share", ({ share_pct }) => percent(share_pct), "right"],
        ["Payments", ({ transaction_count }) => String(transaction_count), "right"],
      ]);
    }
  },
});
