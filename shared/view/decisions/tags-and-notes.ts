import { UserError } from "../../base/errors/user-error.ts";
import { oneLine } from "../../base/text/words.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Services } from "../household/load.ts";
import { requireTransaction } from "./lookup.ts";
import { decisionOn, storeDecision } from "./store.ts";

const LONGEST_NOTE = 1000;

/** A tag as it is stored: one lower-case word. */
export function parseTag(text: string): string {
  const tag = text.trim().normalize("NFC").toLowerCase();
  if (/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,59}$/u.test(tag)) return tag;
  throw new UserError("bad_tag", `"${text}" cannot be a tag. Use up to 60 letters, digits, - and _, as in one_off.`);
}

/** Adds tags to a transaction and takes others off it. Gives the tags that the user has now put on it. */
export function retag(
  services: Services,
  id: number | string,
  { add = [], remove = [] }: { add?: string[]; remove?: string[] },
): Promise<string[]> {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    const transaction = requireTransaction(view, id);
    const tags = new Set([...(decisionOn(view, transaction.id)?.tags ?? []), ...add.map(parseTag)]);
    for (const tag of new Set(remove.map(parseTag))) {
      if (tags.delete(tag)) continue;
      const present = tags.size > 0 ? `Its tags are ${[...tags].join(", ")}.` : "It has none.";
      throw new UserError("unknown_tag", `Transaction ${id} has no tag "${tag}". ${present}`);
    }
    const result = [...tags];
    return { statements: storeDecision(services.db, transaction.id, { tags: tags.size > 0 ? result : null }), result };
  });
}

/** Sets a transaction's note; null or an empty text removes it. Gives the note as stored. */
export function setNote(services: Services, id: number | string, text: string | null): Promise<string | null> {
  return writeLedger(services.db, async () => {
    const transaction = requireTransaction(await services.view(), id);
    const note = oneLine(text ?? "") || null;
    if (note && note.length > LONGEST_NOTE) {
      throw new UserError("bad_note", `The note has ${note.length} characters. Shorten it to ${LONGEST_NOTE}.`);
    }
    return { statements: storeDecision(services.db, transaction.id, { note }), result: note };
  });
}
