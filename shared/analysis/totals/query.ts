import { REFUND } from "../../base/categories/tree.ts";
import { groupBy } from "../../base/collections/group.ts";
import type { Period } from "../../base/dates/periods.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { Searches } from "../../view/household/lens.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { activeAmong } from "../scope/active-accounts.ts";
import { accountsIn, entriesIn, isBooked, perCurrency, type Scope } from "../scope/scope.ts";
import { type Criteria, matching } from "../scope/search.ts";
import { type Listing, type NameGrouping, totalsByName } from "./by-name.ts";
import { totalsByTime } from "./by-time.ts";
import { type Against, comparisonOf } from "./comparison.ts";
import { figuresOf, lineOf, type Reckoning, totalOf } from "./figures.ts";
import { knowledgeOf } from "./knowledge.ts";
import { isTimeGrouping, spansOf, type TimeGrouping } from "./spans.ts";

/** A question about totals. */
export interface Query extends Omit<Listing, "grouping"> {
  naming: Listing["naming"] & Searches;
  scope: Scope;
  criteria: Omit<Criteria, "flow">;
  period: Period;
  against?: Against;
  grouping?: NameGrouping | TimeGrouping;
}

const UNKNOWN = { total: null, count: null, average: null };

/** The flow that a question means when it names none: spending, unless its filters point elsewhere. */
export function impliedFlow({ category, direction }: Criteria): Reckoning["flow"] {
  const isIn = (group: string) => category?.split(".")[0] === group;
  if (isIn("income") && category !== REFUND) return "income";
  return isIn("transfer") || direction === "in" ? "all" : "spending";
}

/** Answers a question in each currency, and says which days the answer rests on. */
export function runQuery(view: HouseholdView, query: Query) {
  const { scope, criteria, period, against, grouping, flow, naming } = query;
  const knowledge = knowledgeOf(view, accountsNeeded(view, query));
  const comparison = against ? comparisonOf(period, against, knowledge.until, view.today) : null;
  const spans = isTimeGrouping(grouping) ? spansOf(view, grouping, period) : [];
  const matchesIn = (days: Period) => matching(entriesIn(view, scope, days), criteria, naming);
  const isInFlow = (entry: Entry) => flow === "all" || entry.flow === flow;
  const isCounted = (entry: Entry) => isInFlow(entry) && isBooked(entry);

  const matches = matchesIn(period);
  const compared = comparison ? matchesIn(comparison.period).filter(isCounted) : [];
  // "Nothing spent at this merchant" would mislead if it was paid by transfer.
  const isSearch = Object.values(criteria).some((value) => value !== undefined);
  const isKnown = matches.length > 0 || knowledge.isAnyKnown(period);
  const isComparable =
    comparison !== null && isKnown && (compared.length > 0 || knowledge.isAnyKnown(comparison.period));

  const breakdown = (entries: Entry[], others: Entry[] | null) => {
    if (grouping === undefined) return {};
    if (!isTimeGrouping(grouping)) return totalsByName(view, entries, others, { ...query, grouping });
    return totalsByTime(entries, others, { ...query, spans, today: view.today, knowledge, comparison });
  };
  const totals = perCurrency(view, matches.concat(compared), ([first]) => {
    const own = matches.filter(({ currency }) => currency === first?.currency);
    const entries = own.filter(isCounted);
    const others = isComparable ? compared.filter(({ currency }) => currency === first?.currency) : null;
    const pending = own.filter((entry) => isInFlow(entry) && !isBooked(entry));
    return {
      ...(isKnown ? lineOf(entries, others, query) : UNKNOWN),
      ...breakdown(entries, others),
      pending_total: totalOf(pending, flow),
      not_counted: isSearch ? byFlow(own.filter((entry) => !isInFlow(entry) && isBooked(entry))) : [],
    };
  });
  return { totals, knowledge, comparison, isKnown, isComparable, hasSpans: spans.length > 0 };
}

// A savings account's missing statement changes neither income nor spending.
function accountsNeeded(view: HouseholdView, { scope, flow }: Query) {
  const accounts = accountsIn(view, scope);
  const active = activeAmong(view, accounts);
  return (flow === "spending" || flow === "income") && active.length > 0 ? active : accounts;
}

function byFlow(entries: Entry[]) {
  return [...groupBy(entries, ({ flow }) => flow)].map(([flow, own]) => ({ flow, ...figuresOf(own, flow) }));
}
