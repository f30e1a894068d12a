import { userError } from "../../base/errors/user-error.ts";
import { oneLine } from "../../base/text/words.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Services } from "../household/load.ts";
import type { Id } from "./lookup.ts";
import { requireTransaction } from "./lookup.ts";
import { decisionOn, storeDecision } from "./store.ts";

const LONGEST_NOTE = 1000;

/** A tag as it is stored: one lower-case word. */
export function parseTag(text: string): string {
  const tag = text.trim().normalize("NFC").toLowerCase();
  if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}$/u.test(tag)) return tag;
  throw userError("bad_tag.form", { text });
}

/** Adds tags to a transaction and takes others off it. Gives the tags that the user has now put on it. */
export function retag(services: Services, id: Id, { add = [], remove = [] }: { add?: string[]; remove?: string[] }) {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    const transaction = requireTransaction(view, id);
    const tags = new Set([...(decisionOn(view, transaction.id)?.tags ?? []), ...add.map(parseTag)]);
    for (const tag of new Set(remove.map(parseTag))) {
      if (tags.delete(tag)) continue;
      throw userError("unknown_tag.on_transaction", { id, tag, count: tags.size, tags: [...tags].join(", ") });
    }
    const result = [...tags];
    return { statements: storeDecision(services.db, transaction.id, { tags: tags.size > 0 ? result : null }), result };
  });
}

/** Sets a transaction's note; null or an empty text removes it. Gives the note as stored. */
export function setNote(services: Services, id: Id, text: string | null): Promise<string | null> {
  return writeLedger(services.db, async () => {
    const transaction = requireTransaction(await services.view(), id);
    const note = oneLine(text ?? "") || null;
    if (note && note.length > LONGEST_NOTE) {
      throw userError("bad_note.long", { length: note.length, most: LONGEST_NOTE });
    }
    return { statements: storeDecision(services.db, transaction.id, { note }), result: note };
  });
}
