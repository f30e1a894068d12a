import { formatMajor } from "../../shared/base/money/amount.ts";
import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { percent, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { listOf } from "./wording.ts";

export default defineReport({
  command: "price-changes",
  tool: "price_changes",
  example: "--since 2026-01-01",
  print({ changes, totals, since, series_checked }) {
    if (changes.length === 0) return print(`No price change since ${since} in ${series_checked} recurring series.`);
    printTable(changes, [
      ["Id", ({ id }) => id],
      ["Who", ({ merchant }) => shorten(merchant, 30)],
      ["Since", ({ date }) => date],
      ["Before", ({ before, currency }) => formatMajor(before, currency), "right"],
      ["After", ({ after, currency }) => formatMajor(after, currency), "right"],
      ["Change", ({ change_pct }) => percent(change_pct), "right"],
      ["A year", ({ yearly_impact, currency }) => formatMajor(yearly_impact, currency), "right"],
      ["", remarksOn],
    ]);
    for (const { currency, yearly_spending, yearly_income } of totals) {
      const moved = (amount: number) =>
        `${formatMajor(Math.abs(amount), currency)} ${amount > 0 ? "more" : "less"} a year`;
      if (yearly_spending !== 0) print(`\nSpending: ${moved(yearly_spending)}.`);
      if (yearly_income !== 0) print(`\nIncome: ${moved(yearly_income)}.`);
    }
  },
});

function remarksOn({
  direction,
  confirmed,
  estimated,
  dismissed,
}: ToolResult<"price_changes">["changes"][number]): string {
  return listOf(
    direction === "in" && "income",
    !confirmed && "seen once",
    estimated && "varies",
    dismissed && "dismissed",
  );
}
