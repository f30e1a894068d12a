import { currenciesMarked } from "./currency-marks.ts";

export type DecimalMark = "point" | "comma";

/** An amount taken apart. `point` and `comma` are its size as a plain decimal under each mark, if it has one. */
export interface WrittenNumber extends Record<DecimalMark, string | null> {
  sign: "-" | "+" | "";
  /** A CR or DR beside the figure. */
  side?: "debit" | "credit";
  /** A currency's code or sign beside the figure. */
  currencyMark?: string;
}

const LONGEST = 48;
const PLAIN = /^-?\d+(?:[.,]\d\d?)?$/;
const GROUPED = /^-?[1-9]\d{0,2}(?:(?:,\d{3})+\.|(?:\.\d{3})+,)\d\d$/;
// With a larger exponent, a spreadsheet has already dropped digits.
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e[+-]0?[0-6]$/i;
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,]-{1,2}(?!\d)|[.,])?(\D*)$/;
const SPACED = /^\d{1,3}(?:['’ ]\d{3})+(?:[.,]\d+)?$/;
// Indian grouping has pairs before the last three digits.
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/;
const DEBIT = /^(?:dr|db|d|s|od|af|debit|dbit)\.?$/i;
const CREDIT = /^(?:cr|c|h|bij|credit|crdt)\.?$/i;

/** A text taken apart as an amount, or null if it is none. */
export function writtenNumber(text: string): WrittenNumber | null {
  if (text.length > LONGEST) return null;
  if (PLAIN.test(text)) return plainNumber(text);
  if (GROUPED.test(text)) return plainNumber(text.replaceAll(text.at(-3) === "," ? "." : ",", ""));
  if (SCIENTIFIC.test(text)) return plainNumber(Number(text.replace(",", ".")).toFixed(9));
  const tidy = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/g, " ")
    .replace(/[−‐-―]/g, "-");
  const [, before = "", figure, after = ""] = PARTS.exec(tidy) ?? [];
  if (figure === undefined) return null;
  const number: WrittenNumber = { sign: "", ...sizesOf(figure) };
  if (number.point === null && number.comma === null) return null;
  return readSurroundings(number, before, after) ? number : null;
}

// Nearly every amount is of this form, so it takes the short way.
function plainNumber(text: string): WrittenNumber {
  const sign = text[0] === "-" ? "-" : "";
  const size = sign ? text.slice(1) : text;
  if (size.includes(",")) return { sign, point: null, comma: size.replace(",", ".") };
  return { sign, point: size, comma: size.includes(".") ? null : size };
}

function sizesOf(figure: string): Record<DecimalMark, string | null> {
  if (SPACED.test(figure)) {
    const { point, comma } = plainNumber(figure.replace(/['’ ]/g, ""));
    return { point, comma };
  }
  return {
    point: WITH_POINT.test(figure) ? figure.replaceAll(",", "") : null,
    comma: WITH_COMMA.test(figure) ? figure.replaceAll(".", "").replace(",", ".") : null,
  };
}

function readSurroundings(number: WrittenNumber, before: string, after: string): boolean {
  if (before.includes("(") !== after.includes(")")) return false;
  // The apostrophe is how a spreadsheet keeps "-12.50" as text.
  for (const token of `${before.replace(/^'/, "")} ${after}`.match(/[-+(]|[^-+() ]+/g) ?? []) {
    if (token === "-" || token === "+" || token === "(") {
      if (number.sign) return false;
      number.sign = token === "+" ? "+" : "-";
    } else if (DEBIT.test(token) && !before.includes(token)) number.side = "debit";
    else if (CREDIT.test(token) && !before.includes(token)) number.side = "credit";
    else if (/^[dc]r$/i.test(token)) number.side = /^d/i.test(token) ? "debit" : "credit";
    else if (currenciesMarked(token).length > 0) number.currencyMark = token;
    else return false;
  }
  return true;
}
