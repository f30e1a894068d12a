import { BUILT_IN_CATEGORIES, type CategoryId } from "../../../base/categories/tree.ts";
import { sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { median } from "../../../base/collections/statistics.ts";
import type { Cadence } from "../../../base/dates/cadence.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { periodOfMonth, within } from "../../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { findingId } from "../../recurring/ids.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import type { History } from "../averages/history.ts";
import { type Cell, largestPayments, spentOn } from "../averages/sheet.ts";
import { categoriesOn, cellsUnder, usualOf } from "../averages/usual.ts";
import { type Anomaly, type Severity, severityOf } from "./anomaly.ts";

/** The covered months that must come before a month for it to have a spike. */
export const FEWEST_MONTHS_BEFORE = 6;

const MOST_MONTHS_BEFORE = 24;
const EVIDENCE = 3;
const MAD_TO_SIGMA = 1.4826;
const SELDOM: Cadence[] = ["bimonthly", "quarterly", "semiannual", "yearly"];

/** The categories in which a closed month spent far more than the months before it. */
export function spikesIn(history: History, month: IsoMonth): Anomaly[] {
  const { view, currency } = history;
  const unforeseen = unforeseenIn(view);
  return categoriesOn([history.sheet(month)]).flatMap((category): Anomaly[] => {
    const spentIn = (each: IsoMonth) =>
      sumBy(cellsUnder(history.sheet(each), category), (cell) => unforeseen(cell).spent);
    const amountMinor = spentIn(month);
    if (amountMinor < scaledThreshold(50, currency)) return [];
    const { months } = usualOf(history, category, { before: month, count: MOST_MONTHS_BEFORE });
    if (months.length < FEWEST_MONTHS_BEFORE) return [];
    const earlier = months.map(spentIn);
    const usualMinor = roundHalfAway(median(earlier) ?? 0);
    const severity = severityOfSpike(amountMinor, usualMinor, earlier, currency);
    if (severity === null) return [];

    // The figures shown include the foreseen bills, so that they agree with the other reports.
    const foreseen = sumBy(cellsUnder(history.sheet(month), category), ({ spent }) => spent) - amountMinor;
    const entries = cellsUnder(history.sheet(month), category).flatMap((cell) => unforeseen(cell).entries);
    const payments = largestPayments(entries, EVIDENCE);
    return [
      {
        id: findingId("anm", `spike ${month} ${currency} ${namelessKey(view, month, category)}`),
        type: "category_spike",
        severity,
        date: periodOfMonth(month).to,
        month,
        category,
        currency,
        amountMinor: amountMinor + foreseen,
        usualMinor: usualMinor + foreseen,
        excessMinor: amountMinor - usualMinor,
        evidence: payments.map(({ transaction }) => transaction),
      },
    ];
  });
}

// Each month is the past of the two years after it, so it is read once for all of them.
const unforeseenIn = oncePer((view: HouseholdView) =>
  oncePer((cell: Cell) => {
    const entries = cell.entries.filter((entry) => !isForeseen(view, entry));
    return { entries, spent: spentOn(entries) };
  }),
);

/**
 * Whether an entry is an expected payment of a fixed or infrequent series, such as a yearly premium, and so cannot
 * cause a spike. A monthly bill that varies can.
 */
function isForeseen(view: HouseholdView, { transaction }: Entry): boolean {
  const series = seriesOf(view, transaction);
  if (!series) return false;
  const isInRange = Math.abs(transaction.amountMinor) <= 1.5 * Math.abs(series.expectedMinor);
  return (series.fixed || SELDOM.includes(series.cadence)) && isInRange;
}

function severityOfSpike(spent: Minor, usual: Minor, earlier: Minor[], currency: Currency): Severity | null {
  const like = (major: number) => scaledThreshold(major, currency);
  if (usual <= 0) return spent < like(200) ? null : severityOf(spent, like(500), Number.POSITIVE_INFINITY);
  const deviation = median(earlier.map((amount) => Math.abs(amount - usual))) ?? 0;
  const excess = spent - usual;
  const score = excess / Math.max(MAD_TO_SIGMA * deviation, 0.1 * usual, like(10));
  if (score < 3.5 || excess < like(50) || spent < 1.5 * usual) return null;
  if (score >= 8 || excess >= like(500)) return "high";
  return score >= 5 || excess >= like(200) ? "medium" : "low";
}

/** A category's part of a spike's id. A custom category may hold a private name, so a row's id stands in for it. */
function namelessKey(view: HouseholdView, month: IsoMonth, category: CategoryId): string {
  if (BUILT_IN_CATEGORIES.has(category)) return category;
  const first = within(view.entries, periodOfMonth(month)).find((entry) => entry.category === category);
  return `${first?.transaction.id} ${first?.transaction.parts?.findIndex((part) => part.category === category) ?? 0}`;
}
