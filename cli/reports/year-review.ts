import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { type Column, percent, print, printTable } from "../output.ts";
import { printApart, printFlows, printPayments, printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { categoryText, changeIn, moneyIn } from "./wording.ts";

type Summary = ToolResult<"year_review">["other_currencies"][number];

export default defineReport({
  command: "year-review",
  tool: "year_review",
  example: "--year 2025",
  print(result) {
    print(`Review of ${result.year} (${result.complete_months} of 12 months complete)`);
    for (const summary of [result, ...result.other_currencies]) {
      const { currency, totals } = summary;
      print(totals ? "" : "\nNot enough data: no statement has this year.");
      if (!totals) continue;
      printFlows(totals, currency);
      printApart(totals, currency);
      printWhereItWent(summary);
      printPayments("One-offs", summary.one_offs.largest, currency);
      printMoves(summary, result.year);
    }
  },
});

function printWhereItWent({ currency, top_categories, top_merchants, events }: Summary): void {
  const money = moneyIn(currency);
  const shares: Column<{ total: number; share_pct: number | null }>[] = [
    ["Spent", ({ total }) => money(total), "right"],
    ["Share", ({ share_pct }) => percent(share_pct), "right"],
  ];
  print("");
  printTable(top_categories, [["Category", ({ category }) => categoryText(category)], ...shares]);
  print("");
  printTable(top_merchants, [["Who", ({ merchant }) => shorten(merchant, 30)], ...shares]);
  printSection(events, [
    ["Event", ({ event, title }) => title ?? event],
    ["Spent", ({ spent }) => money(spent), "right"],
    ["Payments", ({ count }) => String(count), "right"],
  ]);
}

function printMoves({ currency, against_year_before: against }: Summary, year: number): void {
  const { income, spending, moves, months, months_before } = against;
  if (!income || !spending) return;
  print(`\nThe average month without one-offs: ${months} months of ${year} against ${months_before} of ${year - 1}\n`);
  const rows = [
    { ...income, label: "Income" },
    { ...spending, label: "Spending" },
    ...moves.map((move) => ({ ...move, label: categoryText(move.category) })),
  ];
  printTable(rows, [
    ["", ({ label }) => label],
    [String(year - 1), ({ average_before }) => moneyIn(currency)(average_before), "right"],
    [String(year), ({ average }) => moneyIn(currency)(average), "right"],
    ["Difference", ({ delta }) => changeIn(currency)(delta), "right"],
  ]);
}
