import { INTERNAL } from "../../../base/categories/tree.ts";
import { sumBy } from "../../../base/collections/group.ts";
import { memoize, oncePer } from "../../../base/collections/memoize.ts";
import { addDays } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { type Minor, percentOf, roundHalfAway } from "../../../base/money/amount.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { seriesKindOf } from "../../recurring/kind.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import { isOneOff, summariseFlows } from "../../scope/flows.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { isLease, scheduleOf } from "../../wealth/loans/schedule.ts";

/** Income, spending and saving, with the one-offs, refunds and debt service among them. */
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

/** Whether an entry is a transfer to or from an own account that is not imported. A cash withdrawal is not. */
function isUnconnected({ category, transaction }: Entry): boolean {
  const isAccountedFor =
    transaction.transferWith || ["funding", "settlement"].includes(transaction.verdict?.source ?? "");
  return category === INTERNAL && !isAccountedFor && transaction.category !== "cash.atm_withdrawal";
}

const DAYS_FROM_DUE = 13;

/** What some booked entries paid on loans and leases, and how much of the spending among it repaid capital. */
function debtServiceIn(view: HouseholdView, entries: Entry[]) {
  const payments = entries.filter(isDebtService);
  // A transfer to an imported loan account is no spending, so its capital is already in the net.
  const spent = payments.filter(({ flow }) => flow === "spending");
  const parts = spent.map((entry) => ({ paid: -entry.amountMinor, principal: principalOf(view, entry) }));
  return {
    debt_service: sumBy(payments, ({ amountMinor }) => -amountMinor),
    loan_principal: sumBy(parts, ({ principal }) => principal ?? 0),
    debt_without_schedule: sumBy(parts, ({ paid, principal }) => (principal === null ? paid : 0)),
  };
}

function isDebtService({ transaction, category, flow, amountMinor }: Entry): boolean {
  const part = transaction.parts ? { ...transaction, category } : transaction;
  return amountMinor < 0 && seriesKindOf(part, flow) === "loan";
}

/** The capital in a payment, by its loan's schedule. Null if that is not known. */
function principalOf(view: HouseholdView, { transaction, date, amountMinor }: Entry): Minor | null {
  const liability = seriesOf(view, transaction)?.liability;
  if (!liability) return null;
  if (isLease(liability)) return 0;
  const schedule = schedules(view)(liability);
  if (schedule?.currency !== transaction.currency) return null;
  const [due] = within(schedule.rows, { from: addDays(date, -DAYS_FROM_DUE), to: addDays(date, DAYS_FROM_DUE) });
  if (!due) return null;
  const principal = Math.min(Math.max(due.principal, 0), -transaction.amountMinor);
  // The entry may be converted, or one part of the payment.
  return roundHalfAway((principal * amountMinor) / transaction.amountMinor);
}

const schedules = oncePer((view: HouseholdView) =>
  memoize((liability: Liability) => scheduleOf(liability, currencyOfItem(view))),
);
