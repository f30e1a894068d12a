import { groupOf } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { type Minor, percentOf } from "../../../base/money/amount.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { summariseFlows } from "../../scope/flows.ts";
import type { History } from "../averages/history.ts";

const MOST_SOURCES = 5;
const MOST_USES = 12;

/** One band of the money flow chart. `net` is the surplus or the deficit. Small categories share one band. */
interface Band {
  flow: "income" | "spending" | "net";
  categories: string[];
  amount: Minor;
}

/**
 * Where the income of some booked entries in one currency came from and went, with both sides equal. A category
 * whose refunds exceed its spending is a source.
 */
export function moneyFlowOf(history: History, months: IsoMonth[], level: "group" | "category") {
  const entries = months.flatMap((month) => history.sheet(month).entries);
  const totals = summariseFlows(entries);
  const bandsOf = (flow: "income" | "spending", keyOf: (entry: Entry) => string): Band[] => {
    const inFlow = entries.filter((entry) => entry.flow === flow);
    return [...groupBy(inFlow, keyOf)].map(([key, own]) => ({ flow, categories: [key], amount: totalOf(own) }));
  };
  const totalOf = (own: Entry[]) => sumBy(own, ({ amountMinor }) => amountMinor);
  const income = bandsOf("income", ({ category }) => category);
  // Refunds, money sent to people and uncategorised money are in groups whose names would mislead here.
  const isLeaf = (category: string) =>
    level === "category" || ["income", "transfer", "other"].includes(groupOf(category));
  const spending = bandsOf("spending", ({ category }) => (isLeaf(category) ? category : groupOf(category)));
  const net: Band[] = [{ flow: "net", categories: [], amount: -totals.net }];
  const side = (sign: number, most: number) => {
    const signed = (bands: Band[]) => bands.map((band) => ({ ...band, amount: sign * band.amount }));
    const bands = [income, spending, net].flatMap((each) => withSmallOnesJoined(signed(each), most));
    const whole = sumBy(bands, ({ amount }) => amount);
    return bands.map((band) => ({ ...band, share_pct: percentOf(band.amount, whole) }));
  };
  return { ...totals, sources: side(1, MOST_SOURCES), uses: side(-1, MOST_USES) };
}

function withSmallOnesJoined(bands: Band[], most: number): Band[] {
  const bySize = bands.filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);
  if (bySize.length <= most) return bySize;
  const small = bySize.splice(most - 1);
  const categories = small.flatMap((band) => band.categories);
  return [...bySize, { ...(small[0] as Band), categories, amount: sumBy(small, ({ amount }) => amount) }];
}
