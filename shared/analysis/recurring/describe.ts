import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { sumBy } from "../../base/collections/group.ts";
import { type Cadence, PACE, paymentsPerYear } from "../../base/dates/cadence.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import { flowOf } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { accountsMissing } from "../scope/coverage.ts";
import { agreementsFor } from "./agreements.ts";
import { amountsOf } from "./amounts.ts";
import { idOf, type SeriesDecision } from "./decisions.ts";
import { seriesKindOf } from "./kind.ts";
import { learnSchedule } from "./learn-schedule.ts";
import { isPunctual, latestOf, type Pattern } from "./pattern.ts";
import type { Series, SeriesKind } from "./series.ts";
import { standingOf } from "./standing.ts";

/** Turns a detected pattern into a series, with the user's corrections applied. */
export function describeSeries(view: HouseholdView, found: Pattern, decision?: SeriesDecision): Series {
  const latest = latestOf(found.payments);
  // The user's word on the next amount or date holds only until a newer payment arrives.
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

/** What a series came to in the twelve months up to its latest payment, or null if it is younger than that. */
function lastYearOf(view: HouseholdView, { payments, schedule }: Pattern, pausedMonths: number[]): Minor | null {
  const { date: to, account } = latestOf(payments);
  const { days } = PACE[schedule.cadence];
  // Half a step short of a year, so that last year's payment of the same month stays out even if it was late.
  const from = addDays(to, Math.round(days / 2) - 365);
  if ((payments[0]?.date ?? to) > addDays(from, Math.round(days))) return null;
  const year = within(payments, { from, to });
  const total = sumBy(year, ({ amountMinor }) => amountMinor);
  const expected = paymentsPerYear({ cadence: schedule.cadence, pausedMonths });
  // A payment that is not there was skipped, unless its statement is missing: then it is taken to be like the others.
  const isWhole = year.length >= expected || accountsMissing(view, [account], { from, to }).length === 0;
  return isWhole ? total : roundHalfAway((total * expected) / year.length);
}
