import { z } from "zod";
import {
  hiddenTransactions,
  isDropped,
  moveEdits,
  removeTransactions,
  restoreTransactions,
} from "../../view/decisions/remove.ts";
import { defineAction } from "../define-action.ts";
import { recordOf, transactionId, transactionLine } from "./lines.ts";

const someIds = z.strictObject({ ids: z.array(transactionId).min(1).describe("Their ids") });

/** Removing transactions and bringing them back. Each is the other's undo. */
export const removalActions = {
  remove_transactions: defineAction({
    input: someIds,
    run: async ({ ids }, { services }) => (await removeTransactions(services, ids)).map(recordOf),
  }),

  restore_transactions: defineAction({
    input: someIds,
    run: async ({ ids }, { services }) => (await restoreTransactions(services, ids)).map(recordOf),
  }),

  list_removed_transactions: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const view = await services.view();
      const lines = hiddenTransactions(view).map((row) => ({ ...transactionLine(row), dropped: isDropped(view, row) }));
      return lines.reverse();
    },
  }),

  move_transaction_edits: defineAction({
    input: z.strictObject({ from: transactionId, to: transactionId }),
    run: async ({ from, to }, { services }) => recordOf(await moveEdits(services, from, to)),
  }),
};
