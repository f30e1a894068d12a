import { isCurrency } from "../../base/money/currency.ts";
import { fold } from "../../base/text/words.ts";
import { PSEUDONYM } from "../../privacy/patterns.ts";
import type { Kind } from "./facts.ts";
import { textBefore } from "./passages.ts";
import { decimalMarkOf, type Reading, readingsOf } from "./readings.ts";

/** A number as a text gives it. */
export interface Written {
  text: string;
  start: number;
  end: number;
  /** The likeliest first. There are two only where the text leaves its decimal mark open. */
  readings: Reading[];
  /** Unset for a bare number, which may be anything. */
  kind?: Kind;
  /** A currency's code or symbol. */
  mark?: string;
  sign?: 1 | -1;
  hedge?: "about" | "over" | "under";
  /** A day, a year, a small count or an item's number, which claims nothing. */
  isProse: boolean;
  /** A count of transactions, however small. */
  isTally: boolean;
  /** Set on a number that the coach gave in an earlier answer. */
  isRecalled?: boolean;
}

const NUMBER =
  /(?<![\d_]|\d[.,])(?<!\p{L}(?<!\b[A-Z]{3}))(\d{1,3}(?:[ \u00a0\u202f\u2009'’]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*)(?:\s?([kK]|thousand|mille|mila|mil|Tsd|Tausend)(?![\p{L}\d])|\s?(M|(?<=\d)m|Mio|Mln|[mM]ill?i[oó]n(?:s|en|es|e|i)?)(?![\p{L}\d]))?/gu;
const NO_FIGURE =
  /\b\d{4}-\d{2}(?:-\d{2})?\b|\b\d{1,2}([/.])\d{1,2}\1\d{2,4}\b|(?<![\p{Sc}.,])\b\d{1,2}\/\d{1,4}\b(?!\s?\p{Sc})|\b\d{1,2}:\d{2}\b|\b(?:am|vom|bis|zum) \d{1,2}\.\d{1,2}\.|^ {0,8}\d{1,3}[.)](?= )|#\d+|(?<!\p{Sc})\b40[13] ?\(?[kb]\b|\b(?:60|90|180|365)[ -](?:days?|jours|Tagen?|giorni|días)\b|\bp[-_]\w*\d[\w-]*/gmu;

const MARK_BEFORE = /(\p{Sc}|\b[A-Z]{3})\s?[-−+]?$/u;
const MARK_AFTER = /^\.?\s?(?:d['’]|de )?(\p{Sc}(?!\d)|[A-Z]{3}\b|\p{L}+)/u;
const CURRENCY_WORDS: [RegExp, string][] = [
  [/^euros?$/, "€"],
  [/^(dollar[si]?|dolar(es)?)$/, "$"],
  [/^(pounds?|pfund|sterline|libras)$/, "£"],
];
const PERCENT = /^\s?(?:%|percent|per ?cento?\b|pour ?cent|prozent|por ciento|points?\b|pp\b)/i;
const COUNTED =
  /^ (?:transa[ck]|payments|purchases|times|paiements|achats|op[eé]ra|fois|buchungen|zahlungen|mal\b|einkäufe|acquisti|pagament|pagos|months|mois|monate|mesi|meses|days|jours|tage)/i;
const TALLIED =
  /^\** (?:transa[ckz]|payments|purchases|paiements|achats|buchungen|zahlungen|einkäufe|pagamenti|acquisti)/i;
const SOME = /\b(?:top|last|first|largest|biggest|next|of|these|dont|ces|davon|letzten|cui|ultimi) \**$/i;
// A dash that stands apart is punctuation, and one after a digit is a range.
const SIGN = /(?<![\p{L}\d%€])([-−+]|[▲▼] ?)(?:\p{Sc}|[A-Z]{3}\s?)?$/u;

const hedge = (words: string) => new RegExp(`(?:^|[^a-z])(?:${words})[^a-z\\d]{0,5}(?:[a-z]{3} )?$`);
const HEDGES = [
  [
    "over",
    hedge(
      "over|above|a good|north of|upwards of|more than|at least|plus de|au moins|uber|mehr als|gut|oltre|piu di|mas de",
    ),
  ],
  ["under", hedge("under|below|south of|shy of|short of|less than|moins de|unter|weniger als|meno di|menos de")],
  [
    "about",
    hedge(
      `about|around|roughly|approx|approximately|nearly|almost|some|(?:close to|near|around) the|close to|near|almost exactly|l.ordre de|an die|incirca|ballpark of|neighbou?rhood of|region of|order of|call it|something like|dans les|um die|attorno ai?|~|≈|environ|pres de|presque|quelque|autour de|a peu pres|etwa|rund|ca|circa|ungefahr|fast|knapp|quasi|intorno ai?|sui|unos|unas|casi|cerca de|alrededor de|aproximadamente`,
    ),
  ],
] as const;
const hedgeAfter = (words: string) => new RegExp(`^ ?(?:[$€£%]|euros?|dollars)?(?:${words})`);
// In "10, roughly 5% of it", the word is the next figure's.
const HEDGES_AFTER = [
  ["over", hedgeAfter(String.raw`\+(?! ?[$€£\d])| and change\b| et quelques\b| e rotti\b`)],
  [
    "about",
    hedgeAfter(
      String.raw`-?ish\b|-odd\b|(?: (?:an?|per) [a-z]+)?[ ,(]+(?:or so|near enough|or thereabouts|give or take|more or less|oder so|piu o meno|o giu di li)\b|[ ,(]+(?:roughly|approx\w*|a peu pres|ungefahr|environ|circa)[.,;)](?! ?[$€£\d])| (?:environ|a peu pres|circa) (?![$€£\d])`,
    ),
  ],
] as const;

// These hold for all the figures that follow.
const ROUNDING =
  /\b(?:rounded|round (?:numbers|figures)|roughly speaking|approximate|rough|ballpark|en gros|arrondie?s?|grob|gerundet|arrotondat[oaie]|cifra tonda)\b/i;

/** The numbers of a text, dates and pseudonyms aside. `names` may hold digits that are no numbers: "Microsoft 365". */
export function numbersIn(original: string, names: readonly string[] = []): Written[] {
  const nameless = names.reduce((text, name) => text.replaceAll(name, blank), original.replace(PSEUDONYM, blank));
  // Emphasis may stand between a number and its unit, so it becomes a character that `describe` drops.
  const text = nameless.replace(NO_FIGURE, blank).replace(/[*`]/g, "*");
  const matches = [...text.matchAll(NUMBER)];
  const decimalMark = decimalMarkOf(matches.map(([, digits = ""]) => digits));
  const roundedFrom = text.search(ROUNDING);
  return matches.map(({ 0: written, 1: digits = "", 2: thousands, 3: millions, index: start }) => {
    const end = start + written.length;
    const scale = (thousands ? 1e3 : 1) * (millions ? 1e6 : 1);
    const around = describe(textBefore(text, start, 30), text.slice(end, end + 40));
    if (roundedFrom >= 0 && roundedFrom < start && digits.endsWith("0") && !/[.,]\d\d$/.test(digits))
      around.hedge ??= "about";
    const hasUnit = around.kind === "money" || around.kind === "percent";
    const isProse = !hasUnit && /^([0-2]?\d|3[01]|(19|20)\d\d)$/.test(written);
    const isTally = TALLIED.test(text.slice(end, end + 20)) && !SOME.test(textBefore(text, start, 12));
    return { text: written, start, end, readings: readingsOf(digits, scale, decimalMark), ...around, isProse, isTally };
  });
}

function describe(rawBefore: string, rawAfter: string): Pick<Written, "kind" | "mark" | "sign" | "hedge"> {
  const [before, after] = [rawBefore.replaceAll("*", ""), rawAfter.replaceAll("*", "")];
  const mark = markOf(MARK_BEFORE.exec(before)?.[1]) ?? markOf(MARK_AFTER.exec(after.replace(/^\. (?!€)/, "|"))?.[1]);
  const sign = SIGN.exec(before)?.[1];
  return {
    kind: kindOf(after, mark),
    mark,
    sign: sign === undefined ? undefined : signOf(sign),
    hedge: (HEDGES.find(([, words]) => words.test(fold(before))) ??
      HEDGES_AFTER.find(([, words]) => words.test(fold(after))))?.[0],
  };
}

function kindOf(after: string, mark: string | undefined): Kind | undefined {
  if (PERCENT.test(after)) return "percent";
  if (mark) return "money";
  return COUNTED.test(after) ? "count" : undefined;
}

function markOf(word = ""): string | undefined {
  if (/^\p{Sc}$/u.test(word) || (/^[A-Z]{3}$/.test(word) && isCurrency(word))) return word;
  return CURRENCY_WORDS.find(([words]) => words.test(fold(word)))?.[1];
}

function signOf(sign: string): 1 | -1 {
  return /[+▲]/.test(sign) ? 1 : -1;
}

function blank(text: string): string {
  return "\0".repeat(text.length);
}
