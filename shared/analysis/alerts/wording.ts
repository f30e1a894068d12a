import { oncePer } from "../../base/collections/memoize.ts";
import type { IsoDate, IsoMonth } from "../../base/dates/dates.ts";
import { formatMinor, type Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { localeOf } from "../../base/text/locale.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** Amounts and days for an alert's sentences, as the household's country writes them. */
export const wordingOf = oncePer(({ settings, today }: HouseholdView) => {
  const locale = localeOf(settings.country ?? "GB");
  const format = (date: IsoDate, options: Intl.DateTimeFormatOptions) => {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    return new Date(`${date}T00:00Z`).toLocaleDateString(locale.dates, { ...options, year, timeZone: "UTC" });
  };
  return {
    money: (minor: Minor, currency: Currency) => formatMinor(minor, currency, locale.numbers).replace("-", "−"),
    number: (value: number) => value.toLocaleString(locale.numbers),
    day: (date: IsoDate) => format(date, { day: "numeric", month: "long" }),
    month: (month: IsoMonth) => format(`${month}-01`, { month: "long" }),
  };
});

/** The page that shows exactly these transactions. */
export function linkTo(transactions: readonly Transaction[]): string {
  return `/transactions?ids=${transactions.map(({ id }) => id).join(",")}`;
}

/** An asset's or a loan's name in quotes. One that has none goes by its id: “flat lyon” for `flat-lyon`. */
export function quotedName({ id, name }: { id: string; name?: string | null }): string {
  return `“${name ?? id.replace(/[-_]+/g, " ")}”`;
}
