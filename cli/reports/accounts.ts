import { formatMajor } from "../../shared/base/money/amount.ts";
import { figureColumns } from "../banks/figures.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";

export default defineReport({
  command: "accounts",
  tool: "accounts",
  example: "--owner joint",
  print({ accounts, totals }) {
    const money = (major: number | null, currency: string) => (major === null ? "" : formatMajor(major, currency));
    printTable(accounts, [
      ["Account", ({ account, closed_on }) => (closed_on ? `${account} (closed)` : account)],
      ["Type", ({ type }) => type],
      ["Owner", ({ owner }) => owner ?? "-"],
      ["Balance", ({ balance, currency }) => money(balance, currency), "right"],
      ["Owed", ({ owed, currency }) => money(owed, currency), "right"],
      ["As of", ({ as_of }) => as_of ?? "unknown"],
      ...figureColumns(accounts),
    ]);
    for (const { currency, cash, owed } of totals)
      print(`\nIn ${currency}: ${money(cash, currency)} held, ${money(owed, currency)} owed.`);
  },
});
