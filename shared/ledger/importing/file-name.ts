import { fold } from "../../base/text/words.ts";

/** What a download's name says of its account, once the dates and the bank's stock words are taken out. */
export interface FileName {
  /** Words such as the bank's name, as they are written. */
  telling: string[];
  /** The name's words without its dates and numbers. One account's downloads share them. */
  pattern: string;
  /** An IBAN, or the last digits of an account. */
  number?: string;
  /** Digits that may be the account's number, or just the download's. */
  digits?: string;
}

const MONTHS = new Set(
  `january february march april may june july august september october november december jan feb mar apr jun jul aug sep
sept oct nov dec janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre januar februar
marz juni juli oktober dezember`.split(/\s+/),
);

const STOCK_WORDS = new Set(
  `account accounts activity all available bank copy csv data date download export file history last ofx qif camt range
recent statement statements stmt transaction transactions for from the year days months period current first second csr msr
releve operations telechargement movimenti estratto lista umsatz umsatze umsaetze umsatzliste umsatzanzeige kontoauszug
umsatzubersicht kontoumsatze kontoumsaetze elenco historique movements movimientos`.split(/\s+/),
);

const IBAN = /(?<![A-Z\d])[A-Z]{2}\d\d(?=[A-Z\d]*\d{8})[A-Z\d]{11,30}(?![A-Z\d])/;
const MASKED = /(?:\.{3}|_{3}|[x*]{2}|…|(?<!\p{L})x)(\d{4,6})(?!\d)/iu;
// Letters and digits that take turns are a download's id.
const RANDOM_ID =
  /(?<![a-z\d])(?:[a-z\d]*[a-z]\d+[a-z]{1,2}\d[a-z\d]*|\d+[a-z]+\d[a-z\d]*|(?=[a-f]*\d)(?=\d*[a-f])[a-f\d]{6,})(?![a-z\d])/gi;
const [YEAR, MONTH, DAY] = ["20[0-4]\\d", "(?:0[1-9]|1[0-2])", "(?:[0-2]\\d|3[01])"];
const TIME = "(?:[ _T-]?(?:[01]\\d|2[0-3])[0-5]\\d(?:[0-5]\\d)?)?";
const DATED = new RegExp(
  `(?<!\\d)(?:${[
    `(?:${YEAR}[-_.]?${MONTH}[-_.]?${DAY}|${DAY}[-_.]?${DAY}[-_.]?${YEAR})${TIME}`,
    `${YEAR}${MONTH}?|${MONTH}${YEAR}|${DAY}${MONTH}[12]\\d|[12]\\d${MONTH}${DAY}|${MONTH}${DAY}[12]\\d`,
    // Seconds or milliseconds since 1970.
    "1[6-9]\\d{8}(?:\\d{3})?",
  ].join("|")})(?!\\d)`,
  "g",
);
const MAY_BE_A_DATE = new RegExp(`^(?:${MONTH}${DAY}|${DAY}${MONTH}|[12]\\d${MONTH}|00\\d\\d)$`);

/** Takes a file's name apart. */
export function readFileName(fileName: string): FileName {
  const stem = fileName.replace(/\.\w{2,5}$/, "");
  const rest = stem.replace(IBAN, " ").replace(DATED, " ").replace(RANDOM_ID, " ");
  const runs = rest.match(/\d{4,}/g) ?? [];
  const [digits] = runs.toSorted((a, b) => b.length - a.length);
  const isEnding = runs.length === 1 && digits?.length === 4 && !MAY_BE_A_DATE.test(digits);
  const words = (rest.match(/\p{L}{3,}/gu) ?? []).map((word) => without(MONTHS, word)).filter(Boolean);
  return {
    telling: words.map((word) => without(STOCK_WORDS, word)).filter((word) => word.length > 2 && !/^x+$/i.test(word)),
    pattern: fold(words.join(" ")),
    number: IBAN.exec(stem)?.[0] ?? MASKED.exec(stem)?.[1] ?? (isEnding ? digits : undefined),
    digits,
  };
}

/** "VenmoStatement" without its stock word is "Venmo", and "PayPal" stays as it is. */
function without(unwanted: Set<string>, word: string): string {
  return word
    .split(/(?<=\p{Ll})(?=\p{Lu})/u)
    .filter((part) => !unwanted.has(fold(part)))
    .join("");
}
