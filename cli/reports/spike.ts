import { labelOf } from "../../shared/base/messages/labels.ts";
import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { type Column, print } from "../output.ts";
import { printPayments, printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { basisText, changeIn, moneyIn } from "./wording.ts";

type Summary = ToolResult<"explain_spike">["other_currencies"][number];

const CLASSES = { one_off: "One-off", recurring: "Recurring", new_merchant: "New merchant", habitual: "Habitual" };

export default defineReport({
  command: "spike",
  tool: "explain_spike",
  example: "--category food --month 2026-03",
  print(result) {
    const subject = `${result.category ? labelOf(result.category) : "Spending"} in ${result.month}`;
    for (const summary of [result, ...result.other_currencies]) {
      const { currency, spent, usual, excess, basis, same_month_last_year: lastYear } = summary;
      const money = moneyIn(currency);
      print(spent === null ? `${subject}: not enough data.` : `${subject}: ${money(spent)}.`);
      if (usual !== null) print(`Usual: ${money(usual)}, over ${basisText(basis)}.`);
      if (excess !== null) print(`Difference: ${changeIn(currency)(excess)}.`);
      if (lastYear) print(`In ${lastYear.month}: ${money(lastYear.spent)}.`);
      if (summary.merchants.length > 0) printBreakdown(summary);
      printPayments("Largest payments", summary.top_transactions, currency);
    }
  },
});

function printBreakdown({ currency, classes, merchants, other_merchants: others }: Summary): void {
  const figures: Column<NonNullable<typeof others>>[] = [
    ["Spent", ({ spent }) => moneyIn(currency)(spent), "right"],
    ["Usual", ({ usual }) => moneyIn(currency)(usual), "right"],
    ["Difference", ({ delta }) => changeIn(currency)(delta), "right"],
    ["Payments", ({ count }) => String(count), "right"],
  ];
  printSection(classes, [["Kind", (line) => CLASSES[line.class]], ...figures]);
  const named = merchants.map((line) => ({ ...line, kind: CLASSES[line.class] }));
  const rows = others?.count || others?.usual ? [...named, { ...others, merchant: "All others", kind: "" }] : named;
  printSection<(typeof rows)[number]>(rows, [
    ["Who", ({ merchant }) => shorten(merchant, 30)],
    ["Kind", ({ kind }) => kind],
    ...figures,
  ]);
}
