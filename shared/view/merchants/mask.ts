// No bank says anything of the merchant this far in, and the limit bounds the work that one row can cause.
const LONGEST_TEXT = 400;

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
// The rest of a code, but not a word that is glued to its end: "88213RENT".
const TAIL = String.raw`(?:\d*(?=[a-z][aeiou][a-z]{2,}\b)|[a-z\d]*)`;
const NUMBERS = [
  // Amazon's code for an order, which may have no digit at all.
  String.raw`(?<=\b(?:amzn|amazon)[ .a-z]{0,12}\*)[a-z\d]{9}\b`,
  String.raw`\d\d?[ -]?${MONTH}(?![a-z])(?:[ -]?\d{2,4}\b)?`,
  String.raw`${MONTH} ?\d\d?\b`,
  // A bank's code and an account.
  String.raw`[a-z]{2}/\d{6,}`,
  // Dates, times, amounts and telephone numbers.
  String.raw`\d+(?:[-/.:,h]\d+)+[a-z\d]*`,
  // A number of three digits may open a name: "123-reg".
  String.raw`(?!\d{3}-?[a-z]{3,}\b)[a-z]{0,3}\d{3}${TAIL}`,
  // Codes that mix letters and digits.
  String.raw`[a-z]{0,6}\d+[a-z]+\d[a-z\d]*`,
  String.raw`[a-z]{1,4}\d\d?[a-z]{2,}\b`,
  String.raw`x{3,}[x\d]*`,
];
// Without its number, this broker's name is any firm's.
const NOT_IN_A_NAME = String.raw`(?!212\b(?<=\btrading ?212))`;
const NOISE = new RegExp(
  String.raw`\b${NOT_IN_A_NAME}(?:${NUMBERS.join("|")})|(?<=[a-z_])${NOT_IN_A_NAME}\d{3}[a-z\d]*|# ?\d+|\s{2,}|[\t\r\n;~]| [-–/] `,
  "gi",
);

/**
 * A bank's text with `|` in place of all that changes from one payment to the next (dates, amounts, card numbers,
 * references) and of the gaps between its fields. Rows of one merchant then mostly read the same.
 */
export function maskReferences(text: string): string {
  return text.slice(0, LONGEST_TEXT).replace(NOISE, "|");
}
