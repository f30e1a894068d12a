import { addMonths, daysBetween, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth, within } from "../../../base/dates/periods.ts";
import { type Minor, percentOf } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountsMissing } from "../../scope/coverage.ts";
import { isBooked } from "../../scope/scope.ts";
import { largestOf } from "../../scope/spending.ts";
import { spentOn } from "../../spending/averages/sheet.ts";
import type { Envelope } from "./envelope.ts";
import { basisOfBudget, daysKnown } from "./known.ts";
import { everydayToCome, stillDue } from "./projection.ts";

export const BUDGET_STATUSES = ["over", "at_risk", "ok", "no_data"] as const;

export type BudgetLine = ReturnType<typeof budgetLine>;

/** Where one budget stands in a month: today if the month is running, else at its end. */
export function budgetLine(view: HouseholdView, envelope: Envelope, month: IsoMonth) {
  const { budget, category, scope, problem } = envelope;
  const monthly = envelope.limitIn(month);
  const period = periodOfMonth(month);
  const isRunning = period.to >= view.today;
  const entries = within(envelope.entries, period);
  const rollover = rolloverInto(view, envelope, month);
  const available = monthly + (rollover?.carry ?? 0);
  const spent = spentIn(envelope, month);
  const pending = spentOn(entries.filter((entry) => !isBooked(entry)));
  const still_due = isRunning ? stillDue(view, envelope, month) : 0;
  const everyday_to_come = isRunning ? everydayToCome(view, envelope, month) : 0;
  const projected = spent + pending + still_due + everyday_to_come;

  const { accounts, covers } = basisOfBudget(view)(envelope);
  // A running month's unseen days are in the projection. Those of a month that is over could hide anything.
  const isKnown = isRunning ? accounts.some((account) => daysKnown(view, account, period) > 0) : covers(month);
  const covered = isKnown && accountsMissing(view, accounts, period).length === 0;
  const status = statusOf({ available, spent, projected }, isKnown && problem === null);
  const free = Math.max(0, available - spent - pending - still_due);
  const hasDaysLeft = isRunning && status !== "no_data";
  return {
    id: budget.id,
    category,
    ...scope,
    status,
    problem,
    covered,
    monthly,
    rollover,
    available,
    spent,
    remaining: available - spent,
    used_pct: percentOf(spent, available),
    pending,
    still_due,
    everyday_to_come,
    projected: status === "no_data" ? null : projected,
    per_day_left: hasDaysLeft ? Math.floor(free / (daysBetween(view.today, period.to) + 1)) : null,
    evidence: largestOf(entries.filter(isBooked)),
    stated: budget,
  };
}

function statusOf(
  { available, spent, projected }: Record<"available" | "spent" | "projected", number>,
  isKnown: boolean,
): (typeof BUDGET_STATUSES)[number] {
  if (spent > available) return "over";
  if (!isKnown) return "no_data";
  return projected > available ? "at_risk" : "ok";
}

/** A budget's booked spending in a month, net of refunds. */
function spentIn({ entries }: Envelope, month: IsoMonth): Minor {
  return spentOn(within(entries, periodOfMonth(month)).filter(isBooked));
}

/**
 * What earlier months leave to a month, or null for a budget with no rollover. An overspent month uses the carry up
 * but leaves no debt. A month with no statement earns nothing, because its spending is not known to be zero.
 */
function rolloverInto(view: HouseholdView, envelope: Envelope, month: IsoMonth) {
  const { rollover, start } = envelope.budget;
  if (!rollover || !start) return null;
  const since: IsoMonth[] = [];
  for (let earlier = monthOf(start); earlier < month; earlier = addMonths(earlier, 1)) since.push(earlier);
  const covered = since.filter(basisOfBudget(view)(envelope).covers);
  const leftIn = (earlier: IsoMonth) => envelope.limitIn(earlier) - spentIn(envelope, earlier);
  return {
    carry: covered.reduce((carry, earlier) => Math.max(0, carry + leftIn(earlier)), 0),
    months_counted: covered.length,
    months_not_covered: since.length - covered.length,
  };
}
