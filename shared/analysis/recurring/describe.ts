import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { type Cadence, paymentsPerYear } from "../../base/dates/cadence.ts";
import { flowOf } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { agreementsFor } from "./agreements.ts";
import { amountsOf } from "./amounts.ts";
import { idOf, type SeriesDecision } from "./decisions.ts";
import { seriesKindOf } from "./kind.ts";
import { learnSchedule } from "./learn-schedule.ts";
import { isPunctual, latestOf, type Pattern } from "./pattern.ts";
import type { Series, SeriesKind } from "./series.ts";
import { standingOf } from "./standing.ts";
import { lastYearOf } from "./yearly.ts";

/** All that is known of a pattern, with the user's corrections. */
export function describeSeries(view: HouseholdView, found: Pattern, decision?: SeriesDecision): Series {
  const latest = latestOf(found.payments);
  // What the user foretold gives way to what was then paid.
  const foretold = decision && latest.date <= decision.asOf ? decision : undefined;
  const pattern = rescheduled(found, decision?.cadence as Cadence | null, foretold?.nextDate);
  const { payments, schedule } = pattern;
  const stated = foretold?.amountMinor;
  const amounts = {
    ...amountsOf(payments, schedule.cadence),
    ...(stated && { expectedMinor: stated, lowMinor: stated, highMinor: stated }),
  };
  const standing = standingOf(view, pattern, foretold?.nextDate);
  const { account, otherAccount, merchant, category, currency } = latest;
  const flow = flowOf(latest, category ?? UNCATEGORIZED, latest.amountMinor);
  const agreements = agreementsFor(view.memory, payments);
  // A bill that varies may follow the seasons, so its latest payments say little of its year.
  const isVaryingBill = !amounts.fixed && !stated && flow === "spending";
  const lastYear = isVaryingBill ? lastYearOf(view, pattern, standing.pausedMonths) : null;
  return {
    id: decision?.seriesId ?? idOf(payments),
    direction: latest.amountMinor > 0 ? "in" : "out",
    account,
    otherAccount,
    merchant,
    category,
    flow,
    kind: (decision?.kind as SeriesKind | null) ?? (agreements.liability ? "loan" : seriesKindOf(latest, flow)),
    currency,
    cadence: schedule.cadence,
    schedule,
    payments,
    ...amounts,
    yearlyMinor: lastYear ?? amounts.expectedMinor * paymentsPerYear({ ...schedule, ...standing }),
    ...standing,
    ...(foretold?.ended && { status: "ended", nextDate: null }),
    confidence: decision?.verdict === "confirmed" ? "high" : confidenceIn(pattern),
    decision: decision?.verdict ?? null,
    ...agreements,
  };
}

function rescheduled(pattern: Pattern, cadence?: Cadence | null, nextDate?: string | null): Pattern {
  if (!cadence && !nextDate) return pattern;
  const { payments, schedule } = pattern;
  const dates = nextDate ? [nextDate] : payments.map(({ date }) => date);
  const setting = { country: schedule.country, isIncoming: latestOf(payments).amountMinor > 0 };
  return { ...pattern, schedule: learnSchedule(dates, [cadence ?? schedule.cadence], setting) };
}

function confidenceIn(pattern: Pattern): Series["confidence"] {
  const count = pattern.payments.length;
  if (count < 3) return "low";
  if (!isPunctual(pattern)) return count < 6 ? "low" : "medium";
  return count < 5 ? "medium" : "high";
}
