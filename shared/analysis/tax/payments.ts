import { memoizeUpTo, oncePer } from "../../base/collections/memoize.ts";
import { within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import { wordsOf } from "../../base/text/words.ts";
import type { Entry } from "../../view/household/entries.ts";
import { isBooked } from "../scope/scope.ts";
import type { TaxYear } from "./inquiry.ts";
import { amountIn } from "./rental/flows.ts";
import { propertyEntries } from "./rental/property.ts";
import type { Rule } from "./rule.ts";

export const FOUND_BY = ["tag", "wording", "category"] as const;

/** A payment that a rule found. */
export interface Payment {
  entry: Entry;
  rule: Rule;
  foundBy: (typeof FOUND_BY)[number];
  /** Negative for a refund. Null if it is in another currency than the table's. */
  spent: Minor | null;
}

/** The tag that keeps a payment out of every rule. */
const NO_RULE_TAG = "tax-none";

/** The tag that makes a payment count for a rule. */
export function tagOf({ id }: Rule): string {
  return `tax-${id}`;
}

/** The year's payments that some rules find, each for one rule: by its tag, else its wording, else its category. */
export function findPayments({ view, period, table }: TaxYear, rules: Rule[]): Payment[] {
  const ofProperties = propertyEntries(view);
  const worded = wordedRules(table);

  const match = (entry: Entry): Pick<Payment, "rule" | "foundBy"> | undefined => {
    const { transaction, category } = entry;
    const tagged = transaction.tags.length > 0 && rules.find((rule) => transaction.tags.includes(tagOf(rule)));
    if (tagged && isMeantPart(entry, tagged)) return { rule: tagged, foundBy: "tag" };
    const isOpen = (rule: Rule) => Boolean(rule.forLetProperty) === ofProperties.has(entry);
    const fits = (rule: Rule) =>
      rules.includes(rule) &&
      isOpen(rule) &&
      (rule.wording?.among?.includes(category) ?? true) &&
      isMeantPart(entry, rule);
    const byWording = worded(transaction.description).find(fits) ?? worded(transaction.merchant.name).find(fits);
    if (byWording) return { rule: byWording, foundBy: "wording" };
    const byCategory = rules.find((rule) => rule.categories?.includes(category) && isOpen(rule));
    return byCategory && { rule: byCategory, foundBy: "category" };
  };

  return within(view.entries, period)
    .filter(mayCount)
    .flatMap((entry) => {
      const found = match(entry);
      if (!found) return [];
      const amount = amountIn(entry, table.currency);
      return { ...found, entry, spent: amount === null ? null : 0 - amount };
    });
}

/** The rules of a table whose wording a text has. Reading the texts is most of a search, so it is not done twice. */
const wordedRules = oncePer(({ rules }: TaxYear["table"]) =>
  memoizeUpTo(50_000, (text: string) => {
    const words = wordsOf(text).join(" ");
    return rules.filter(({ wording }) => wording?.pattern.test(words));
  }),
);

/** Whether a payment was made in cash where its rule asks for a trace. */
export function isUntraceable({ rule, entry }: Payment): boolean {
  return entry.transaction.account.type === "cash" && rule.cashOnlyFor?.includes(entry.category) === false;
}

// Money in counts only as a refund: pay from a union, or the other leg of a transfer, undoes no spending.
function mayCount(entry: Entry): boolean {
  const isOutOrRefund = entry.amountMinor < 0 || entry.flow === "spending";
  return isOutOrRefund && isBooked(entry) && !entry.transaction.tags.includes(NO_RULE_TAG);
}

// Of a split, a rule takes the parts in its own categories, if there are any.
function isMeantPart({ transaction: { parts }, category }: Entry, { categories = [] }: Rule): boolean {
  return categories.includes(category) || !parts?.some((part) => categories.includes(part.category));
}
