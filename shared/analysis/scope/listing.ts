import { fold } from "../../base/text/words.ts";
import type { Transaction } from "../../view/classification/transaction.ts";

/** A test for a text in the bank's words, the merchant or the note, so it is for the owner only. */
export function holdsText(text: string): (transaction: Transaction) => boolean {
  const wanted = fold(text);
  return ({ description, merchant, note }) =>
    wanted === "" || [description, merchant.name, note ?? ""].some((own) => fold(own).includes(wanted));
}
