import type { ToolResult } from "../../shared/tools/registry.ts";
import { print } from "../output.ts";
import { printAnomalies } from "./anomalies.ts";
import { printApart, printFlows, printPayments, printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { basisText, categoryText, changeIn, moneyIn } from "./wording.ts";

type Result = ToolResult<"monthly_review">;

const FLAG_TEXTS = {
  projected_negative: "expected to go below zero",
  at_risk: "may go below zero",
  balance_stale: "its balance is out of date",
  no_balance: "its balance is unknown",
  no_variable_history: "too new to show its everyday spending",
};

export default defineReport({
  command: "monthly-review",
  tool: "monthly_review",
  example: "--month 2026-03",
  print(result) {
    print(`Review of ${result.month}${result.complete ? "" : " (partial)"}`);
    for (const summary of [result, ...result.other_currencies]) printSummary(summary);
    printBudgets(result.budgets);
    if (result.anomalies.length > 0) {
      print("\nWorth a look\n");
      printAnomalies(result.anomalies);
    }
    printForecast(result.forecast);
  },
});

function printSummary(summary: Result["other_currencies"][number]): void {
  const { currency, cash_flow, usual, against_usual: against, increases, decreases } = summary;
  const [money, change] = [moneyIn(currency), changeIn(currency)];
  print(cash_flow ? "" : "\nNot enough data: no statement has this month.");
  if (!cash_flow) return;
  printFlows(cash_flow, currency);
  printApart(cash_flow, currency);
  if (usual && against) {
    print(`\nAgainst the usual of ${basisText(summary.basis)}:`);
    print(`Income ${change(against.income)} on ${money(usual.income)}.`);
    print(`Spending without one-offs ${change(against.spending)} on ${money(usual.spending)}.`);
  }
  const movers = [...increases, ...decreases];
  printSection(movers, [
    ["Category", ({ category }) => categoryText(category)],
    ["Spent", ({ spent }) => money(spent), "right"],
    ["Usual", (line) => money(line.usual), "right"],
    ["Difference", ({ delta }) => change(delta), "right"],
    ["", remarkOn],
  ]);
  printPayments("One-offs", summary.one_offs.largest, currency);
}

function remarkOn({ status, occasional }: Result["increases"][number]): string {
  if (occasional) return "as in most months";
  return status === "ok" ? "" : "few months to compare";
}

function printBudgets(budgets: Result["budgets"]): void {
  printSection(budgets, [
    ["Budget", ({ category }) => categoryText(category)],
    ["Spent", ({ spent, currency }) => moneyIn(currency)(spent), "right"],
    ["Available", ({ available, currency }) => moneyIn(currency)(available), "right"],
    ["Left", ({ remaining, currency }) => moneyIn(currency)(remaining), "right"],
    ["", ({ status }) => status.replace("_", " ")],
  ]);
}

function printForecast({ currency, minimum, flagged_accounts }: Result["forecast"]): void {
  const lowest = moneyIn(currency)(minimum?.balance);
  if (minimum) print(`\nOver the next 90 days, cash is lowest on ${minimum.date}, at about ${lowest}.`);
  else print("\nNot enough data for a forecast.");
  for (const { account, flags, first_negative_date: date } of flagged_accounts) {
    const texts = flags.map((flag) => `${FLAG_TEXTS[flag]}${flag === "projected_negative" ? ` on ${date}` : ""}`);
    print(`${account}: ${texts.join("; ")}.`);
  }
}
