import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

export const budgetSuggestions = defineReport({
  command: "suggest",
  tool: "budget_suggestions",
  summary: "Suggest budgets from your usual months, without setting any",
  example: "--months 12",
  print: printSuggestions,
});

function printSuggestions({ currency, suggestions, total_suggested }: ToolResult<"budget_suggestions">): void {
  const [first] = suggestions;
  const money = moneyIn(currency);
  if (!first || total_suggested === null) {
    print("No budget to suggest yet.");
    return;
  }
  printTable(suggestions, [
    ["Category", ({ category }) => category],
    ["Suggested", ({ suggested }) => money(suggested), "right"],
    ["Set now", ({ current }) => money(current), "right"],
    ["Median", ({ median }) => money(median), "right"],
    ["Lowest", ({ lowest }) => money(lowest), "right"],
    ["Highest", ({ highest }) => money(highest), "right"],
    ["Months over", ({ months_over, months }) => `${months_over} of ${months}`, "right"],
    [
      "",
      ({ lumpy, low_confidence }) => [low_confidence && "unsure", lumpy && "try --rollover"].filter(Boolean).join(", "),
    ],
  ]);
  print(`\nTogether ${money(total_suggested)} a month. Nothing was set.`);
  print(`To set one: coach budget set ${first.category} ${first.suggested}`);
}
