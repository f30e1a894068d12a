import { GROUPS } from "../base/categories/tree.ts";
import { UserError } from "../base/errors/user-error.ts";
import { type Message, message } from "../base/messages/message.ts";
import type { Meaning, Meanings } from "./meanings.ts";
import type { Listed, Names } from "./names.ts";

// The sorts of thing for which a model is told where their pseudonyms go.
const SORTS = ["member", "account", "category", "tag", "event", "merchant", "contract", "liability", "goal"] as const;

/** The one member, account, category or item that a model's argument means. */
export function findMeant(type: Listed, reference: string, names: Names, meanings: Meanings): string {
  const list = names.lists[type];
  const exact = list.real(reference);
  if (exact !== undefined) return exact;

  const given = meanings.in(reference);
  const [first, ...others] = given.map((meaning) => meaning.keysOf(type)).filter((keys) => keys.length > 0);
  const [only, ...rivals] = first?.filter((key) => others.every((keys) => keys.includes(key))) ?? [];
  if (only !== undefined && rivals.length === 0) return only;
  const refusal = (said: Message) => new UserError(said, `unknown_${type}`);
  if (first) {
    const choices = [...new Set(only === undefined ? [first, ...others].flat() : [only, ...rivals])].map(list.shown);
    throw refusal(message("pseudonym.ambiguous", { type, choices: choices.join(", ") }));
  }
  // A real name fails exactly as a made-up one does, or the error would confirm a guess.
  const choices = type === "category" ? GROUPS : list.allShown;
  const place = { hasPlace: given.length > 0, place: given[0] ? whereItGoes(given[0]) : "" };
  throw refusal(message("pseudonym.unknown", { type, ...place, count: choices.length, choices: choices.join(", ") }));
}

/** Tells a model in which argument a pseudonym applies. */
export function whereItGoes(meaning: Meaning): Message {
  const sort = SORTS.find((type) => meaning.keysOf(type).length > 0);
  return message(`pseudonym.${sort ?? (meaning.isOwn ? "other" : "outsider")}`);
}
