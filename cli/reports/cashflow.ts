import type { ToolResult } from "../../shared/tools/registry.ts";
import { type Column, percent, print, printTable } from "../output.ts";
import { printApart } from "./parts.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Totals = NonNullable<ToolResult<"cashflow">["complete_months"]>;
type Row = Omit<Totals["by_account"][number], "account"> & { label: string };

export default defineReport({
  command: "cashflow",
  tool: "cashflow",
  example: "--months 12",
  print(result) {
    for (const { currency, months, complete_months: whole } of [result, ...result.other_currencies]) {
      const lines = months.map((line) => ({ ...line, label: line.complete ? line.month : `${line.month} (partial)` }));
      if (lines.length === 0) print("Not enough data: no statement has these months.");
      else printRows("Month", whole ? [...lines, { ...whole, label: "Complete months" }] : lines, currency);
      if (whole) printBreakdowns(whole, currency);
    }
  },
});

function printBreakdowns(whole: Totals, currency: string): void {
  const money = moneyIn(currency);
  print(`\nThe complete months average ${money(whole.average_income)} in and ${money(whole.average_spending)} out.`);
  printApart(whole, currency);
  const breakdowns = {
    Account: whole.by_account.map((line) => ({ ...line, label: line.account })),
    Owner: whole.by_owner.map((line) => ({ ...line, label: line.owner ?? "Not set" })),
    Purpose: whole.by_purpose.map((line) => ({ ...line, label: line.purpose })),
  };
  for (const [heading, rows] of Object.entries(breakdowns)) {
    if (rows.length < 2) continue;
    print("");
    printRows(heading, rows, currency);
  }
}

function printRows(heading: string, rows: Row[], currency: string): void {
  const money = moneyIn(currency);
  const columns: Column<Row>[] = [
    [heading, ({ label }) => label],
    ["Income", ({ income }) => money(income), "right"],
    ["Spending", ({ spending }) => money(spending), "right"],
    ["Net", ({ net }) => money(net), "right"],
    ["Rate", ({ savings_rate_pct }) => percent(savings_rate_pct), "right"],
    ["Saved", ({ saved }) => money(saved), "right"],
    ["Unsorted in", ({ uncategorized_in }) => money(uncategorized_in), "right"],
  ];
  // One account often earns what another spends, so a rate means something only for a month.
  printTable(rows, heading === "Month" ? columns : columns.filter(([name]) => name !== "Rate"));
}
