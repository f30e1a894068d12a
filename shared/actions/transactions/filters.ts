import { z } from "zod";
import { isUnder } from "../../categories/tree.ts";
import { memoize } from "../../collections/memoize.ts";
import { monthOf } from "../../dates/dates.ts";
import { UserError } from "../../errors/user-error.ts";
import { type Entry, FLOWS } from "../../household/entries.ts";
import type { HouseholdView } from "../../household/view.ts";
import { ownerLens } from "../../privacy/owner-lens.ts";
import { entriesBehind, PROPERTY_FIGURES } from "../../rental/figures.ts";
import { isOneOff } from "../../reports/flows.ts";
import { entriesIn, type Scope } from "../../reports/scope.ts";
import { matching } from "../../reports/search.ts";
import { searchFor } from "../../reports/text-search.ts";
import { classOf, PAYMENT_CLASSES } from "../../reviews/spike.ts";
import { scopeArguments } from "../../tools/arguments.ts";
import { currencyCode, isoDate, isoMonth } from "../../tools/fields.ts";
import { searchArguments } from "../../tools/parts/search-arguments.ts";
import { resolve } from "../../tools/present.ts";

const { tag, direction, amount_min, amount_max } = searchArguments;
const scope = z.object(scopeArguments);

/** The filters of the transactions page. An entry must pass all that are given. */
export const filterSchema = z
  .strictObject({
    ...scopeArguments,
    q: z.string().max(500),
    merchant: z.string(),
    category: z.array(z.string()),
    month: z.array(isoMonth),
    date_from: isoDate,
    date_to: isoDate,
    flow: z.enum([...FLOWS, "net"]),
    kind: z.enum([...PAYMENT_CLASSES, "routine"]),
    event: z.string(),
    property: z.string(),
    figure: z.enum(PROPERTY_FIGURES),
    currency: currencyCode,
    ids: z.array(z.int()),
    tag,
    direction,
    amount_min,
    amount_max,
  })
  .partial();

export type Filters = z.infer<typeof filterSchema>;

/** The scope that some arguments name, read as a tool would read it. */
export function scopeOf(view: HouseholdView, { account, owner, member, purpose }: Scope): Scope {
  return resolve(scope, { account, owner, member, purpose }, ownerLens(view)) as Scope;
}

/** The entries that pass the filters, oldest first. */
export function filtered(view: HouseholdView, filters: Filters): Entry[] {
  const { date_from: from, date_to: to, amount_min: minSize, amount_max: maxSize, tag, direction, flow } = filters;
  if (from && to && from > to) refuse("The first day is after the last. Change one of them.");
  if ((minSize ?? 0) > (maxSize ?? Number.POSITIVE_INFINITY)) {
    refuse("The smallest amount is more than the largest. Change one of them.");
  }
  const inScope = entriesIn(view, scopeOf(view, filters), { from, to });
  const narrowed = testsOf(view, filters).reduce((entries, passes) => entries.filter(passes), inScope);
  const criteria = { tag, direction, minSize, maxSize, flow: flow === "net" ? undefined : flow };
  return matching(narrowed, criteria, ownerLens(view));
}

type Test = (entry: Entry) => boolean;

// Cheapest first, so that the text is read only of the rows that the rest lets through.
function testsOf(
  view: HouseholdView,
  { q, merchant, category, month, flow, kind, event, property, figure = "net", currency, ids }: Filters,
): Test[] {
  const wantedIds = new Set(ids);
  const ofProperty = property !== undefined && entriesBehind(view, property, figure);
  const categories = category?.map(ownerLens(view).findCategory);
  const isFiled = memoize((own: string) => categories?.some((each) => isUnder(own, each)) ?? true);
  const isInMonths = memoize((date: string) => month?.includes(monthOf(date)) ?? true);
  const isFound = searchFor(view, q ?? "");
  const tests: (Test | false)[] = [
    ids !== undefined && ((entry) => wantedIds.has(entry.transaction.id)),
    ofProperty && ((entry) => ofProperty.has(entry)),
    month !== undefined && ((entry) => isInMonths(entry.date)),
    category !== undefined && ((entry) => isFiled(entry.category)),
    merchant !== undefined && ((entry) => entry.transaction.merchant.name === merchant),
    event !== undefined && ((entry) => entry.transaction.event === event),
    currency !== undefined && ((entry) => entry.currency === currency),
    flow === "net" && ((entry) => entry.flow === "income" || entry.flow === "spending"),
    kind === "routine" && ((entry) => !isOneOff(entry)),
    kind !== undefined && kind !== "routine" && ((entry) => classOf(view, entry, monthOf(entry.date)) === kind),
    q !== undefined && ((entry) => isFound(entry.transaction, entry.originalMinor)),
  ];
  return tests.filter((test) => test !== false);
}

function refuse(message: string): never {
  throw new UserError("bad_arguments", message);
}
