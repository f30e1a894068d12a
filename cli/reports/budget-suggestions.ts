import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { listOf, moneyIn } from "./wording.ts";

export const budgetSuggestions = defineReport({
  command: "suggest",
  tool: "budget_suggestions",
  summary: "Suggest budgets from your usual months, without setting any",
  example: "--months 12",
  print({ currency, suggestions, total_suggested }) {
    const [first] = suggestions;
    const money = moneyIn(currency);
    if (!first || total_suggested === null) return print("No budget to suggest yet.");
    printTable(suggestions, [
      ["Category", ({ category }) => category],
      ["Suggested", ({ suggested }) => money(suggested), "right"],
      ["Set now", ({ current }) => money(current), "right"],
      ["Median", ({ median }) => money(median), "right"],
      ["Lowest", ({ lowest }) => money(lowest), "right"],
      ["Highest", ({ highest }) => money(highest), "right"],
      ["Months over", ({ months_over, months }) => `${months_over} of ${months}`, "right"],
      ["", ({ lumpy, low_confidence }) => listOf(low_confidence && "unsure", lumpy && "try --rollover")],
    ]);
    print(`\nTogether ${money(total_suggested)} a month. Nothing was set.`);
    print(`To set one: coach budget set ${first.category} ${first.suggested}`);
  },
});
