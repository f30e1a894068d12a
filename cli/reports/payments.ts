import { shorten } from "../../shared/base/text/words.ts";
import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { categoryText, moneyIn } from "./wording.ts";

type Payments = ToolResult<"monthly_review">["one_offs"]["largest"];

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
