import { z } from "zod";
import { UserError } from "../../base/errors/user-error.ts";
import { assign } from "../../view/decisions/assign.ts";
import { categorize } from "../../view/decisions/categorize.ts";
import { split } from "../../view/decisions/split.ts";
import { retag, setNote } from "../../view/decisions/tags-and-notes.ts";
import { linkTransfer, unlinkTransfer } from "../../view/decisions/transfer-links.ts";
import { undoably, undoChange, undoRecord } from "../../view/decisions/undo.ts";
import type { Services } from "../../view/household/load.ts";
import { defineAction } from "../define-action.ts";

const id = z.int();
const tags = z.array(z.string()).optional();

/** Each of these gives an `undo`, which `undo_transaction_change` takes. */
export const changeActions = {
  categorize_transaction: defineAction({
    input: z.strictObject({ id, category: z.string().nullable(), only: z.boolean().default(false) }),
    async run({ id, category, only }, { services }) {
      const { result, undo } = await undoably(services, [id], () => categorize(services, id, category, { only }));
      return { undo, changed: result.changed.length, teaches: result.teaches };
    },
  }),

  split_transaction: defineAction({
    input: z.strictObject({
      id,
      parts: z
        .array(z.strictObject({ category: z.string(), amount: z.string().optional() }))
        .max(50)
        .nullable(),
    }),
    run: ({ id, parts }, { services }) => change(services, [id], () => split(services, id, parts)),
  }),

  tag_transaction: defineAction({
    input: z.strictObject({ id, add: tags, remove: tags }),
    run: ({ id, ...edit }, { services }) => change(services, [id], () => retag(services, id, edit)),
  }),

  note_transaction: defineAction({
    input: z.strictObject({ id, note: z.string() }),
    run: ({ id, note }, { services }) => change(services, [id], () => setNote(services, id, note)),
  }),

  attribute_transaction: defineAction({
    input: z.strictObject({ id, member: z.string().nullable() }),
    run: ({ id, member }, { services }) => change(services, [id], () => assign(services, id, member)),
  }),

  decide_transfer: defineAction({
    input: z.strictObject({ id, other: id, linked: z.boolean() }),
    run: ({ id, other, linked }, { services }) =>
      change(services, [id, other], () => (linked ? linkTransfer : unlinkTransfer)(services, id, other)),
  }),

  undo_transaction_change: defineAction({
    input: undoRecord,
    run: (record, { services }) => undoChange(services, record).then(() => ({})),
  }),
};

async function change(services: Services, ids: number[], write: () => Promise<unknown>) {
  const { undo } = await undoably(services, ids, write).catch((error) => {
    if (!(error instanceof UserError) || error.code === "unknown_transaction") throw error;
    // The page shows no ids, so a refusal cannot name a row by one.
    const message = error.message.replace(/\b([Tt])ransaction \d+/g, "$1he transaction");
    throw new UserError(error.code, message.replace(/linked to \d+/, "linked to another"));
  });
  return { undo };
}
