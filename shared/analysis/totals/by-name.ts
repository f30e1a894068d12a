import { groupOf } from "../../base/categories/tree.ts";
import { compareText } from "../../base/collections/group.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { percentOf } from "../../base/money/amount.ts";
import { attributorOf } from "../../view/household/attribution.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { figuresOf, lineOf, measured, type Reckoning } from "./figures.ts";

export const NAME_GROUPINGS = ["category", "group", "merchant", "account", "member", "tag"] as const;
export type NameGrouping = (typeof NAME_GROUPINGS)[number];

export const SORTS = ["largest", "increase", "decrease", "name"] as const;

/** How the caller reads each kind of name: real for the owner, a pseudonym for a model. */
type Naming = Record<Exclude<NameGrouping, "group">, (name: string) => string>;

/** How to group, order and cut a list. */
export interface Listing extends Reckoning {
  grouping: NameGrouping;
  sort: (typeof SORTS)[number];
  limit: number;
  naming: Naming;
}

type Name = string | null;
type Line = ReturnType<typeof lineOf>;

/** The leading groups, and the rest in one line. Names that read alike to the caller are one group. */
export function totalsByName(view: HouseholdView, entries: Entry[], others: Entry[] | null, listing: Listing) {
  const { grouping, flow, measure, limit } = listing;
  const groups = groupsOf(view, entries, others ?? [], listing);
  const whole = figuresOf(entries, flow);
  const withShare = (line: Line) => ({
    ...line,
    share_pct: measure === "count" ? percentOf(line.count, whole.count) : percentOf(line.total, whole.total),
  });
  const ranked = groups
    .map((group) => ({ ...group, line: lineOf(group.entries, others && group.others, listing) }))
    .sort((a, b) => rankOf(b.line, listing) - rankOf(a.line, listing) || compareText(a.shown, b.shown));
  const rest = ranked.slice(limit);
  // An entry with two tags may be in two of these groups, and must count once.
  const inRest = (all: Entry[], side: "entries" | "others") => {
    const held = new Set(rest.flatMap((group) => group[side]));
    return all.filter((entry) => held.has(entry));
  };
  const restLine = () => lineOf(inRest(entries, "entries"), others && inRest(others, "others"), listing);
  return {
    groups: ranked.slice(0, limit).map(({ name, line }) => ({ [grouping]: name, ...withShare(line) })),
    rest: rest.length > 0 ? { groups: rest.length, ...withShare(restLine()) } : undefined,
  };
}

function groupsOf(view: HouseholdView, entries: Entry[], others: Entry[], { grouping, naming }: Listing) {
  const namesOf = namerOf(view, grouping);
  const groups = new Map<string, { name: Name; shown: string; entries: Entry[]; others: Entry[] }>();
  const groupFor = memoize((name: Name) => {
    const shown = name === null || grouping === "group" ? (name ?? "") : naming[grouping](name);
    const group = groups.get(shown) ?? { name, shown, entries: [], others: [] };
    groups.set(shown, group);
    return group;
  });
  for (const entry of entries) for (const name of namesOf(entry)) groupFor(name).entries.push(entry);
  for (const entry of others) for (const name of namesOf(entry)) groupFor(name).others.push(entry);
  return [...groups.values()];
}

function namerOf(view: HouseholdView, grouping: NameGrouping): (entry: Entry) => Iterable<Name> {
  const attribute = attributorOf(view);
  const namers: Record<NameGrouping, (entry: Entry) => Iterable<Name>> = {
    category: ({ category }) => [category],
    group: ({ category }) => [groupOf(category)],
    merchant: ({ transaction }) => [transaction.merchant.name],
    account: ({ transaction }) => [transaction.account.name],
    member: ({ transaction }) => [attribute(transaction).member],
    tag: ({ transaction: { tags } }) => (tags.length > 0 ? new Set(tags) : [null]),
  };
  return namers[grouping];
}

function rankOf(line: Line, { sort, measure }: Listing): number {
  const value = measured(line, measure) ?? 0;
  if (sort === "name") return 0;
  if (sort === "largest" || !line.compared) return Math.abs(value);
  const change = value - (measured(line.compared, measure) ?? 0);
  return sort === "increase" ? change : -change;
}
