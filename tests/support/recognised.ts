import { createRecogniser } from "../../shared/view/merchants/recognise.ts";
import { SURE_ENOUGH } from "../../shared/view/merchants/recognition.ts";

/** A bank row with only a description: ten dollars out, unless `facts` say otherwise. */
export function rowOf(description, facts = {}) {
  const nothingElse = { counterparty: null, mcc: null, bankCategory: null, bankType: null };
  return { description, amountMinor: -1000, currency: "USD", ...nothingElse, ...facts };
}

/** What is recognised of such a row, in a household of `facts.country` or of no known country. */
export function recognised(description, facts = {}) {
  return createRecogniser(facts.country ?? null)(rowOf(description, facts));
}

/** The category that such a row gets, or null. */
export function categoryOf(description, facts = {}) {
  return (
    recognised(description, facts).suggestions.find(({ confidence }) => confidence >= SURE_ENOUGH)?.category ?? null
  );
}
