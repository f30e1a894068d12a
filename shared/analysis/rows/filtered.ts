import { isUnder } from "../../base/categories/tree.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { type IsoDate, type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { fold } from "../../base/text/words.ts";
import type { Entry, Flow } from "../../view/household/entries.ts";
import type { EntryTest } from "../../view/household/lens.ts";
import { ownerLens } from "../../view/household/owner-lens.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { isOneOff } from "../scope/flows.ts";
import { entriesIn, type Scope } from "../scope/scope.ts";
import { matching } from "../scope/search.ts";
import { searchFor } from "../scope/text-search.ts";
import { classOf, type PAYMENT_CLASSES } from "../spending/reviews/spike.ts";
import { entriesBehind, type PropertyFigure } from "../tax/rental/figures.ts";

/** What the owner can narrow the transactions to, in real names. An entry must pass all that are given. */
export interface RowFilters extends Scope {
  q?: string;
  merchant?: string;
  merchant_contains?: string;
  category?: string[];
  month?: IsoMonth[];
  date_from?: IsoDate;
  date_to?: IsoDate;
  flow?: Flow | "net";
  kind?: (typeof PAYMENT_CLASSES)[number] | "routine";
  event?: string;
  property?: string;
  figure?: PropertyFigure;
  currency?: string;
  ids?: number[];
  tag?: string;
  direction?: "in" | "out";
  amount_min?: number;
  amount_max?: number;
}

/** A scope as the owner typed it, with its account and members looked up. It throws if one does not exist. */
export function scopeOf(view: HouseholdView, { account, owner, member, purpose }: Scope): Scope {
  const { findAccount, findMember } = ownerLens(view);
  const found = (name: string | undefined, find: (name: string) => string) => (name === undefined ? name : find(name));
  return {
    account: found(account, findAccount),
    owner: found(owner, findMember),
    member: found(member, findMember),
    purpose,
  };
}

/** The entries that pass the filters, oldest first. */
export function filtered(view: HouseholdView, filters: RowFilters): Entry[] {
  const { date_from: from, date_to: to, amount_min: minSize, amount_max: maxSize, tag, direction, flow } = filters;
  if (from && to && from > to) throw userError("bad_arguments.filter_days");
  if ((minSize ?? 0) > (maxSize ?? Number.POSITIVE_INFINITY)) throw userError("bad_arguments.filter_amounts");
  const inScope = entriesIn(view, scopeOf(view, filters), { from, to });
  const narrowed = testsOf(view, filters).reduce((entries, passes) => entries.filter(passes), inScope);
  const criteria = { tag, direction, minSize, maxSize, flow: flow === "net" ? undefined : flow };
  return matching(narrowed, criteria, ownerLens(view));
}

// Cheapest first, so that the text is read only of the rows that the rest lets through.
function testsOf(view: HouseholdView, filters: RowFilters): EntryTest[] {
  const { q, merchant, merchant_contains, category, month, flow, kind, event, property, currency, ids } = filters;
  const wantedIds = new Set(ids);
  const ofProperty = property !== undefined && entriesBehind(view, property, filters.figure ?? "net");
  const categories = category?.map(ownerLens(view).findCategory);
  const isFiled = memoize((own: string) => categories?.some((each) => isUnder(own, each)) ?? true);
  const isInMonths = memoize((date: string) => month?.includes(monthOf(date)) ?? true);
  const part = fold(merchant_contains ?? "");
  const hasPart = memoize((name: string) => fold(name).includes(part));
  const isFound = searchFor(view, q ?? "");
  const tests: (EntryTest | false)[] = [
    ids !== undefined && ((entry) => wantedIds.has(entry.transaction.id)),
    ofProperty && ((entry) => ofProperty.has(entry)),
    month !== undefined && ((entry) => isInMonths(entry.date)),
    category !== undefined && ((entry) => isFiled(entry.category)),
    merchant !== undefined && ((entry) => entry.transaction.merchant.name === merchant),
    part !== "" && ((entry) => hasPart(entry.transaction.merchant.name)),
    event !== undefined && ((entry) => entry.transaction.event === event),
    currency !== undefined && ((entry) => entry.currency === currency),
    flow === "net" && ((entry) => entry.flow === "income" || entry.flow === "spending"),
    kind === "routine" && ((entry) => !isOneOff(entry)),
    kind !== undefined && kind !== "routine" && ((entry) => classOf(view, entry, monthOf(entry.date)) === kind),
    q !== undefined && ((entry) => isFound(entry.transaction, entry.originalMinor)),
  ];
  return tests.filter((test) => test !== false);
}
