import { z } from "zod";
import { assign } from "../../view/decisions/assign.ts";
import { categorize } from "../../view/decisions/categorize.ts";
import { split } from "../../view/decisions/split.ts";
import { retag, setNote } from "../../view/decisions/tags-and-notes.ts";
import { linkTransfer, unlinkTransfer } from "../../view/decisions/transfer-links.ts";
import { undoably, undoChange, undoRecord } from "../../view/decisions/undo.ts";
import { defineAction } from "../define-action.ts";
import { transactionId as id, recordOf } from "./lines.ts";

const tags = z.array(z.string()).optional();

/** Decisions about a transaction. Each result has an `undo`, which `undo_transaction_change` takes. */
export const changeActions = {
  categorize_transaction: defineAction({
    input: z.strictObject({
      id,
      category: z.string().nullable().describe("A category's id, or its last part alone"),
      only: z.boolean().optional().describe("Change this row alone"),
    }),
    run: ({ id, category, only }, { services }) =>
      undoably(services, [id], async () => {
        const { transaction, teaches, changed } = await categorize(services, id, category, { only });
        return { transaction: recordOf(transaction), teaches, changed: changed.length };
      }),
  }),

  split_transaction: defineAction({
    input: z.strictObject({
      id,
      parts: z
        .array(z.strictObject({ category: z.string(), amount: z.string().optional() }))
        .max(50)
        .nullable()
        .describe("CATEGORY=AMOUNT; one part may leave out its amount and take the rest"),
    }),
    run: ({ id, parts }, { services }) =>
      undoably(services, [id], async () => ({ transaction: recordOf(await split(services, id, parts)) })),
  }),

  tag_transaction: defineAction({
    input: z.strictObject({ id, add: tags, remove: tags }),
    run: ({ id, ...edit }, { services }) =>
      undoably(services, [id], async () => ({ tags: await retag(services, id, edit) })),
  }),

  note_transaction: defineAction({
    input: z.strictObject({ id, note: z.string() }),
    run: ({ id, note }, { services }) =>
      undoably(services, [id], async () => ({ note: await setNote(services, id, note) })),
  }),

  attribute_transaction: defineAction({
    input: z.strictObject({ id, member: z.string().nullable().default(null).describe("A member's id, or joint") }),
    run: ({ id, member }, { services }) =>
      undoably(services, [id], async () => ({ member: await assign(services, id, member) })),
  }),

  decide_transfer: defineAction({
    input: z.strictObject({
      id,
      other: id.optional().describe("The other row's id; not needed to part a linked pair"),
      linked: z.boolean(),
    }),
    run: ({ id, other, linked }, { services }) =>
      undoably(services, [id, other ?? id], async () => {
        const pair = await (linked ? linkTransfer(services, id, other ?? id) : unlinkTransfer(services, id, other));
        return { out: recordOf(pair.debit), in: recordOf(pair.credit) };
      }),
  }),

  undo_transaction_change: defineAction({
    input: undoRecord,
    run: (record, { services }) => undoChange(services, record).then(() => ({})),
  }),
};
