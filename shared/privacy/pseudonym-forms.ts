import { ACCOUNT_PURPOSES } from "../home/database/ledger-tables.ts";
import { ITEM_KINDS } from "../home/memory/items.ts";
import { STAND_INS } from "./private-span.ts";

/** The sorts of pseudonym: the word in brackets that says what one hides, as in `[place]-0a1b2c3d`. */
export const SORTS = [
  ...new Set(["merchant", "tag", "category", "event", ...Object.values(STAND_INS).map((word) => word.slice(1, -1))]),
];

/** Something in a model's text that is, or is meant as, a pseudonym. */
export interface WrittenPseudonym {
  text: string;
  /** What tells it from all others: its hex digits, or all of one such as `adult-1`. Empty if the model left it off. */
  code: string;
  /** The first word of its sort, such as `place` or `adult`. */
  sort: string;
  /** Set when it may as well be ordinary text, as `20261104` and `budget-2027` may. */
  isDoubtful: boolean;
}

/** The hyphens that models put in a pseudonym: some take a non-breaking one. */
export const HYPHENS = "\u2010\u2011\u2012\u2013";

// Models drop or move the brackets, start a sentence with a capital, and escape signs for Markdown or a pattern.
const DASH = String.raw`(?:\\?[-_${HYPHENS}])`;
const SORT = String.raw`(?:${SORTS.join("|")})(?::[a-z_\\]{1,40}\.[a-z_0-9\\]{1,60}?)?`;
const CODE = "[0-9a-f]{8}";
const NUMBERED = [...ACCOUNT_PURPOSES.map((purpose) => `account-${purpose}`), "adult", "kid", "member", ...ITEM_KINDS];
const START = "(?<![a-z0-9])";
// German writes a genitive with no apostrophe.
const END = "(?=s?(?![a-z0-9]))";

const FORMS = new RegExp(
  [
    String.raw`\\?\[${SORT}\\?\]${DASH}?[0-9a-f]{4,12}${END}`,
    String.raw`\\?\[${SORT}${DASH}${CODE}\\?\]`,
    String.raw`${START}(?:${SORT}|file|(?:[a-z_]{1,40}\\?\.)?custom)${DASH}${CODE}${END}`,
    String.raw`${START}h\\?_[0-9a-f]{10}${END}`,
    `${START}(?<numbered>(?:${NUMBERED.join("|").replaceAll("-", DASH)})${DASH}\\d+)${END}`,
    // Not after a word: `assets[bank]` is a path.
    String.raw`${START}(?<bare>\\?\[${SORT}\\?\])`,
    `${START}(?<alone>${CODE})${END}`,
  ].join("|"),
  "gi",
);

/** The words that open a person's pseudonym, which models take for English and write as "Kid 1". */
export const PERSON = String.raw`(?<![\w-])(?:adult|kid|member)`;

// "Each kid 5 dollars" and "adult 2,400.00" are no pseudonyms.
const LOOSE = new RegExp(
  String.raw`(?<!\b(?:an?|per|each|every|one) )(${PERSON})[ \u00a0]?#?([1-9])(?![.,/-]?\d|[a-z]{2}| ?[%€$£]| (?:dollars?|euros?|pounds?|usd|eur|gbp|times|years?)\b)`,
  "gi",
);

/** The text with "Adult 2" and "kid1" written as the pseudonyms that they are meant for. */
export const joinLoose = (text: string) => text.replace(LOOSE, "$1-$2");

/** The text with each pseudonym replaced, however a model wrote it. */
export function replacePseudonyms(text: string, replace: (found: WrittenPseudonym, at: number) => string): string {
  return text.replace(FORMS, (found, numbered, bare, alone, at) => {
    const plain = found.toLowerCase().replaceAll("\\", "");
    const sort = alone ? "name" : (/custom|[a-z]+/.exec(plain.replace(/^[a-z_]+\.(?=custom)/, ""))?.[0] ?? "");
    if (numbered) {
      const code = plain.replace(new RegExp(DASH, "g"), "-");
      return replace({ text: found, code, sort, isDoubtful: /\d{4}/.test(code) || text[at - 1] === "-" }, at);
    }
    const code = bare ? "" : sort === "h" ? plain : (/([0-9a-f]+)\]?$/.exec(plain)?.[1] ?? "");
    return replace({ text: found, code, sort, isDoubtful: alone !== undefined }, at);
  });
}

/** All that may be a pseudonym in a text. */
export function pseudonymsIn(text: string): WrittenPseudonym[] {
  const all: WrittenPseudonym[] = [];
  replacePseudonyms(text, (found) => {
    all.push(found);
    return "";
  });
  return all;
}

/** The code of a pseudonym that the redactor made. */
export function codeOf(pseudonym: string): string {
  return pseudonymsIn(pseudonym)[0]?.code ?? "";
}

/** The text with each pseudonym spelt as the redactor spells it, which is how the number check knows one. */
export function tidyPseudonyms(text: string): string {
  return replacePseudonyms(joinLoose(text), ({ text: written, code, sort, isDoubtful }) => {
    if (isDoubtful || code === "") return written;
    if (!/^[0-9a-f]+$/.test(code)) return code;
    const head = written.toLowerCase().replace(/[\\[\]]/g, "");
    const label = head.slice(0, -code.length).replace(new RegExp(`${DASH}$`), "");
    if (sort === "custom") return `${label}_${code}`;
    return sort === "file" || (sort === "tag" && !written.includes("[")) ? `${label}-${code}` : `[${label}]-${code}`;
  });
}
