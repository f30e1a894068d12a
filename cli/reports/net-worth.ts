import type { ToolResult } from "../../shared/tools/registry.ts";
import { type Column, print } from "../output.ts";
import { printSection } from "./parts.ts";
import { defineReport } from "./report.ts";
import { moneyIn } from "./wording.ts";

type Result = ToolResult<"net_worth">;
type Totals = Pick<Result, "assets" | "liabilities" | "net_worth">;

export default defineReport({
  command: "networth",
  tool: "net_worth",
  example: "--history --months 24",
  print(result) {
    const money = moneyIn(result.currency, "?");
    const totals: Column<Totals>[] = [
      ["Owned", ({ assets }) => money(assets), "right"],
      ["Owed", ({ liabilities }) => money(liabilities), "right"],
      ["Net", ({ net_worth }) => money(net_worth), "right"],
    ];
    if (result.items.length > 0)
      print(`Net worth on ${result.date}: ${money(result.net_worth)}${result.partial ? " (partial)" : ""}`);
    printSection(result.by_category, [["Category", ({ category }) => category.replace("_", " ")], ...totals]);
    printSection(result.by_owner, [["Owner", ({ owner }) => owner ?? "(not recorded)"], ...totals]);
    printSection(result.items, [
      ["Item", nameOf],
      ["Kind", ({ kind }) => kind],
      ["Value", ({ value }) => money(value), "right"],
      ["As of", ({ as_of, stale }) => `${as_of ?? "undated"}${stale ? " (stale)" : ""}`],
      ["", ({ original }) => (original ? moneyIn(original.currency, "?")(original.value) : "")],
    ]);
    printSection(result.history ?? [], [
      ["Date", ({ date }) => date],
      ...totals,
      ["Like for like", ({ like_for_like_change: change }) => (change === null ? "" : money(change)), "right"],
      ["Source", ({ source, partial }) => `${source}${partial ? ", partial" : ""}`],
      ["First counted", ({ first_counted }) => first_counted.map(nameOf).join(", ")],
    ]);
    printSection(notCounted(result), [
      ["Not counted", ({ name }) => name],
      ["Why", ({ why }) => why],
    ]);
  },
});

function nameOf({ liability, asset, account }: { liability?: string; asset?: string; account?: string }): string {
  return liability ? `${liability} (loan)` : (asset ?? account ?? "");
}

function notCounted({ unknown, other_currencies, lease_commitments }: Result) {
  return [
    ...unknown.map((item) => ({ name: nameOf(item), why: `missing ${item.missing.join(", ")}` })),
    ...other_currencies.flatMap(({ currency, items }) =>
      items.map((item) => ({ name: nameOf(item), why: `${moneyIn(currency, "?")(item.value)} with no exchange rate` })),
    ),
    ...lease_commitments.map(({ liability = "", currency, rents_left }) => ({
      name: liability,
      why: `a lease, with ${moneyIn(currency, "?")(rents_left)} of rents left`,
    })),
  ];
}
