import type { Span } from "./passages.ts";
import { textBefore } from "./passages.ts";
import type { Written } from "./written.ts";

const GOOD = "under|left|remaining|surplus|reste|restant|excedent|ubrig|rest|unter|uberschuss|residuo|sotto|avanzo";
const BAD = "over[a-z]*|deficit|short[a-z]*|depass[a-z]*|uber(?:zogen|schr[a-z]*)?|defizit|sfor[a-z]*|sopra|disavanzo";
const BETWEEN = String.raw`(?: budget)? *(?:\([+-]\) *)?(?:(?:/|or|ou|oder|o) *(?<open>\()?|(?<only>\())`;
const [GOOD_FIRST, BAD_FIRST] = [
  [GOOD, BAD],
  [BAD, GOOD],
].map(([first, second]) => new RegExp(String.raw`\b(?:${first})${BETWEEN} *(?:${second})\b`)) as [RegExp, RegExp];

/**
 * How a cell reads under a header that names both sides, such as "Under/(over)": 1 for money left and -1 for an
 * overrun. Brackets in the header say which side the cells in brackets are; without them, writers differ.
 */
export function sideUnder(plain: string, headers: Span[], figure: Written): { sign?: 1 | -1 } | undefined {
  const words = headers.map(({ start, end }) => plain.slice(start, end)).join("|");
  const good = GOOD_FIRST.exec(words);
  const sides = good ?? BAD_FIRST.exec(words);
  if (!sides) return undefined;
  if (!sides.groups?.open && !sides.groups?.only) return {};
  const isSecond = figure.sign === -1 || /\([ $€£]*$/.test(textBefore(plain, figure.start, 5));
  return { sign: isSecond === Boolean(good) ? -1 : 1 };
}
