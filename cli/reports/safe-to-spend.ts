import type { ToolResult } from "../../shared/tools/registry.ts";
import { print } from "../output.ts";
import { printSection } from "./parts.ts";
import { partyText, printCards, printEvents } from "./projection.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Summary = ToolResult<"safe_to_spend">["other_currencies"][number];

export default defineReport({
  command: "safe-to-spend",
  tool: "safe_to_spend",
  example: "--owner joint",
  print(result) {
    if (result.status === "not_enough_data") return print("Not enough data to say what is safe to spend.");
    for (const summary of [result, ...result.other_currencies]) printSummary(summary);
    printCards(result.cards);
    if (result.set_aside_accounts.length > 0) print(`\nNot counted: ${result.set_aside_accounts.join(", ")}.`);
  },
});

function printSummary(summary: Summary): void {
  const { currency, daily_budget, horizon, floor, shortfall, next_payday } = summary;
  const money = moneyIn(currency);
  if (shortfall)
    print(`Nothing is safe to spend: you are ${money(shortfall.amount)} short, from ${shortfall.earliest_date}.`);
  else print(`Safe to spend: ${money(daily_budget)} a day until ${horizon}, on top of bills and your usual spending.`);
  const after = floor?.binding_bill ? `, after paying ${partyText(floor.binding_bill)}` : "";
  print(`The tightest day is ${floor?.date}${after}, with ${money(floor?.value)} left.`);
  print(`You have ${money(summary.spendable_balance)} in ${summary.accounts_included.join(", ")}.`);
  if (next_payday) print(`The next pay is expected on ${next_payday}.`);
  for (const { account, amount, earliest_date } of summary.account_shortfalls) {
    print(`${account} is below zero from ${earliest_date}: move ${money(amount)} to it.`);
  }
  printWindows(summary);
  const due = summary.bills.filter(({ date }) => date <= (horizon ?? date) || date <= (floor?.date ?? date));
  printEvents("Reserved for", due, currency);
}

function printWindows({ currency, today, this_week, until_payday, this_month, next_payday }: Summary): void {
  const money = moneyIn(currency);
  const named = {
    Today: today,
    "This week": this_week,
    [next_payday ? "Until payday" : "30 days"]: until_payday,
    "This month": this_month,
  };
  const windows = Object.entries(named).flatMap(([label, window]) => (window ? { label, ...window } : []));
  printSection(windows, [
    ["", ({ label }) => label],
    ["Until", ({ to }) => to],
    ["Safe", ({ amount }) => money(amount), "right"],
    ["Coming in", ({ money_in }) => money(money_in), "right"],
    ["Going out", ({ money_out }) => money(money_out.total), "right"],
    ["Of which everyday", ({ money_out }) => money(money_out.essentials + money_out.habits), "right"],
  ]);
}
