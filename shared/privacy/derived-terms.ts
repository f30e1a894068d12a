import { groupOf } from "../base/categories/tree.ts";
import { groupBy, sumBy } from "../base/collections/group.ts";
import { wordsOf } from "../base/text/words.ts";
import { textOf } from "../home/memory/files.ts";
import type { Transaction } from "../view/classification/transaction.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { COUNTRIES, STATES, TOWN_OPENERS, TOWNS } from "../view/merchants/places.ts";
import { isDistinctive } from "../view/names/spellings.ts";
import type { Vocabulary } from "../view/names/term.ts";
import { rowsByMerchant } from "./merchant-rows.ts";

const TOWNS_LINE = /^[^:\n]{0,60}\b(?:towns?|cities|villes?|communes?)\b[^:\n]{0,20}:(.{1,300})$/gimu;
// A town counts once this many merchants end in it. One tagged work or home counts as one and a half.
const MERCHANTS_IN_A_TOWN = 3;
// Beyond the most frequent few, towns are where the household went and not where it lives.
const MOST_TOWNS = 5;

/** Whether a row is pay, or money for work that is no shop's refund. */
export function isFromEmployer({ category, tags, amountMinor, operation, otherAccount }: Transaction): boolean {
  if (category === "income.salary" || category === "income.bonus") return true;
  if (amountMinor <= 0 || !tags.includes("work") || operation === "refund" || otherAccount) return false;
  return category === null || ["income", "transfer"].includes(groupOf(category));
}

/** The employers that the ledger shows, each in full and by the word that tells it from others. */
export function derivedEmployers(view: HouseholdView, vocabulary: Vocabulary): string[] {
  const payers = new Map(view.transactions.filter(isFromEmployer).map(({ merchant }) => [merchant.name, merchant]));
  return [...payers.values()].flatMap(({ name, kind, unnamed }) => {
    if (kind === "brand") return [name];
    const telling = wordsOf(name).find((word) => isDistinctive(word, vocabulary));
    if (unnamed || !telling) return [];
    return telling.length > 3 ? [name, telling] : [name];
  });
}

/** The towns on a line of the profile such as "Home and work towns: Rezé, Nantes". */
export function townsInProfile({ memory }: HouseholdView): string[] {
  return [...textOf(memory.files, "profile.md").matchAll(TOWNS_LINE)]
    .flatMap(([, list = ""]) => list.replace(/\([^()]*\)|[*_]/g, "").split(/[,;/]| (?:and|et) /))
    .map((town) => town.trim())
    .filter((town) => /^\p{Lu}/u.test(town));
}

/** The towns that card terminals append to the names of several merchants. */
export function townsOfMerchants(view: HouseholdView, vocabulary: Vocabulary): string[] {
  const endings = [...rowsByMerchant(view).values()].flatMap((rows) => {
    const row = rows.findLast(
      ({ amountMinor, operation }) => amountMinor < 0 && (operation ?? "purchase") === "purchase",
    );
    const isNearby = rows.some(({ tags }) => tags.includes("work") || tags.includes("home"));
    return row ? [{ town: endingOf(row.description), weight: isNearby ? 1.5 : 1 }] : [];
  });
  return [...groupBy(endings, ({ town }) => town)]
    .map(([town, merchants]) => ({ town, weight: sumBy(merchants, ({ weight }) => weight) }))
    .filter(({ town, weight }) => weight >= MERCHANTS_IN_A_TOWN && mayBeTown(town, vocabulary))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TOWNS)
    .map(({ town }) => town);
}

/** Words that may be towns, too unsure to be terms: large towns, and endings that merchants' texts share. */
export function possibleTowns(view: HouseholdView, vocabulary: Vocabulary): string[] {
  const texts = [...rowsByMerchant(view).values()].map((rows) => rows.at(-1)?.description ?? "");
  const uses = groupBy(
    texts.flatMap((text) => [...new Set(wordsOf(text))]),
    (word) => word,
  );
  const isShared = (town: string) => town.split(" ").every((word) => (uses.get(word)?.length ?? 0) > 1);
  const endings = [...new Set(texts.map(endingOf))].filter((town) => isShared(town) && mayBeTown(town, vocabulary));
  return [...endings, ...TOWNS.values()];
}

/** The last word of a bank's text, where a card terminal puts the town. */
export function endingOf(description: string): string {
  const words = wordsOf(description);
  const isAboutCard = (word: string) => /\d|^(?:x+|card|carte|cb)$/.test(word);
  const at = words.findLastIndex((word) => !isAboutCard(word) && !STATES.has(word) && !COUNTRIES.has(word));
  if (at < 1) return "";
  return words.slice(at > 1 && TOWN_OPENERS.has(words[at - 1] ?? "") ? at - 1 : at, at + 1).join(" ");
}

function mayBeTown(town: string, vocabulary: Vocabulary): boolean {
  return TOWNS.has(town) || (town.length > 3 && isDistinctive(town.split(" ").at(-1) ?? "", vocabulary));
}
