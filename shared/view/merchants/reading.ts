import { splitWords, type Word } from "../../base/text/phrases.ts";
import { operationOfType } from "./bank-types.ts";
import { readFields } from "./fields.ts";
import { type Channel, stripPrefixes } from "./prefixes.ts";
import type { Operation } from "./recognition.ts";

/** A row's texts as words: the other party's name, the payment's purpose, and how it was paid. */
export interface Reading {
  direction: "in" | "out";
  /** The text that names the other party, to which the places of `name` refer. */
  party: string;
  /** Its words from the name on, without the bank's and the processor's prefixes. */
  name: readonly Word[];
  /** The words of the payment's purpose, when the bank keeps it apart from the name. */
  purpose: readonly Word[];
  /** All the words of the party, the purpose and the type. */
  texts: readonly (readonly Word[])[];
  channel: Channel | null;
  /** Whether the text has the fields of an American ACH entry, which only a firm can send. */
  isAch: boolean;
  tillMark: string | null;
  bankType: string;
  typeCode: Operation | null;
}

const REFUND_WORD =
  /\b(?:refund|reversal|rfnd|chargeback|(?:provisional|temporary|dispute|merchant|card|purchase|claim|courtesy|goodwill) credit|credit adj\w*|adjustment|returned (?:item|payment|check|dd)|tax ?(?:ref|rfd)\w*|\w*sttaxrfd|remboursement|rimborso|storno|retoure|\w*erstattung)\b/i;
const ACH_FIELD = /\b(?:ppd|ccd|indn|(?:web|co|orig) id|ach)\b/i;

/** Reads a row whose description and counterparty are masked already. */
export function readRow(description: string, counterparty: string, bankType: string, isCredit: boolean): Reading {
  const { party, rest } = readFields(description, counterparty);
  const [partyWords, restWords] = [splitWords(party), splitWords(rest)];
  const typeCode = operationOfType(bankType);
  // A type of "Payment" or "Card payment" says nothing of a card's bill, so only other types are read as wording.
  const typeWords = typeCode || /pay/i.test(bankType) ? [] : splitWords(bankType);
  const [name, purpose] = [stripPrefixes(partyWords), stripPrefixes(restWords)];
  return {
    direction: isCredit ? "in" : "out",
    party,
    name: name.words,
    purpose: purpose.words,
    texts: [partyWords, restWords, typeWords],
    channel: channelOf(description, isCredit, name.channel ?? purpose.channel ?? channelOfType(typeCode, bankType)),
    isAch: ACH_FIELD.test(description),
    tillMark: name.tillMark ?? purpose.tillMark,
    bankType,
    typeCode,
  };
}

// Two signs may stand anywhere in a text: a word for a refund, and the fields of an American ACH entry.
function channelOf(description: string, isCredit: boolean, opening: Channel | null): Channel | null {
  if (isCredit && opening !== "payment_app" && REFUND_WORD.test(description)) return "refund";
  if (opening || !ACH_FIELD.test(description)) return opening;
  return isCredit ? "transfer" : "direct_debit";
}

function channelOfType(code: Operation | null, bankType: string): Channel | null {
  if (code === "purchase" || code === "direct_debit" || code === "refund" || code === "transfer") return code;
  return stripPrefixes(splitWords(bankType)).channel;
}
