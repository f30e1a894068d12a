import { printTable } from "../output.ts";
import { defineReport } from "./report.ts";

export default defineReport({
  command: "coverage",
  tool: "coverage",
  example: "--json",
  print({ accounts }) {
    printTable(accounts, [
      ["Account", ({ account }) => account],
      ["Transactions", ({ transaction_count }) => transaction_count.toLocaleString(), "right"],
      ["From", ({ periods }) => periods[0]?.from ?? "-"],
      ["To", ({ periods }) => periods.at(-1)?.to ?? "-"],
      ["Gaps", ({ gaps }) => gaps.map(({ from, to }) => `${from} to ${to}`).join(", ") || "none"],
    ]);
  },
});
