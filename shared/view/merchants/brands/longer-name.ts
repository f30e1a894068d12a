import { groupOf } from "../../../base/categories/tree.ts";
import { isGivenName } from "../../../base/text/given-names.ts";
import { type Found, phraseTable, type Word } from "../../../base/text/phrases.ts";
import { findTradeWord } from "../../categories/trade-words.ts";
import { nameWords } from "../name.ts";
import type { Reading } from "../reading.ts";
import { SURE_ENOUGH } from "../recognition.ts";
import type { Spelling } from "./dictionary.ts";

const BRANCH_WORDS =
  phraseTable(`store stores shop retail express local extra superstore supercenter outlet direct online
  services service group uk us usa eu france italia deutschland europe international bill app subscription t`);
const WEB_ENDING = /^(?:com|co|ca|de|es|fr|it|nl|pl|se)$/;

// What a small business calls its premises or itself. They name no trade, and no chain calls a branch so.
const PREMISES = phraseTable(`shack hut house cottage cabin barn lodge den nest room rooms lounge garden gardens tree
  studio studios gallery workshop works academy institute foundation society consulting consultants associates partners
  maison atelier jardin haus stube huette casa bottega`);

// Chains have tills of their own.
const SMALL_TILL = /^(?:sq|sqsp|gosq|square|tst|toast|sumup|zettle|izettle|iz|clover)$/;

// A chain may sell fuel, glasses or insurance under its own name, but none of these.
const LOCAL_TRADE =
  /^(?:kids\.childcare|personal_care\.hair|housing\.maintenance|leisure\.sports_activities|charity\.)/;
// These are local too, but a branch may stand in one and be called after it: "STARBUCKS MERCY HOSPITAL".
const HOST = /^(?:education\.|kids\.school|health\.doctors|pets\.)/;
const EATERY = /^food\.(?:restaurants|fast_food|cafes_bars)/;
// Their texts say what the money is for, which may be any trade.
const BILLS_FOR_OTHERS = /^(?:insurance|taxes|debt|transfer|income)\.|insurance$/;

/** The words that follow a brand in a name, without those that any branch may have: its number, town or legal form. */
export function restOfName({ from, to }: Pick<Found<Spelling>, "from" | "to">, words: readonly Word[]): Word[] {
  const rest = nameWords(words.slice(from)).slice(to - from);
  return rest.filter(({ folded }) => !BRANCH_WORDS.has(folded) && !/^\d/.test(folded));
}

/** Whether a brand of one word only opens another business's name, as in "Shell Shack" or "Sprouts Academy". */
export function opensLongerName(found: Found<Spelling>, words: readonly Word[], { party }: Reading): boolean {
  const { value: brand, from, to } = found;
  const rest = to - from === 1 ? restOfName(found, words) : [];
  const [next] = rest;
  if (!next) return false;
  const trade = findTradeWord(rest)?.value;
  if (trade && trade.confidence >= SURE_ENOUGH && isForeignTo(brand, trade.category)) return true;
  if (!brand.isWord) return false;

  const before = words[from - 1]?.folded ?? "";
  if (SMALL_TILL.test(before)) return !trade || trade.category !== brand.category;
  if (trade && groupOf(trade.category) === groupOf(brand.category) && trade.confidence >= SURE_ENOUGH) return false;
  const isJoined = /^ *(?:&|and) *$/i.test(party.slice(words[from]?.end, next.start));
  const hasArticle = before === "the" && !/^the /i.test(brand.name);
  return isJoined || hasArticle || (PREMISES.has(next.folded) && !brand.name.toLowerCase().includes(next.folded));
}

/** Whether a brand only ends another name, as in "Little Sprouts" or "Sarah Kroger". */
export function endsLongerName({ value: brand, from, to }: Found<Spelling>, words: readonly Word[]): boolean {
  const before = words[from]?.opensPart ? undefined : words[from - 1];
  if (!before) return false;
  if (isGivenName(before.folded) && (before.opensPart || from === 1)) return true;
  // The words before "AMAZON EU" or "AMAZON.DE" are a bank's, in a language that we do not know.
  const next = words[to]?.opensPart ? "" : (words[to]?.folded ?? "");
  const isTillText = BRANCH_WORDS.has(next) || WEB_ENDING.test(next);
  // A few consonants, such as KFC, are in no one else's name.
  return brand.isWord && !isTillText && /[aeiouy]/i.test(brand.name);
}

function isForeignTo({ category, isWord }: Spelling, trade: string): boolean {
  if (groupOf(trade) === groupOf(category) || BILLS_FOR_OTHERS.test(category)) return false;
  if (LOCAL_TRADE.test(trade)) return true;
  return isWord && (HOST.test(trade) ? !EATERY.test(category) : EATERY.test(trade) && category !== "transport.fuel");
}
