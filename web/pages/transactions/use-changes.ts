import { useRef, useState } from "react";
import type { ActionArguments } from "../../../functions/api-types.ts";
import { act } from "../../api/queries.ts";
import { categoryLabel } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";

/** A change that was made: what to say of it, and what takes it back. */
export interface Change {
  message: string;
  undo: ActionArguments<"undo_transaction_change">;
}

/** Waits for an action, and pairs its `undo` with the message that tells the user what was done. */
export async function saying(message: string, outcome: Promise<Pick<Change, "undo">>): Promise<Change> {
  return { message, undo: (await outcome).undo };
}

/** Gives a transaction a category, and says how many rows that changed. */
export async function fileUnder(id: number, category: string, only: boolean): Promise<Change> {
  const { undo, changed, teaches } = await act("categorize_transaction", { id, category, only });
  return { undo, message: t("transactions.filed", { category: categoryLabel(category), changed, teaches }) };
}

/** Says whether two transactions are one transfer. */
export function decideTransfer(id: number, other: number, linked: boolean): Promise<Change> {
  return saying(t("transactions.transfer.decided", { linked }), act("decide_transfer", { id, other, linked }));
}

export type Changes = ReturnType<typeof useChanges>;

/** Makes changes one after another, and keeps them so that they can be undone from the last to the first. */
export function useChanges() {
  const made = useRef<Change[]>([]);
  const [waiting, setWaiting] = useState(0);
  const queue = useRef<Promise<unknown>>(undefined);
  const inTurn = (work: () => Promise<void>): Promise<void> => {
    setWaiting((count) => count + 1);
    const turn = Promise.resolve(queue.current)
      .then(work)
      .finally(() => setWaiting((count) => count - 1));
    queue.current = turn.catch(() => {});
    return turn;
  };
  return {
    last: made.current.at(-1),
    isBusy: waiting > 0,
    make: (change: () => Promise<Change>) => inTurn(async () => void made.current.push(await change())),
    undo: () =>
      inTurn(async () => {
        const last = made.current.at(-1);
        if (last) await act("undo_transaction_change", last.undo);
        made.current.pop();
      }),
    forget: () => void made.current.splice(0),
    /** The last change, once all that are under way are done. */
    lastOfAll: async () => {
      await queue.current;
      return made.current.at(-1);
    },
  };
}
