import { oncePer } from "../../base/collections/memoize.ts";
import { isGivenName } from "../../base/text/given-names.ts";
import { firstPhrase, splitWords } from "../../base/text/phrases.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { ORGANISATION_WORDS } from "../../view/merchants/company-words.ts";
import { isTitle } from "../../view/merchants/people.ts";
import { findTerms } from "../../view/names/find-terms.ts";
import { peopleTerms, withoutFreed } from "../../view/names/people.ts";

const peopleOf = oncePer((view: HouseholdView) => withoutFreed(view, peopleTerms(view, new Set())));

/** Whether a question may name a row's counterparty, because it is clearly no person. In doubt it is not named. */
export function mayNameMerchant(view: HouseholdView, { merchant, operation, description }: Transaction): boolean {
  if (merchant.kind === "brand") return true;
  if (merchant.kind === "person" || merchant.unnamed || holdsOwnName(view, merchant.name)) return false;
  const words = splitWords(merchant.name);
  if (merchant.kind === "business" || firstPhrase(ORGANISATION_WORDS, words)) return !words.some(isTitle);
  // No list has every given name, so a bare name at the end of a transfer or a cheque counts as somebody's.
  const mayBeSent = operation === "transfer" || operation === "person_transfer" || operation === "cheque";
  if (mayBeSent || words.length < 2 || /\S@\S/.test(description)) return false;
  return !words.some((word) => isTitle(word) || isGivenName(word.folded));
}

/** Whether the household's label for a thing, such as a loan's id, holds somebody's name. */
export function namesSomebody(view: HouseholdView, label: string): boolean {
  return holdsOwnName(view, label) || splitWords(label).some(({ folded }) => isGivenName(folded));
}

function holdsOwnName(view: HouseholdView, text: string): boolean {
  return findTerms(text, peopleOf(view), true).length > 0;
}
