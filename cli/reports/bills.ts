import { formatMajor } from "../../shared/base/money/amount.ts";
import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Line = ToolResult<"upcoming_bills">["bills"][number];

export default defineReport({
  command: "bills",
  tool: "upcoming_bills",
  example: "--days-ahead 14 --unpaid-only false",
  print(result) {
    const owed = [...result.bills, ...result.card_payments].sort((a, b) => a.date.localeCompare(b.date));
    printLines("Bills and card payments", owed);
    printLines("Billed to cards, and paid through their payments", result.subscriptions_billed_to_cards);
    printLines("To your own accounts and savings", result.transfers);
    for (const { currency, total_due, total_overdue, total_paid } of [result, ...result.other_currencies]) {
      const money = moneyIn(currency, "not enough data");
      const overdue = total_overdue > 0 ? `, of which ${money(total_overdue)} is overdue` : "";
      print(`Due by ${result.window.to}: ${money(total_due)}${overdue}.`);
      if (total_paid) print(`Paid this month: ${money(total_paid)}.`);
    }
  },
});

function printLines(heading: string, lines: Line[]): void {
  if (lines.length === 0) return;
  print(heading);
  printTable(lines, [
    ["Date", ({ date }) => date],
    ["To", ({ merchant, to_account, liability }) => shorten(to_account ?? merchant ?? liability ?? "", 30)],
    ["From", ({ account }) => account ?? "-"],
    ["Amount", (line) => `${line.estimate ? "~" : ""}${formatMajor(line.amount, line.currency)}`, "right"],
    ["", ({ status }) => (status === "due" ? "" : status.replace("_", " "))],
  ]);
  print("");
}
