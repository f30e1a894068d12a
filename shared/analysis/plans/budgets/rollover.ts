import { addMonths, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth, within } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { isBooked } from "../../scope/scope.ts";
import { spentOn } from "../../spending/averages/sheet.ts";
import type { Envelope } from "./envelope.ts";
import { basisOfBudget } from "./known.ts";

/** A budget's booked spending in a month, net of refunds. */
export function spentIn({ entries }: Envelope, month: IsoMonth): Minor {
  return spentOn(within(entries, periodOfMonth(month)).filter(isBooked));
}

/**
 * What earlier months leave to a month, or null for a budget with no rollover. An overspent month uses the carry up
 * but leaves no debt. A month with no statement earns nothing, because its spending is not known to be zero.
 */
export function rolloverInto(view: HouseholdView, envelope: Envelope, month: IsoMonth) {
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
