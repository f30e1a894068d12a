import type { CategoryId } from "../../../base/categories/tree.ts";
import { groupBy } from "../../../base/collections/group.ts";
import { memoize } from "../../../base/collections/memoize.ts";
import type { BrandTable } from "./brand-table.ts";
import { FRANCE } from "./france.ts";
import mapped from "./generated/map-brands.json";
import { GERMANY } from "./germany.ts";
import { ITALY } from "./italy.ts";
import { OTHER_EUROPEAN } from "./other-european.ts";
import { keysOfSpelling } from "./spellings.ts";
import { UNITED_KINGDOM } from "./united-kingdom.ts";
import { UNITED_STATES } from "./united-states.ts";
import { INTERMEDIARIES, WORLDWIDE } from "./worldwide.ts";

/** One spelling of a brand. */
export interface Spelling {
  name: string;
  category: CategoryId;
  /** The codes of the countries where it trades, parted by spaces. Empty for a worldwide brand. */
  countries: string;
  /** `unique`: nothing else is called so. `usual`: the brand unless another trade is named. `alone`: a plain word. */
  claim: "unique" | "usual" | "alone";
  /** Whether it is also an everyday word, which other businesses put in their names. */
  isWord: boolean;
  confidence: number;
}

/** Spellings by phrase key. */
export type Dictionary = Map<string, Spelling[]>;

/** Our own tables, each with its country. */
export const BRAND_TABLES: [string, BrandTable][] = [
  ...Object.entries({ US: UNITED_STATES, GB: UNITED_KINGDOM, FR: FRANCE, IT: ITALY, DE: GERMANY, ...OTHER_EUROPEAN }),
  ["", WORLDWIDE],
  ["", INTERMEDIARIES],
];

const CLAIM_OF_MARK: Record<string, Spelling["claim"]> = { "~": "usual", "?": "alone" };

/** The dictionary of our own tables or of OpenStreetMap's brands, built on first use. */
export const dictionary = memoize((source: "own" | "map") => (source === "own" ? ownBrands() : mapBrands()));

function ownBrands(): Dictionary {
  const brands: Dictionary = new Map();
  for (const [countries, table] of BRAND_TABLES) {
    const confidence = table === INTERMEDIARIES ? 0.5 : 0.9;
    for (const [category, list] of Object.entries(table)) {
      for (const entry of list.split(/,\s+/)) addEntry(brands, entry, { category, countries, confidence });
    }
  }
  return brands;
}

function addEntry(brands: Dictionary, entry: string, facts: Omit<Spelling, "name" | "claim" | "isWord">): void {
  const name = entry.replace(/[~?^]?(?:=.*)?$/, "");
  for (const spelling of entry.split("=")) {
    for (const key of keysOfSpelling(spelling)) {
      // A few letters can stand for anything, and "Canal+" without its sign is a plain word.
      const unmarked = key.length <= 3 ? "usual" : "unique";
      const claim = CLAIM_OF_MARK[spelling.slice(-1).replace("+", "?")] ?? unmarked;
      add(brands, key, { name, claim, isWord: claim !== "unique" || spelling.endsWith("^"), ...facts });
    }
  }
}

function mapBrands(): Dictionary {
  const brands: Dictionary = new Map();
  for (const line of mapped.brands.split("\n")) {
    const [name = "", category = "", countries = "", ...keys] = line.split("\t");
    for (const key of keys) {
      const claim = key.endsWith("?") ? "alone" : "usual";
      add(brands, key.replace("?", ""), { name, category, countries, claim, isWord: true, confidence: 0.8 });
    }
  }
  return brands;
}

function add(brands: Dictionary, key: string, spelling: Spelling): void {
  const others = brands.get(key);
  if (others) others.push(spelling);
  else brands.set(key, [spelling]);
}

/** The length from which the opening of a name is enough to know it. */
export const TELLING_LENGTH = 9;

/** A dictionary's keys by their opening, to find names that a bank cut short. */
export const keysByOpening = memoize((brands: Dictionary) => {
  const long = [...brands.keys()].filter((key) => key.length > TELLING_LENGTH);
  return groupBy(long, (key) => key.slice(0, TELLING_LENGTH));
});
