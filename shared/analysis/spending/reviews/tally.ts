import { INTERNAL } from "../../../base/categories/tree.ts";
import { sumBy } from "../../../base/collections/group.ts";
import { percentOf } from "../../../base/money/amount.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { isOneOff, summariseFlows } from "../../scope/flows.ts";
import { debtServiceIn } from "./debt.ts";

/** The flows of some entries, and the parts of them that are shown apart. */
export type Tally = ReturnType<typeof tallyOf>;

/** Tallies booked entries in one currency. */
export function tallyOf(view: HouseholdView, entries: Entry[]) {
  const sumOf = (holds: (entry: Entry) => boolean) => sumBy(entries, (entry) => (holds(entry) ? entry.amountMinor : 0));
  return {
    ...summariseFlows(entries),
    one_offs: 0 - sumOf((entry) => entry.flow === "spending" && isOneOff(entry)),
    refunds: sumOf(({ flow, amountMinor }) => flow === "spending" && amountMinor > 0),
    ...debtServiceIn(view, entries),
    unconnected_in: sumOf((entry) => entry.amountMinor > 0 && isUnconnected(entry)),
    unconnected_out: 0 - sumOf((entry) => entry.amountMinor < 0 && isUnconnected(entry)),
  };
}

/** Several tallies as one, with its rates. */
export function addTallies(tallies: Tally[]) {
  const sum = (field: keyof Tally) => sumBy(tallies, (tally) => tally[field] ?? 0);
  return {
    income: sum("income"),
    spending: sum("spending"),
    net: sum("net"),
    savings_rate_pct: percentOf(sum("net"), sum("income")),
    saved: sum("saved"),
    transfers: sum("transfers"),
    uncategorized_in: sum("uncategorized_in"),
    one_offs: sum("one_offs"),
    refunds: sum("refunds"),
    debt_service: sum("debt_service"),
    loan_principal: sum("loan_principal"),
    debt_without_schedule: sum("debt_without_schedule"),
    savings_rate_with_principal_pct: percentOf(sum("net") + sum("loan_principal"), sum("income")),
    unconnected_in: sum("unconnected_in"),
    unconnected_out: sum("unconnected_out"),
  };
}

/** A move between own accounts whose other leg is in no statement. Cash moved to the wallet has none to find. */
function isUnconnected({ category, transaction }: Entry): boolean {
  const isAccountedFor =
    transaction.transferWith || ["funding", "settlement"].includes(transaction.verdict?.source ?? "");
  return category === INTERNAL && !isAccountedFor && transaction.category !== "cash.atm_withdrawal";
}
