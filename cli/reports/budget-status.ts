import { labelOf } from "../../shared/base/messages/labels.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { type Column, print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { listOf, moneyIn } from "./wording.ts";

type Result = ToolResult<"budget_status">;
type Line = Result["budgets"][number];

const STATUSES = { over: "over", at_risk: "at risk", ok: "ok", no_data: "not enough data" };
const PROBLEMS = {
  unknown_account: "no such account",
  unknown_category: "no such category",
  not_spending: "its category is not spending",
};

export const budgetStatus = defineReport({
  command: "status",
  isDefault: true,
  tool: "budget_status",
  summary: "Show each budget, and where it will stand at the month's end",
  example: "--month 2026-03",
  print(result) {
    const { month, days_left, currency, budgets, totals, spending, unbudgeted } = result;
    const money = moneyIn(currency);
    if (totals) {
      print(`Budgets for ${month}${days_left > 0 ? `, with ${plural(days_left, "day")} to go` : ""}\n`);
      printTable(budgets, columnsOf(result));
      const standing = `${money(Math.abs(totals.remaining))} ${totals.remaining < 0 ? "over" : "left"}`;
      if (totals.projected !== null)
        print(`\nIn all, ${money(totals.spent)} of ${money(totals.available)}: ${standing}.`);
    }
    if (spending.one_offs !== 0) print(`One-offs of ${money(spending.one_offs)} count in no budget.`);
    if (unbudgeted.length === 0) return;
    print(`${totals ? "\n" : ""}Spent with no budget in ${month}: ${money(spending.unbudgeted)}\n`);
    printTable(unbudgeted, [
      ["Largest", ({ category }) => labelOf(category)],
      ["Spent", ({ spent }) => money(spent), "right"],
    ]);
  },
});

function columnsOf({ budgets, currency }: Result): Column<Line>[] {
  // A column that no budget has a figure for is left out.
  const column = (heading: string, figureOf: (line: Line) => number | null | undefined): Column<Line>[] => {
    const cell = (line: Line) => moneyIn(currency)(figureOf(line));
    return budgets.some((line) => figureOf(line) != null) ? [[heading, cell, "right"]] : [];
  };
  const ifKnown = (line: Line, figure: number) => (line.status === "no_data" && line.spent === 0 ? null : figure);
  const isRunning = budgets.some(({ per_day_left }) => per_day_left !== null);
  return [
    ["Budget", ({ id }) => id],
    ["For", ({ category, owner, account }) => listOf(labelOf(category), owner, account)],
    ...column("Monthly", ({ monthly }) => monthly),
    ...column("Carried", ({ rollover }) => rollover?.carry),
    ...column("Spent", (line) => ifKnown(line, line.spent)),
    ...column("In filter", ({ spent_in_scope }) => spent_in_scope),
    ...column("Left", (line) => ifKnown(line, line.remaining)),
    ...column("Left a day", ({ per_day_left }) => per_day_left),
    ...column("Projected", ({ projected }) => (isRunning ? projected : null)),
    ["Status", ({ status, problem }) => (problem ? PROBLEMS[problem] : STATUSES[status])],
  ];
}
