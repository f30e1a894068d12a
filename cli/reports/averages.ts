import { formatMajor } from "../../shared/base/money/amount.ts";
import { print } from "../output.ts";
import { printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { basisText, categoryText, moneyIn } from "./wording.ts";

export default defineReport({
  command: "averages",
  tool: "category_averages",
  example: "--category food",
  print(result) {
    for (const summary of [result, ...result.other_currencies]) {
      const { currency, monthly_average, one_offs, categories } = summary;
      const money = moneyIn(currency);
      if (monthly_average === null) print("Not enough data for a usual month.");
      else print(`A usual month: ${formatMajor(monthly_average, currency)}, over ${basisText(summary)}.`);
      if (one_offs) print(`One-offs of ${money(one_offs)} are left out.`);
      if (categories.every(({ months }) => months === 0)) continue;
      printSection(categories, [
        ["Category", ({ category }) => categoryText(category)],
        ["Average", (line) => money(line.monthly_average), "right"],
        ["Median", ({ median }) => money(median), "right"],
        ["Months", ({ months }) => String(months), "right"],
        ["One-offs", (line) => (line.one_offs ? money(line.one_offs) : ""), "right"],
        ["", ({ status }) => (status === "ok" ? "" : status.replace("_", " "))],
      ]);
    }
  },
});
