import { plural, shorten } from "../../shared/base/text/words.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

export default defineReport({
  command: "search",
  tool: "transactions_search",
  example: "--merchant-contains amazon --amount-min 50 --sort largest",
  print(result) {
    const { count, transactions, next_cursor } = result;
    if (count === 0) return print("No transaction matches.");
    printTable(transactions, [
      ["Id", ({ ref }) => String(ref), "right"],
      ["Date", ({ date }) => date],
      ["Amount", ({ amount, currency }) => moneyIn(currency)(amount), "right"],
      ["Merchant", ({ merchant }) => shorten(merchant, 32)],
      ["Category", ({ category }) => category],
      ["Account", ({ account }) => account],
      ["", ({ pending, tags = [] }) => [...(pending ? ["pending"] : []), ...tags].join(", ")],
    ]);
    print(
      `\n${transactions.length} of ${plural(count, "row")}.${next_cursor ? ` For more, add --cursor ${next_cursor}` : ""}`,
    );
    for (const { currency, total, money_in, money_out, pending_total } of [result, ...result.other_currencies]) {
      const money = moneyIn(currency);
      const parts = money_in !== 0 && money_out !== 0 ? ` (${money(money_in)} in, ${money(-money_out)} out)` : "";
      print(
        `Total of all: ${money(total)}${parts}${pending_total === 0 ? "" : `, and ${money(pending_total)} pending`}.`,
      );
    }
  },
});
