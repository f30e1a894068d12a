import { labelOf } from "../../../base/messages/labels.ts";
import type { Member } from "../../../home/memory/schemas/household.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { kidBudgetsOf, unusualPaymentsOf } from "../../family/kids/limits.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { linkTo, wordingOf } from "../wording.ts";

/** Children who are near or past a limit, or made a payment far above their usual ones. */
export const kidSignals: SignalSource = (view) =>
  view.members
    .filter(({ role }) => role === "child")
    .flatMap((child) => [...limits(view, child), ...payments(view, child)]);

function limits(view: HouseholdView, child: Member): Signal[] {
  const [{ money, day }, currency] = [wordingOf(view), currencyOfItem(view)];
  return kidBudgetsOf(view, child.id, currency)
    .filter(({ status }) => status !== "ok")
    .map(({ id, category, period, status, spent, limit }) => ({
      kind: "kid_budget",
      key: `${id} ${period.from}`,
      severity: status === "over" ? "medium" : "low",
      title: `${child.name} is ${status === "over" ? "over" : "near"} their limit${category ? ` for ${labelOf(category).toLowerCase()}` : ""}`,
      detail: `${money(spent, currency)} of ${money(limit, currency)} is spent since ${day(period.from)}.`,
      link: "/household/children",
    }));
}

function payments(view: HouseholdView, child: Member): Signal[] {
  const { money, day } = wordingOf(view);
  return unusualPaymentsOf(view, child.id, currencyOfItem(view)).map(
    ({ transaction, amountMinor, currency, date }) => ({
      kind: "kid_budget",
      key: `payment ${transaction.id}`,
      severity: "low",
      title: `${child.name} made an unusually large payment`,
      detail: `${money(-amountMinor, currency)} went to ${transaction.merchant.name} on ${day(date)}.`,
      link: linkTo([transaction]),
    }),
  );
}
