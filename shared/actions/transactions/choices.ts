import { z } from "zod";
import { searchFor } from "../../analysis/scope/text-search.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { LONGEST_HOLD_DAYS } from "../../ledger/store/feeds/feed.ts";
import { MOST_DAYS_APART } from "../../ledger/store/matching/habits.ts";
import { textComparer } from "../../ledger/store/matching/likeness.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { requireTransaction } from "../../view/decisions/lookup.ts";
import { requireHidden } from "../../view/decisions/remove.ts";
import { possiblePartners } from "../../view/decisions/transfer-links.ts";
import { defineAction } from "../define-action.ts";
import { transactionLine } from "./lines.ts";

const SHOWN = 8;
const search = z.strictObject({ id: z.int(), q: z.string().max(500).default("") });

/** What the pages offer to choose from, when the user changes a transaction. */
export const choiceActions = {
  list_tags: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const tags = new Set<string>();
      for (const transaction of (await services.view()).transactions) for (const tag of transaction.tags) tags.add(tag);
      return [...tags].sort();
    },
  }),

  list_transfer_partners: defineAction({
    input: search,
    async run({ id, q }, { services }) {
      const view = await services.view();
      const isFound = searchFor(view, q);
      const partners = possiblePartners(view, requireTransaction(view, id)).filter((row) => isFound(row));
      return partners.slice(0, SHOWN).map(transactionLine);
    },
  }),

  list_possible_twins: defineAction({
    input: search,
    async run({ id, q }, { services }) {
      const view = await services.view();
      const [{ date, accountId, amountMinor, description }] = requireHidden(view, [id]) as [Transaction];
      const days = { from: addDays(date, -MOST_DAYS_APART), to: addDays(date, LONGEST_HOLD_DAYS) };
      const [isFound, { likeness }] = [searchFor(view, q), textComparer()];
      const rank = (row: Transaction) =>
        likeness(row.description, description) + Number(row.amountMinor === amountMinor);
      return within(view.transactions, days)
        .filter((row) => row.accountId === accountId && row.amountMinor * amountMinor > 0 && isFound(row))
        .sort((a, b) => rank(b) - rank(a))
        .slice(0, SHOWN)
        .map(transactionLine);
    },
  }),
};
