import { isIsoDate } from "../../../../shared/base/dates/dates.ts";
import type { RecordNamer } from "../../../api/household.ts";
import { day, month } from "../../../format/dates.ts";
import { count, number } from "../../../format/figures.ts";
import { categoryLabel, label } from "../../../format/labels.ts";
import type { FilterName } from "./use-filters.ts";

export const FLOW_WORDS: Record<string, string> = {
  spending: "Spending",
  income: "Income",
  net: "Income and spending",
  saving: "Saving",
  transfer: "Transfers",
  uncategorized_in: "Uncategorised money in",
};

export const KIND_WORDS: Record<string, string> = {
  routine: "Without one-offs",
  one_off: "One-offs",
  recurring: "Recurring payments",
  new_merchant: "New merchants",
  habitual: "Everyday spending",
};

const FIGURE_WORDS: Record<string, string> = {
  net: "Rent, loan and costs",
  instalment: "Loan",
  tax: "Property tax",
  other: "Other costs",
  borrower_insurance: "Borrower's insurance",
};

export const DIRECTION_WORDS: Record<string, string> = { out: "Money out", in: "Money in" };

/** A tag's name on screen. */
export function tagLabel(tag: string): string {
  return tag === "one_off" ? "One-off" : label(tag);
}

// An address can be mistyped, and its chip must still show so that it can be removed.
const dayWords = (date: string) => (isIsoDate(date) ? day(date) : date);
const sizeWords = (size: string) => (Number.isFinite(Number(size)) ? number(Number(size), 3) : size);
const monthWords = (value: string) => (isIsoDate(`${value}-01`) ? month(value) : value);

function several(value: string, wordsOf: (one: string) => string, plural: string): string {
  const all = value.split(",");
  return all.length > 2 ? `${all.length} ${plural}` : all.map(wordsOf).join(" and ");
}

/** A filter in words, for its chip. */
export function filterWords(
  name: FilterName,
  value: string,
  memberName: (id: string) => string,
  recordName: RecordNamer,
): string {
  const words: Record<FilterName, () => string | undefined> = {
    q: () => `“${value}”`,
    ids: () => count(value.split(",").length, "chosen transaction"),
    month: () => several(value, monthWords, "months"),
    date_from: () => `From ${dayWords(value)}`,
    date_to: () => `Until ${dayWords(value)}`,
    flow: () => FLOW_WORDS[value],
    category: () => several(value, categoryLabel, "categories"),
    merchant: () => value,
    merchant_contains: () => `Merchants with “${value}”`,
    kind: () => KIND_WORDS[value],
    tag: () => `Tag: ${tagLabel(value)}`,
    event: () => `Event: ${recordName("events", value)}`,
    property: () => `Property: ${recordName("assets", value)}`,
    figure: () => FIGURE_WORDS[value],
    account: () => value,
    owner: () => `Accounts: ${memberName(value)}`,
    member: () => `Belongs to: ${memberName(value)}`,
    purpose: () => `Accounts: ${label(value)}`,
    direction: () => DIRECTION_WORDS[value],
    amount_min: () => `At least ${sizeWords(value)}`,
    amount_max: () => `At most ${sizeWords(value)}`,
    currency: () => `In ${value}`,
  };
  return words[name]() ?? label(value);
}
