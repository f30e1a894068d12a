import { sumBy } from "../../../base/collections/group.ts";
import { memoize, oncePer } from "../../../base/collections/memoize.ts";
import { addDays } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { seriesKindOf } from "../../recurring/kind.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import { isLease, scheduleOf } from "../../wealth/loans/schedule.ts";

const DAYS_FROM_DUE = 13;

/** What some booked entries paid on loans and leases, and how much of the spending among it repaid capital. */
export function debtServiceIn(view: HouseholdView, entries: Entry[]) {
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

const schedules = oncePer(({ settings }: HouseholdView) =>
  memoize((liability: Liability) => scheduleOf(liability, settings.currency ?? "XXX")),
);
