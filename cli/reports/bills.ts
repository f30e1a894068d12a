import { formatMajor } from "../../shared/base/money/amount.ts";
import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";

type Result = ToolResult<"upcoming_bills">;
type Line = Result["bills"][number];

export default defineReport({
  command: "bills",
  tool: "upcoming_bills",
  example: "--days-ahead 14 --unpaid-only false",
  print: printBills,
});

function printBills(result: Result): void {
  const owed = [...result.bills, ...result.card_payments].sort((a, b) => a.date.localeCompare(b.date));
  printLines("Bills and card payments", owed);
  printLines("Billed to cards, and paid through their payments", result.subscriptions_billed_to_cards);
  printLines("To your own accounts and savings", result.transfers);
  for (const { currency, total_due, total_overdue, total_paid } of [result, ...result.other_currencies]) {
    const due = total_due === null ? "not enough data" : formatMajor(total_due, currency);
    const overdue = total_overdue > 0 ? `, of which ${formatMajor(total_overdue, currency)} is overdue` : "";
    print(`Due by ${result.window.to}: ${due}${overdue}.`);
    if (total_paid) print(`Paid this month: ${formatMajor(total_paid, currency)}.`);
  }
}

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
