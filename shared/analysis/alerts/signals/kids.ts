import { money } from "../../../base/money/amount.ts";
import type { Member } from "../../../home/memory/schemas/household.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { kidBudgetsOf, unusualPaymentsOf } from "../../family/kids/limits.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { linkTo, type Signal, type SignalSource, says } from "../signal.ts";

/** Children who are near or past a limit, or made a payment far above their usual ones. */
export const kidSignals: SignalSource = (view) =>
  view.members
    .filter(({ role }) => role === "child")
    .flatMap((child) => [...limits(view, child), ...payments(view, child)]);

function limits(view: HouseholdView, child: Member): Signal[] {
  const currency = currencyOfItem(view);
  return kidBudgetsOf(view, child.id, currency)
    .filter(({ status }) => status !== "ok")
    .map(({ id, category, period: { from }, status, spent, limit }) => {
      const facts = { child: child.name, status, from, isFor: Boolean(category), category: category ?? "" };
      const words = says("kid_limit", { ...facts, spent: money(spent, currency), limit: money(limit, currency) });
      const severity = status === "over" ? "medium" : "low";
      return { kind: "kid_budget", key: `${id} ${from}`, severity, ...words, link: "/household/children" };
    });
}

function payments(view: HouseholdView, child: Member): Signal[] {
  return unusualPaymentsOf(view, child.id, currencyOfItem(view)).map(({ transaction, amountMinor, currency, date }) => {
    const [paid, link] = [money(-amountMinor, currency), linkTo([transaction])];
    const words = says("kid_payment", { child: child.name, paid, merchant: transaction.merchant.name, date });
    return { kind: "kid_budget", key: `payment ${transaction.id}`, severity: "low", ...words, link };
  });
}
