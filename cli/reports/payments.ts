import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import type { Column } from "../output.ts";
import { print, printTable } from "../output.ts";
import { categoryText, moneyIn } from "./wording.ts";

type Payments = ToolResult<"monthly_review">["one_offs"]["largest"];

/** Prints a table after a blank line, or nothing if it has no rows. */
export function printSection<Row>(rows: Row[], columns: Column<Row>[]): void {
  if (rows.length === 0) return;
  print("");
  printTable(rows, columns);
}

/** Prints payments under a heading, if there are any. */
export function printPayments(heading: string, payments: Payments, currency: string): void {
  if (payments.length === 0) return;
  print(`\n${heading}\n`);
  printTable(payments, [
    ["Id", ({ ref }) => String(ref), "right"],
    ["Date", ({ date }) => date],
    ["Who", ({ merchant }) => shorten(merchant, 30)],
    ["Category", ({ category }) => categoryText(category)],
    ["Amount", ({ amount }) => moneyIn(currency)(amount), "right"],
  ]);
}
