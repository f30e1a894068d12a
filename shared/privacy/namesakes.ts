import { isGivenName } from "../base/text/given-names.ts";
import { phraseTable } from "../base/text/phrases.ts";
import { wordsOf } from "../base/text/words.ts";
import type { Transaction } from "../view/classification/transaction.ts";
import { TRAILING_WORDS } from "../view/merchants/company-words.ts";
import { TOWNS } from "../view/merchants/places.ts";

const TITLES =
  phraseTable(`mr mrs ms miss mx mme mlle monsieur madame herr herrn frau familie sig ra signor signora dr doctor
  docteur dott ssa dottor prof maitre avv med md dds dmd esq`);

/** Whether a row that was read as a brand's may be a person's of that name: "DR PICARD", "KROGER D MR". */
export function mayBeNamesake({ merchant, counterparty, description, operation }: Transaction): boolean {
  const brand = wordsOf(merchant.name).filter(({ length }) => length > 1);
  // What an American bank writes from "DES:" on is no part of the payee's name, though Des is a given name.
  const words = wordsOf(`${counterparty ?? ""} ${description.replace(/ DES:.*/, "")}`);
  // Banks and brands differ over a last s.
  const isOfBrand = (word: string) => brand.some((part) => part.replace(/s$/, "") === word.replace(/s$/, ""));
  const [from, to] = [words.findIndex(isOfBrand), words.findLastIndex(isOfBrand)];
  if (from < 0) return false;

  const sides = [words.slice(Math.max(0, from - 2), from).reverse(), words.slice(to + 1, to + 3)];
  const isInitial = (word: string) => /^[a-z]$/.test(word) && word !== "s";
  const isGiven = (word: string) => isGivenName(word) && !TOWNS.has(word) && !TRAILING_WORDS.has(word);
  const isSent = operation === "transfer" || operation === "cheque";
  return sides.some(([near = "", far = ""]) => {
    if (TITLES.has(near) || (isInitial(near) && (isSent || TITLES.has(far)))) return true;
    return isGiven(near) && brand.length === 1 && merchant.name.length > 3;
  });
}
