import { isOpen } from "../../../analysis/alerts/lifecycle.ts";
import { lineOf } from "../../../analysis/alerts/list.ts";
import { refreshAlerts } from "../../../analysis/alerts/refresh.ts";
import { billsIn, sectionOf, totalsOfBills } from "../../../analysis/forecast/upcoming/bills.ts";
import type { Due } from "../../../analysis/forecast/upcoming/due.ts";
import { incomeIn } from "../../../analysis/forecast/upcoming/income.ts";
import { budgetStatus } from "../../../analysis/plans/budgets/status.ts";
import { seriesOf } from "../../../analysis/recurring/recurring.ts";
import { activeAmong } from "../../../analysis/scope/active-accounts.ts";
import { accountsMissing, isOpenIn } from "../../../analysis/scope/coverage.ts";
import { isOneOff, summariseFlows } from "../../../analysis/scope/flows.ts";
import { currencyOfItem } from "../../../analysis/scope/manual-totals.ts";
import { isBooked } from "../../../analysis/scope/scope.ts";
import { summariseSpending } from "../../../analysis/scope/spending.ts";
import { decisionsOf } from "../../../analysis/subscriptions/tracker.ts";
import { compareText, sumBy } from "../../../base/collections/group.ts";
import { addDays, monthOf } from "../../../base/dates/dates.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import { message } from "../../../base/messages/message.ts";
import { type Minor, roundHalfAway, toMajor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { listInsights } from "../../../tools/insights/insights.ts";
import { shieldOf } from "../../../tools/shield.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { Services } from "../../../view/household/load.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { commentOf, periodsOf } from "./figures.ts";

export type WeeklySummary = Awaited<ReturnType<typeof weeklySummary>>;

const EARLIER_WEEKS = { least: 3, most: 8 };
const LARGEST = 3;
const DAYS_AHEAD = 7;

/** The seven days to yesterday against the usual week, and the seven to come. For the owner, in major units. */
export async function weeklySummary(services: Services) {
  const [view, { alerts }] = [await services.view(), await refreshAlerts(services)];
  const [period] = periodsOf("weekly", view.today);
  const currency = currencyOfItem(view);
  const open = alerts.filter(isOpen);
  return {
    period,
    currency,
    ...weekBehind(view, period, currency),
    ahead: weekAhead(view, currency),
    alerts: {
      open: open.length,
      urgent: open.filter(({ severity }) => severity === "high").length,
      gravest: open.slice(0, LARGEST).map(lineOf),
    },
    budgets: budgetCounts(view),
    subscription_savings: subscriptionSavings(view, currency),
    digest: await latestDigest(services, view),
  };
}

function weekBehind(view: HouseholdView, period: Period, currency: Currency) {
  const major = (minor: Minor) => toMajor(minor, currency);
  const booked = (days: Period) => within(view.entries, days).filter(isBooked);
  const own = (days: Period) => booked(days).filter((entry) => entry.currency === currency);
  const accounts = activeAmong(view, [...view.accounts]);
  const openIn = (days: Period) => accounts.filter((each) => isOpenIn(view, each, days));
  const missing = (days: Period) => accountsMissing(view, openIn(days), days);

  const earlier = Array.from({ length: EARLIER_WEEKS.most }, (_, back) => -7 * (back + 1))
    .map((shift) => ({ from: addDays(period.from, shift), to: addDays(period.to, shift) }))
    .filter((week) => accounts.length > 0 && missing(week).length === 0);
  const notCovered = missing(period).map(({ name }) => name);
  const compared = (counts: (entry: Entry) => boolean) => {
    const spentIn = (week: Period) => summariseFlows(own(week).filter(counts)).spending;
    const spent = spentIn(period);
    if (earlier.length < EARLIER_WEEKS.least) return { spent: major(spent), usual: null, change: null };
    const usual = roundHalfAway(sumBy(earlier, spentIn) / earlier.length);
    // Half a week of statements would pass for a thrifty week.
    return { spent: major(spent), usual: major(usual), change: notCovered.length > 0 ? null : major(spent - usual) };
  };
  const { income, saved } = summariseFlows(own(period));
  const foreign = booked(period).filter((entry) => entry.currency !== currency && entry.flow === "spending");
  return {
    ...compared(() => true),
    // The week of the rent is always dear, which says nothing of how it was lived.
    everyday: compared((entry) => !seriesOf(view, entry.transaction) && !isOneOff(entry)),
    weeks_compared: earlier.length,
    largest: summariseSpending(own(period))
      .categories.slice(0, LARGEST)
      .filter(({ total }) => total > 0)
      .map(({ category, total }) => ({ category, spent: major(total) })),
    income: major(income),
    saved: major(saved),
    not_covered: notCovered,
    other_currencies: [...new Set(foreign.map((entry) => entry.currency))].map((other) => ({
      currency: other,
      spent: toMajor(summariseFlows(foreign.filter((entry) => entry.currency === other)).spending, other),
    })),
  };
}

function weekAhead(view: HouseholdView, currency: Currency) {
  const bills = billsIn(view, {}, DAYS_AHEAD, false).filter((due) =>
    ["bills", "card_payments"].includes(sectionOf(due)),
  );
  const income = incomeIn(view, {}, DAYS_AHEAD).upcoming;
  const own = (list: Due[]) => list.filter((due) => due.currency === currency);
  const incomeMinor = sumBy(own(income), ({ amountMinor }) => amountMinor);
  return {
    to: addDays(view.today, DAYS_AHEAD),
    bills: toMajor(totalsOfBills(own(bills)).total_due, currency),
    income: toMajor(incomeMinor, currency),
    payments: [...bills, ...income]
      .sort((a, b) => compareText(a.date, b.date))
      .map((due) => ({
        date: due.date,
        name: nameOf(due) ?? String(message("digest.unnamed_payment")),
        amount: toMajor(due.amountMinor, due.currency),
        currency: due.currency,
        overdue: due.status === "overdue",
      })),
  };
}

const nameOf = ({ statement, series, liability, label }: Due) =>
  statement?.card.account.name ?? series?.merchant.name ?? liability?.lender ?? label;

function budgetCounts(view: HouseholdView) {
  const lines = view.memory.budgets.length > 0 ? budgetStatus(view, monthOf(view.today)).budgets : [];
  const count = (wanted: string) => lines.filter(({ status }) => status === wanted).length;
  return { total: lines.length, over: count("over"), at_risk: count("at_risk"), ok: count("ok") };
}

function subscriptionSavings(view: HouseholdView, currency: Currency): number {
  const decisions = decisionsOf(view).filter((decision) => decision.currency === currency);
  const savedMinor = sumBy(decisions, ({ realisedMinor }) => realisedMinor);
  return toMajor(savedMinor, currency);
}

async function latestDigest(services: Services, view: HouseholdView) {
  if (!view.config.coach.schedule_weekly) return null;
  const digest = (await listInsights(services, view.today)).find(({ skill }) => skill === "digest-weekly");
  const comment = digest && commentOf(digest);
  if (!digest || !comment) return null;
  const { restore } = (await shieldOf(services.db, view)).redactor;
  return { title: digest.title, text: restore(comment), unverified_numbers: digest.unverifiedNumbers };
}
