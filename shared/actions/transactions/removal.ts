import { z } from "zod";
import { searchFor } from "../../analysis/scope/text-search.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { LONGEST_HOLD_DAYS } from "../../ledger/store/feeds/feed.ts";
import { MOST_DAYS_APART } from "../../ledger/store/matching/habits.ts";
import { textComparer } from "../../ledger/store/matching/likeness.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import {
  hiddenTransactions,
  isDropped,
  moveEdits,
  removeTransactions,
  requireHidden,
  restoreTransactions,
} from "../../view/decisions/remove.ts";
import { defineAction } from "../define-action.ts";
import { transactionLine } from "./lines.ts";

const someIds = z.strictObject({ ids: z.array(z.int()).min(1) });
const TWINS_SHOWN = 8;

/** Removing transactions and bringing them back. Each is the other's undo. */
export const removalActions = {
  remove_transactions: defineAction({
    input: someIds,
    run: ({ ids }, { services }) => removeTransactions(services, ids).then(() => ({})),
  }),

  restore_transactions: defineAction({
    input: someIds,
    run: ({ ids }, { services }) => restoreTransactions(services, ids).then(() => ({})),
  }),

  list_removed_transactions: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const view = await services.view();
      const lines = hiddenTransactions(view).map((row) => ({ ...transactionLine(row), dropped: isDropped(view, row) }));
      return lines.reverse();
    },
  }),

  list_possible_twins: defineAction({
    input: z.strictObject({ id: z.int(), q: z.string().max(500).default("") }),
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
        .slice(0, TWINS_SHOWN)
        .map(transactionLine);
    },
  }),

  move_transaction_edits: defineAction({
    input: z.strictObject({ from: z.int(), to: z.int() }),
    run: ({ from, to }, { services }) => moveEdits(services, from, to).then(() => ({})),
  }),
};
