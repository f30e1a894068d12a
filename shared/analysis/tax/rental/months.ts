import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { median } from "../../../base/collections/statistics.ts";
import { addDays, addMonths, clampedDay, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { monthsEnding, type Period, periodOfMonth, within } from "../../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountsMissing } from "../../scope/coverage.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { totalsOf } from "./flows.ts";
import type { Property } from "./property.ts";

export const RENT_STATUSES = [
  "received",
  "partial",
  "late_paid",
  "paid_early",
  "declared_vacancy",
  "before_lease",
  "missing",
  "unknown",
  "pending",
  "late",
] as const;

const DAYS_OF_GRACE = 7;
const AVERAGED_MONTHS = 12;
// How far back complete months are looked for, when the latest statements are missing.
const SEARCHED_MONTHS = 36;

const rentsOf = oncePer(({ flows }: Property) => flows.filter(({ kind }) => kind === "rent"));

const accountsOf = oncePer((property: Property) => {
  if (property.account) return [property.account];
  return [...new Set(property.flows.map(({ entry }) => entry.transaction.account))];
});

/** The monthly rent: as declared, else the median of the last twelve months that had one. */
export const expectedRent = oncePer((property: Property): Minor | null => {
  const months = [...groupBy(rentsOf(property), ({ date }) => monthOf(date)).values()].slice(-AVERAGED_MONTHS);
  const usual = median(months.map((rents) => sumBy(rents, ({ amount }) => amount)).filter((rent) => rent > 0));
  return minorOrNull(property.asset.rent_monthly, property.currency) ?? (usual && roundHalfAway(usual));
});

/** Whether the statements show all of a property's payments in a period, as far as it is past and was owned. */
export function isCovered(view: HouseholdView, property: Property, { from, to }: Period): boolean {
  const bought = property.asset.purchase_date ?? from;
  const accounts = accountsOf(property);
  const owned = { from: bought > from ? bought : from, to };
  return accounts.length > 0 && accountsMissing(view, accounts, owned).length === 0;
}

/** The last months, this one included, and the averages of the last twelve complete ones. */
export function cashflowOf(view: HouseholdView, property: Property, count: number) {
  const lines = monthsEnding(monthOf(view.today), Math.max(count, SEARCHED_MONTHS))
    .filter((month) => month >= monthOf(property.asset.purchase_date ?? `${month}-01`))
    .map((month) => monthLine(view, property, month));
  const complete = lines.filter((line) => line.complete).slice(-AVERAGED_MONTHS);
  const mean = (key: "rent" | "net" | "effort") =>
    roundHalfAway(sumBy(complete, (line) => line[key]) / complete.length);
  return {
    expected_rent: expectedRent(property),
    expected_rent_inferred: property.asset.rent_monthly == null,
    months: lines.slice(-count),
    average:
      complete.length > 0
        ? { months: complete.length, rent: mean("rent"), net: mean("net"), effort: mean("effort") }
        : null,
  };
}

function monthLine(view: HouseholdView, property: Property, month: IsoMonth) {
  const period = periodOfMonth(month);
  const totals = totalsOf(within(property.flows, period));
  return {
    month,
    complete: period.to < view.today && isCovered(view, property, period),
    rent_status: rentStatus(view, property, month),
    ...totals,
    costs: totals.rent - totals.instalment - totals.net,
    effort: Math.max(0, -totals.net),
  };
}

function rentStatus(view: HouseholdView, property: Property, month: IsoMonth): (typeof RENT_STATUSES)[number] {
  const rentIn = (each: IsoMonth) => totalsOf(within(rentsOf(property), periodOfMonth(each))).rent;
  const [rent, expected, period] = [rentIn(month), expectedRent(property), periodOfMonth(month)];
  const { vacancies, commitment } = property.asset;
  if (rent > 0 && rent * 2 >= (expected ?? 0)) return "received";
  if (vacancies?.some(({ start, end }) => start <= period.to && (end ?? period.to) >= period.from))
    return "declared_vacancy";
  if (expected && rentIn(addMonths(month, 1)) >= expected * 1.5) return "late_paid";
  // A double rent that made up for no earlier month was this month's, paid ahead.
  if (expected && rentIn(addMonths(month, -1)) >= expected * 1.5 && rentIn(addMonths(month, -2)) * 2 >= expected)
    return "paid_early";
  if (rent > 0) return "partial";
  const firstRent = rentsOf(property)[0]?.date ?? view.today;
  if (period.to < (commitment?.start_date ?? period.to) && period.to < firstRent) return "before_lease";
  if (!expected) return "unknown";
  if (month === monthOf(view.today)) return statusOfThisMonth(view, property);
  return isCovered(view, property, period) ? "missing" : "unknown";
}

function statusOfThisMonth(view: HouseholdView, property: Property) {
  const recent = rentsOf(property).slice(-AVERAGED_MONTHS);
  const usualDay = median(recent.map(({ date }) => Number(date.slice(8))));
  const month = monthOf(view.today);
  const lateFrom = usualDay && addDays(clampedDay(month, Math.ceil(usualDay)), DAYS_OF_GRACE);
  if (!lateFrom || view.today < lateFrom) return "pending";
  return isCovered(view, property, { from: `${month}-01`, to: lateFrom }) ? "late" : "unknown";
}
