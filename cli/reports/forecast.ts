import type { ToolResult } from "../../shared/tools/registry.ts";
import { percent, print, printTable } from "../output.ts";
import { printSection } from "./parts.ts";
import { printCards, printEvents } from "./projection.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Forecast = ToolResult<"forecast">;
type Total = Forecast["other_currencies"][number];

export default defineReport({
  command: "forecast",
  tool: "forecast",
  example: "--days 30",
  print(result) {
    if (result.status === "not_enough_data") print("Not enough data for a forecast.");
    const totals = [result, ...result.other_currencies];
    for (const total of totals) printHeadline(total);
    for (const account of result.accounts) printRisk(account);
    if (result.status === "ok") printAccounts(result);
    printCards(result.cards);
    for (const total of totals) {
      printEvents("Largest payments", total.largest_events, total.currency);
      printBackTest(total);
    }
  },
});

function printHeadline({ currency, end, minimum, booked_balance, changes }: Total): void {
  if (!end || !minimum || !changes) return;
  const money = moneyIn(currency);
  print(`Cash on ${end.date}: about ${money(end.balance)}, likely between ${money(end.low)} and ${money(end.high)}.`);
  print(`It is lowest on ${minimum.date}, at about ${money(minimum.balance)}.\n`);
  const steps: [string, number | null][] = [
    ["Estimated since then", changes.since_booked],
    ["Scheduled in", changes.scheduled_in],
    ["Scheduled out", changes.scheduled_out],
    ["Everyday spending", changes.everyday_spending],
    ["Irregular money", changes.irregular],
  ];
  const shown = steps.filter(([, amount]) => amount !== 0);
  printTable(shown, [
    ["Booked balance", ([label]) => label],
    [money(booked_balance), ([, amount]) => money(amount), "right"],
  ]);
}

function printRisk({ account, first_negative_date, first_at_risk_date }: Forecast["accounts"][number]): void {
  if (first_negative_date) print(`\n${account} is expected to be below zero on ${first_negative_date}.`);
  else if (first_at_risk_date) print(`\n${account} could be below zero on ${first_at_risk_date}.`);
}

function printAccounts({ accounts }: Forecast): void {
  print("");
  printTable(accounts, [
    ["Account", ({ account }) => account],
    ["Booked", ({ booked_balance, currency }) => moneyIn(currency)(booked_balance), "right"],
    ["As of", ({ as_of }) => as_of],
    ["Lowest", ({ minimum, currency }) => moneyIn(currency)(minimum?.balance), "right"],
    ["On", ({ minimum }) => minimum?.date ?? "-"],
    ["At the end", ({ end, currency }) => moneyIn(currency)(end?.balance), "right"],
  ]);
}

function printBackTest({ currency, back_test }: Total): void {
  const money = moneyIn(currency);
  printSection(back_test, [
    ["Tried on your past", ({ days }) => `${days} days ahead`],
    ["Times", ({ trials }) => String(trials), "right"],
    ["Mean error", ({ mean_error }) => money(mean_error), "right"],
    ['Error of "no change"', (line) => money(line.mean_error_if_unchanged), "right"],
    ["Band held", ({ band_held_pct }) => percent(band_held_pct), "right"],
  ]);
}
