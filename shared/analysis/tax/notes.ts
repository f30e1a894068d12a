import { type Message, messagesUnder } from "../../base/messages/message.ts";

/** A sentence of a result: a message, or prose from a country's table of rules. */
export type Note = Message | string;

/** The notes that a tax result may carry in any country, by name. */
export const TAX_NOTES = messagesUnder("tax_note");
