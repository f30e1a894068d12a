import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { importTypeScript } from "./import-typescript.js";

const INDEX = "node_modules/name-suggestion-index";
const OUTPUT = "shared/view/merchants/brands/generated/map-brands.json";
const WORDS = "shared/view/categories/words";
const HELPERS = [
  "shared/view/categories/trade-words.ts",
  "shared/view/categories/word-index.ts",
  "shared/view/merchants/brands/map-tags.ts",
  "shared/view/merchants/brands/spellings.ts",
  "shared/view/merchants/places.ts",
  "shared/base/text/given-names.ts",
  "shared/base/text/phrases.ts",
];

const EUROPE = "GB FR IT DE IE ES PT NL BE LU AT CH DK NO SE FI PL".split(" ");
const COUNTRIES = new Set([...EUROPE, "US", "CA", "AU", "NZ"]);
const REGIONS = { "001": [""], 150: EUROPE, eu: EUROPE, fx: ["FR"], conus: ["US"] };

// A word that this many other names use is a plain word, a surname or a town, and no brand's own.
const PLAIN_WORD_USES = 3;
const SHORTEST_DISTINCT_WORD = 5;

/** Compiles OpenStreetMap's index of brands into one line a brand: name, category, countries and keys. */
export async function compileBrands() {
  const hash = createHash("sha256");
  const words = readdirSync(WORDS, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${WORDS}/${file}`);
  for (const file of [`${INDEX}/package.json`, "scripts/compile-brands.js", ...HELPERS, ...words])
    hash.update(readFileSync(file));
  const sources = hash.digest("hex");
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, "utf8").includes(sources)) return;

  const helpers = await importTypeScript(HELPERS.map((file) => `export * from "./${file}";`).join("\n"));
  const { nsi } = JSON.parse(readFileSync(`${INDEX}/dist/json/nsi.min.json`, "utf8"));
  const uses = countWordUses(nsi, helpers, 1);
  const openings = countWordUses(nsi, helpers, 0, 1);
  const lines = brandsOf(nsi, helpers).flatMap(({ name, category, countries, spellings }) => {
    const all = [
      ...spellings.filter((spelling) => !isPlainOpening(spelling, name, uses, helpers)),
      ...withoutTrade(name, uses, openings, helpers),
    ];
    const keys = new Set(all.flatMap((spelling) => markedKeys(spelling, category, uses, helpers)));
    return keys.size > 0 ? [[name, category, countries.join(" "), ...keys].join("\t")] : [];
  });
  mkdirSync(dirname(OUTPUT), { recursive: true });
  const licence = readFileSync(`${INDEX}/LICENSE.md`, "utf8");
  writeFileSync(OUTPUT, JSON.stringify({ sources, licence, brands: [...new Set(lines)].join("\n") }));
}

// In the order of our tags, so that a chain with both shops and pumps is first a supermarket.
function brandsOf(nsi, { MAP_TAGS, entriesOf }) {
  const paths = Object.keys(nsi).filter((path) => path.startsWith("brands/"));
  return Object.entries(MAP_TAGS).flatMap(([category, tags]) =>
    entriesOf(tags)
      .flatMap((tag) => paths.filter((path) => path.endsWith(`/${tag}`)))
      .flatMap((path) => nsi[path].items)
      .map(({ tags: { brand, name, short_name }, matchNames = [], locationSet }) => ({
        name: brand ?? name,
        category,
        countries: countriesOf(locationSet),
        spellings: [brand, name, short_name, ...matchNames].filter(isLatin),
      }))
      .filter(({ name, countries }) => isLatin(name) && countries.length > 0),
  );
}

function isLatin(text) {
  return text !== undefined && !/[^\p{Script=Latin}\P{L}]/u.test(text);
}

function countriesOf({ include = [] }) {
  const places = include.filter((place) => typeof place === "string");
  const codes = places.flatMap((place) => REGIONS[place] ?? place.split("-")[0].toUpperCase());
  return codes.includes("") ? [""] : [...new Set(codes)].filter((code) => COUNTRIES.has(code));
}

// The index also names thousands of schools, parks and bus networks, which makes it a fair sample of plain words.
function countWordUses(nsi, { splitWords }, from, to) {
  const names = new Set(Object.values(nsi).flatMap(({ items }) => items.map(({ displayName }) => displayName)));
  const uses = new Map();
  for (const name of names) {
    for (const { folded } of splitWords(name).slice(from, to)) uses.set(folded, (uses.get(folded) ?? 0) + 1);
  }
  return uses;
}

// "Red Lion" is any pub before it is short for Red Lion Hotels.
function isPlainOpening(spelling, name, uses, { splitWords }) {
  const words = splitWords(spelling);
  const isOpening = name.toLowerCase().startsWith(`${spelling.toLowerCase()} `);
  return isOpening && words.length > 1 && words.every(({ folded }) => uses.get(folded) >= PLAIN_WORD_USES);
}

// Terminals print "Zaxwell" for "Zaxwell Pizza". That is enough where the rest has a word that is the brand's own.
function withoutTrade(name, uses, openings, { splitWords, findTradeWord, isGivenName }) {
  const words = splitWords(name);
  const rest = words.slice(0, findTradeWord(words)?.from ?? 0);
  const isOwn = ({ folded }) => folded.length > SHORTEST_DISTINCT_WORD && !uses.has(folded) && !isGivenName(folded);
  // "Golden" opens too many names to stand for Golden Chick.
  const isCommonOpening = rest.length === 1 && openings.get(rest[0].folded) > PLAIN_WORD_USES;
  return rest.some(isOwn) && !isCommonOpening ? [name.slice(0, rest.at(-1).end)] : [];
}

function markedKeys(
  spelling,
  category,
  uses,
  { splitWords, keysOfSpelling, findTradeWord, isGivenName, TOWNS, DAMAGED_WORD },
) {
  const words = splitWords(spelling.replace(/^the /i, ""));
  const trade = findTradeWord(words);
  // A brand called "Pharmacy" would take the name of every pharmacy.
  if (trade?.from === 0 && trade.to === words.length && trade.value.confidence !== DAMAGED_WORD) return [];
  const isPlain = (word) => isGivenName(word) || (uses.get(word) ?? 0) >= PLAIN_WORD_USES;
  // Grocers are so common on a statement that even a name of four letters is likely theirs.
  const shortest = category === "food.groceries" ? 4 : SHORTEST_DISTINCT_WORD;
  return keysOfSpelling(spelling)
    .filter((key) => key.length >= 3 && /[a-z]/.test(key) && !TOWNS.has(key))
    .map((key) => {
      const isOnePlainWord = words.length === 1 && (isPlain(key) || isPlain(key.replace(/s$/, "")));
      return key.length < shortest || isOnePlainWord ? `${key}?` : key;
    });
}
