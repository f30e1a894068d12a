import { formatMajor } from "../../../shared/base/money/amount.ts";
import type { ToolResult } from "../../../shared/tools/registry.ts";
import { print, printTable } from "../../output.ts";
import { printPriceSteps } from "../recurring.ts";
import { defineReport } from "../report.ts";
import { listOf, spaced } from "../wording.ts";
import { nameCell, printNextSteps, printOffer, printTotals } from "./parts.ts";

type Line = ToolResult<"subscriptions_inventory">["subscriptions"][number];

export const list = defineReport({
  command: "list",
  tool: "subscriptions_inventory",
  summary: "List subscriptions, insurance and utilities, with their contracts and offers",
  example: "--group telecom",
  print({ subscriptions, count, totals, next_steps }) {
    if (count > 0) printRows(subscriptions);
    else print("No subscriptions to show.");
    if (count > subscriptions.length) print(`\n${count - subscriptions.length} more: add --limit ${count}`);
    printTotals(totals);
    if (count === 1) subscriptions.forEach(printDetails);
    for (const { name, alternatives } of subscriptions.filter((line) => line.alternatives.length > 0)) {
      print(`\nInstead of ${name}:`);
      alternatives.forEach(printOffer);
    }
    printNextSteps(next_steps);
  },
});

function printRows(lines: Line[]): void {
  const cost = (major: number | null, { estimated, currency }: Line) =>
    major === null ? "?" : `${estimated ? "~" : ""}${formatMajor(major, currency)}`;
  printTable(lines, [
    ["Ref", ({ ref }) => ref],
    ["Who", nameCell],
    ["Group", ({ group }) => spaced(group)],
    ["A month", (line) => cost(line.monthly_cost, line), "right"],
    ["A year", (line) => cost(line.yearly_cost, line), "right"],
    ["Next", ({ next_charge }) => next_charge ?? "-"],
    ["Contract", ({ contract_status }) => spaced(contract_status)],
    ["", remarksOn],
  ]);
}

function remarksOn({ status, usage, last_decision: last }: Line): string {
  const use = usage?.signal ?? (usage && usage.frequency !== "unknown" && `used ${usage.frequency}`);
  return spaced(listOf(status !== "active" && status, use, last && `${last.decision} (${last.status})`));
}

function printDetails({ price_history, usage, cancellation, currency }: Line): void {
  if (cancellation) print(cancellation.answer);
  printPriceSteps(price_history, currency);
  if (usage?.last_used) print(`Last used on ${usage.last_used}.`);
  if (usage?.note) print(`Usage: ${usage.note}`);
}
