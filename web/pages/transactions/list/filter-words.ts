import { isIsoDate } from "../../../../shared/base/dates/dates.ts";
import type { RecordNamer } from "../../../api/household.ts";
import { day, month } from "../../../format/dates.ts";
import { number } from "../../../format/figures.ts";
import { categoryLabel, label } from "../../../format/labels.ts";
import { ENGLISH } from "../../../messages/en/index.ts";
import { type Code, t } from "../../../messages/text.ts";
import type { FilterName } from "./use-filters.ts";

/** The words of each choice whose code starts with `prefix`, by the rest of that code, in the catalogue's order. */
export function choicesUnder(prefix: string): Record<string, string> {
  const codes = (Object.keys(ENGLISH) as Code[]).filter((code) => code.startsWith(prefix));
  return Object.fromEntries(codes.map((code) => [code.slice(prefix.length), (t as (code: Code) => string)(code)]));
}

export const FLOW_WORDS = choicesUnder("transactions.flow.");
export const KIND_WORDS = choicesUnder("transactions.kind.");
export const DIRECTION_WORDS = choicesUnder("transactions.direction.");
export const PURPOSE_WORDS = choicesUnder("accounts.purpose.");
const FIGURE_WORDS = choicesUnder("transactions.figure.");

/** A tag's name on screen. */
export function tagLabel(tag: string): string {
  return tag === "one_off" || tag === "savings" ? t(`transactions.tag.${tag}`) : label(tag);
}

// An address can be mistyped, and its chip must still show so that it can be removed.
const dayWords = (date: string) => (isIsoDate(date) ? day(date) : date);
const sizeWords = (size: string) => (Number.isFinite(Number(size)) ? number(Number(size), 3) : size);
const monthWords = (value: string) => (isIsoDate(`${value}-01`) ? month(value) : value);

function several(value: string, wordsOf: (one: string) => string) {
  const names = value.split(",").map(wordsOf);
  return { names, count: names.length };
}

type Names = { member(id: string): string; record: RecordNamer };

/** The words on each filter's chip, in the order of the chips. An unknown choice gives none. */
export const CHIP_WORDS: Record<FilterName, (value: string, names: Names) => string | undefined> = {
  q: (value) => t("transactions.chip.text", { value }),
  ids: (value) => t("transactions.chip.ids", several(value, String)),
  month: (value) => t("transactions.chip.months", several(value, monthWords)),
  date_from: (value) => t("transactions.chip.from", { day: dayWords(value) }),
  date_to: (value) => t("transactions.chip.until", { day: dayWords(value) }),
  flow: (value) => FLOW_WORDS[value],
  category: (value) => t("transactions.chip.categories", several(value, categoryLabel)),
  merchant: (value) => value,
  merchant_contains: (value) => t("transactions.chip.merchants", { value }),
  kind: (value) => KIND_WORDS[value],
  tag: (value) => t("transactions.chip.tag", { name: tagLabel(value) }),
  event: (value, names) => t("transactions.chip.event", { name: names.record("events", value) }),
  property: (value, names) => t("transactions.chip.property", { name: names.record("assets", value) }),
  figure: (value) => FIGURE_WORDS[value],
  account: (value) => value,
  owner: (value, names) => t("transactions.chip.accounts", { name: names.member(value) }),
  member: (value, names) => t("transactions.chip.member", { name: names.member(value) }),
  purpose: (value) => t("transactions.chip.accounts", { name: PURPOSE_WORDS[value] ?? value }),
  direction: (value) => DIRECTION_WORDS[value],
  amount_min: (value) => t("transactions.chip.least", { size: sizeWords(value) }),
  amount_max: (value) => t("transactions.chip.most", { size: sizeWords(value) }),
  currency: (value) => t("transactions.chip.currency", { value }),
};
