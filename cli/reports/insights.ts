import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { printAnomalies } from "./anomalies.ts";
import { printPayments, printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { changeIn, listOf, moneyIn } from "./wording.ts";

type Result = ToolResult<"financial_insights">;

export default defineReport({
  command: "financial-insights",
  tool: "financial_insights",
  example: "--insight-type largest_expenses --months 6",
  print(result) {
    const { period, anomalies = [], bills_and_subscriptions: bills = [], income = [] } = result;
    const summaries = [result, ...(result.other_currencies ?? [])];
    const lists = summaries.flatMap((each) => [each.months, each.transactions, each.repeated_transfers]);
    const isEmpty = [...lists, anomalies, bills, income].every((list) => !list?.length);
    print(`${isEmpty ? "Nothing to show from" : "From"} ${period.from} to ${period.to}.`);
    if (anomalies.length > 0) {
      print("");
      printAnomalies(anomalies);
    }
    printSeries([...bills, ...income]);
    for (const { currency = "XXX", months = [], transactions = [], repeated_transfers = [] } of summaries) {
      printTrend(months, currency);
      printPayments("Largest expenses", transactions, currency);
      printTransfers(repeated_transfers, currency);
    }
  },
});

function printTrend(months: NonNullable<Result["months"]>, currency: string): void {
  printSection(months, [
    ["Month", ({ month, complete }) => (complete ? month : `${month} (partial)`)],
    ["Spending", ({ total }) => moneyIn(currency)(total), "right"],
    ["Payments", ({ transaction_count }) => String(transaction_count), "right"],
    ["On the month before", ({ against_previous }) => changeIn(currency)(against_previous?.delta), "right"],
    ["", ({ against_previous: before }) => (before?.up_to_day ? `days 1 to ${before.up_to_day} of each` : "")],
  ]);
}

function printSeries(series: NonNullable<Result["income"]>): void {
  printSection(series, [
    ["Who", ({ merchant }) => shorten(merchant, 30)],
    ["Cadence", ({ cadence }) => cadence.replace("_", "-")],
    ["Amount", ({ expected_amount, currency }) => moneyIn(currency)(expected_amount), "right"],
    ["Next", ({ next_date }) => next_date ?? "-"],
    ["", ({ status, billed_to_card }) => listOf(status !== "active" && status, billed_to_card && "on a card")],
  ]);
}

function printTransfers(transfers: NonNullable<Result["repeated_transfers"]>, currency: string): void {
  if (transfers.length === 0) return;
  const money = moneyIn(currency);
  print("\nRepeated transfers\n");
  printTable(transfers, [
    ["Account", ({ account }) => account],
    ["", ({ direction }) => (direction === "out" ? "to" : "from")],
    ["Who", ({ other_account, counterparty }) => shorten(other_account ?? counterparty, 30)],
    ["Times", ({ count }) => String(count), "right"],
    ["Each", ({ low, high }) => (low === high ? money(low) : `${money(low)} to ${money(high)}`), "right"],
    ["In all", ({ total }) => money(total), "right"],
    ["Days apart", ({ typical_gap_days }) => String(typical_gap_days), "right"],
  ]);
}
