import { addDays, daysBetween, type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { expectedRent } from "./months.ts";
import type { Property } from "./property.ts";

// Months before the end, most urgent first.
const REMINDERS = [
  [3, "high"],
  [6, "medium"],
  [12, "low"],
] as const;
const MONTHS_REMINDED_AFTER = 6;

/** The last day of a property's letting commitment, any extension included. Null if it cannot be told. */
export function commitmentEnd({ commitment }: Asset): IsoDate | null {
  if (!commitment) return null;
  const { start_date, years, end_date, extension } = commitment;
  const added = extension?.decision === "extend" ? extension.years : 0;
  if (added == null) return null;
  if (end_date) return lastDayOf(addDays(end_date, 1), added);
  return start_date && years ? lastDayOf(start_date, years + added) : null;
}

/** Where the commitment stands, and how the rent and the tenant's income compare with the owner's own limits. */
export function commitmentOf(property: Property, today: IsoDate) {
  const { commitment } = property.asset;
  if (!commitment) return null;
  const { rent_cap_monthly, rent_cap_m2, surface_m2, tenant_income, tenant_income_limit } = commitment;
  const inMinor = (major: number | null | undefined) => minorOrNull(major, property.currency);
  const cap = rent_cap_monthly ?? (rent_cap_m2 && surface_m2 ? rent_cap_m2 * surface_m2 : null);
  const end = commitmentEnd(property.asset);
  const decision = commitment.extension?.decision ?? "undecided";
  return {
    start: commitment.start_date ?? null,
    years: commitment.years ?? null,
    end,
    days_left: end ? daysBetween(today, end) : null,
    decision,
    extension_years: commitment.extension?.years ?? null,
    reminder: end && decision === "undecided" ? reminderOn(today, end) : null,
    rent_check: check(expectedRent(property), inMinor(cap)),
    // The tenant's income is somebody else's secret: only the verdict leaves here.
    tenant_income_check: check(inMinor(tenant_income), inMinor(tenant_income_limit)).status,
  };
}

function check(value: Minor | null, limit: Minor | null) {
  if (value === null || limit === null) return { status: "unknown" as const, value, limit };
  return { status: value > limit ? ("over" as const) : ("within" as const), value, limit };
}

function reminderOn(today: IsoDate, end: IsoDate) {
  if (today > monthsAfter(end, MONTHS_REMINDED_AFTER)) return null;
  return REMINDERS.find(([months]) => today >= monthsAfter(end, -months))?.[1] ?? null;
}

function lastDayOf(start: IsoDate, years: number): IsoDate {
  return addDays(monthsAfter(start, years * 12), -1);
}
