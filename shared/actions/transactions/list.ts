import { z } from "zod";
import { filtered } from "../../analysis/rows/filtered.ts";
import { perCurrency } from "../../analysis/scope/scope.ts";
import { ORDERS, sorted, totalsOfMatches } from "../../analysis/scope/search.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { toMajor } from "../../base/money/amount.ts";
import { countTransactions } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineAction } from "../define-action.ts";
import { type Filters, filterSchema } from "./filters.ts";
import { entryLine } from "./lines.ts";

type Search = { filters: Filters; sort: (typeof ORDERS)[number] };

// Scrolling asks for page after page of one search, so the last one is kept for as long as its view.
const latestIn = oncePer((_: HouseholdView): { key?: string; found?: ReturnType<typeof find> } => ({}));

export const listActions = {
  list_transactions: defineAction({
    input: z.strictObject({
      filters: filterSchema.default({}),
      sort: z.enum(ORDERS).default("newest"),
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(500).default(100),
    }),
    async run({ offset, limit, ...search }, { services }) {
      const view = await services.view();
      const [latest, key] = [latestIn(view), JSON.stringify(search)];
      const found = (latest.key === key && latest.found) || find(view, search);
      Object.assign(latest, { key, found });
      const { entries, count, totals } = found;
      return { count, totals, line_count: entries.length, lines: entries.slice(offset, offset + limit).map(entryLine) };
    },
  }),

  list_tags: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const tags = new Set<string>();
      for (const transaction of (await services.view()).transactions) for (const tag of transaction.tags) tags.add(tag);
      return [...tags].sort();
    },
  }),
};

function find(view: HouseholdView, { filters, sort }: Search) {
  const matches = filtered(view, filters);
  const { other_currencies, restsOnRates: _, ...main } = perCurrency(view, matches, totalsOfMatches);
  return {
    entries: sorted(matches, sort),
    count: countTransactions(matches),
    totals: [main, ...other_currencies].map(({ currency, total, money_in, money_out, pending_total }) => ({
      currency,
      total: toMajor(total, currency),
      /** The total as reports give spending and saving: positive when money went out. */
      net_out: toMajor(-total, currency),
      money_in: toMajor(money_in, currency),
      money_out: toMajor(-money_out, currency),
      pending: toMajor(pending_total, currency),
    })),
  };
}
