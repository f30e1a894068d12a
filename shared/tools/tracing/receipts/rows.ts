import { filtered, type RowFilters } from "../../../analysis/rows/filtered.ts";
import { isBooked } from "../../../analysis/scope/scope.ts";
import { sumBy } from "../../../base/collections/group.ts";
import { monthOf } from "../../../base/dates/dates.ts";
import { toMajor } from "../../../base/money/amount.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Measure } from "./measures.ts";
import { isText, type Place, type When } from "./place.ts";
import { categoryOf } from "./subjects.ts";
import { isWholeMonths } from "./when-words.ts";

/** The transactions behind a number: how to list them, and those of them that are booked. */
export interface Rows {
  filters: RowFilters;
  entries: Entry[];
}

const COPIED = ["account", "owner", "member", "purpose", "merchant", "tag", "direction", "event"] as const;
// More would not fit into an address or a command.
const MOST_IDS = 500;

/** The rows behind a number. They are added up here, so a receipt never opens rows whose sum is another figure. */
export function rowsBehind(view: HouseholdView, place: Place, { rows, sumIn }: Measure): Rows | undefined {
  const sum = sumIn ? place.holder[sumIn] : place.value;
  if (!rows || typeof sum !== "number") return undefined;
  // A foreign payment is listed in its own currency, and one part of a split under the whole.
  if (rows.ids) return { filters: rows, entries: [] };
  const currency = String(place.around.currency);
  for (const candidate of candidatesFor(view, place, rows)) {
    const all = filtered(view, candidate);
    const entries = all.filter((entry) => isBooked(entry) && entry.currency === currency);
    const total = sumBy(entries, ({ amountMinor }) => amountMinor);
    if (Math.abs(toMajor(total, currency)) !== Math.abs(sum)) continue;
    const isMixed = all.some((entry) => entry.currency !== currency);
    return { filters: isMixed ? { ...candidate, currency } : candidate, entries };
  }
  return undefined;
}

/** The names of some entries' merchants, each once. */
export function merchantsOf(entries: Entry[]): string[] {
  return [...new Set(entries.map(({ transaction }) => transaction.merchant.name))];
}

// The filters that may give a number's rows, from the simplest to the narrowest.
function* candidatesFor(view: HouseholdView, place: Place, rows: RowFilters): Generator<RowFilters> {
  const { kind, ...plain } = { ...(rows.property ? daysOf(place.when) : filtersAround(place)), ...rows };
  const own = place.around.class as RowFilters["kind"];
  for (const byName of bySearch(view, place, plain)) {
    // The filters without `kind` are tried first, so a receipt says "without one-offs" only if there are some.
    if (!own && kind !== "one_off") yield byName;
    if (own ?? kind) yield { ...byName, kind: own ?? kind };
  }
}

function* bySearch(view: HouseholdView, { call }: Place, filters: RowFilters): Generator<RowFilters> {
  if (!call.found) return yield filters;
  const { tag: _, ...untagged } = filters;
  const found = filtered(view, untagged).filter(({ transaction }) => call.found?.has(transaction.id));
  const [merchant, ...others] = found.length > 0 ? merchantsOf(found) : (call.merchants ?? []);
  if (!call.merchants || filters.merchant) yield filters;
  else if (merchant && others.length === 0) yield { ...filters, merchant };
  else yield { ...filters, merchant_contains: String(call.args.merchant_contains) };
  // A pseudonym may have found its rows by the bank's text, or by several names.
  const ids = [...new Set(found.map(({ transaction }) => transaction.id))];
  if (ids.length > 0 && ids.length <= MOST_IDS) yield { ...untagged, ids };
}

function filtersAround(place: Place): RowFilters {
  const { around, when } = place;
  const category = categoryOf(place);
  const sizes = ["amount_min", "amount_max"].filter((key) => typeof around[key] === "number");
  const copied = [...COPIED.filter((key) => isText(around[key])), ...sizes].map((key) => [key, around[key]]);
  return { ...daysOf(when), ...(category && { category: [category] }), ...Object.fromEntries(copied) };
}

function daysOf({ from, to, months }: When): RowFilters {
  if (months) return { month: months };
  if (from && to && monthOf(from) === monthOf(to) && isWholeMonths(from, to)) return { month: [monthOf(from)] };
  return { ...(from && { date_from: from }), ...(to && { date_to: to }) };
}
