import { tax } from "../../base/messages/en/tax.ts";
import { type Code, Message } from "../../base/messages/message.ts";

/** A sentence of a result: a message, or prose from a country's table of rules. */
export type Note = Message | string;

type NameAfter<Prefix extends string, Each = Code> = Each extends `${Prefix}${infer Name}` ? Name : never;

/** The tax messages whose code has a prefix, by the rest of their code. Each is made once, so a `Set` holds it once. */
export function messagesUnder<Prefix extends string>(prefix: Prefix, values?: object) {
  const codes = (Object.keys(tax) as Code[]).filter((code) => code.startsWith(prefix));
  const named = codes.map((code) => [code.slice(prefix.length), new Message(code, values)]);
  return Object.fromEntries(named) as Record<NameAfter<Prefix>, Message>;
}

/** The notes that a tax result may carry in any country, by name. */
export const TAX_NOTES = messagesUnder("tax_note.");
