import { plural } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Summary = ToolResult<"runway">["other_currencies"][number];

export default defineReport({
  command: "runway",
  tool: "runway",
  example: "--owner joint",
  print(result) {
    for (const [index, summary] of [result, ...result.other_currencies].entries()) {
      if (index > 0) print("");
      printRunway(summary);
    }
  },
});

function printRunway(summary: Summary): void {
  const { cash, savings, owed_on_cards, usual_spending, essential_spending, months_averaged, assets } = summary;
  const money = moneyIn(summary.currency, "unknown");
  const months = (count: number | null) => (count === null ? "not enough data" : `${count.toFixed(1)} months`);
  const rows = [
    { label: "Cash", ...summary.without_savings },
    { label: "Cash and savings", ...summary.with_savings },
  ];
  printTable(rows, [
    ["With no income", ({ label }) => label],
    ["After cards", ({ available }) => money(available), "right"],
    ["Usual spending", ({ months_usual }) => months(months_usual), "right"],
    ["Essentials only", ({ months_essential }) => months(months_essential), "right"],
  ]);
  if (summary.with_savings.available !== null) {
    print(`\nCash ${money(cash)}, savings ${money(savings)}, owed on cards ${money(owed_on_cards)}.`);
  }
  for (const { id, value, stale } of assets) {
    print(`Savings include ${id}, from the memory: ${money(value)}${stale ? " (an old figure)" : ""}.`);
  }
  if (usual_spending === null) return;
  const basis = `On average over ${plural(months_averaged, "month")}`;
  print(`${basis}, a month costs ${money(usual_spending)}, of which ${money(essential_spending)} is essential.`);
}
