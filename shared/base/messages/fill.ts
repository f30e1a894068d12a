import { IntlMessageFormat } from "intl-messageformat";
import { memoize, memoizeUpTo } from "../collections/memoize.ts";
import { labelOf } from "./labels.ts";
import { type Money, writeMoney } from "./values.ts";

/** How a household writes figures and dates, as language tags. */
export interface Locale {
  numbers: string;
  dates: string;
}

const dateIn = (iso: string, options: Intl.DateTimeFormatOptions, locale?: Locale) =>
  locale ? new Date(iso).toLocaleDateString(locale.dates, { ...options, year: "numeric", timeZone: "UTC" }) : iso;

const listIn = (items: unknown[], type: Intl.ListFormatType) =>
  new Intl.ListFormat("en-GB", { type }).format(items.map(String));

// The kinds of placeholder that ICU lacks. Without a locale, dates stay as a terminal takes them.
const WRITERS: Record<string, (value: never, locale?: Locale) => string> = {
  money: (amount: Money, locale) => writeMoney(amount, locale?.numbers),
  day: (date: string, locale) => dateIn(date, { day: "numeric", month: "short" }, locale),
  month: (month: string, locale) => dateIn(month, { month: "long" }, locale),
  and: (items: unknown[]) => listIn(items, "conjunction"),
  or: (items: unknown[]) => listIn(items, "disjunction"),
  sentences: (items: unknown[]) => items.join(" "),
  category: labelOf,
  account: String,
  member: String,
  merchant: String,
};

const OWN_KIND = new RegExp(`\\{(\\w+), (${Object.keys(WRITERS).join("|")})\\}`, "g");

/** The kind of each placeholder of a text that has one of ours. */
export function kindsIn(source: string): Map<string, string> {
  return new Map([...source.matchAll(OWN_KIND)].map(([, name = "", kind = ""]) => [name, kind]));
}

// A formatter of `Intl` is slow to make, so each is kept by its options.
function kept<Formatter>(make: (options: object) => Formatter) {
  const made = memoize((options: string) => make(JSON.parse(options)));
  return (_language: unknown, options: object = {}) => made(JSON.stringify(options));
}

// Plurals follow the language of the words, and figures the household's country.
const compile = memoizeUpTo(8, (numbers: string) => {
  const formatters = {
    getNumberFormat: kept((options) => new Intl.NumberFormat(numbers, options)),
    getDateTimeFormat: kept((options) => new Intl.DateTimeFormat("en", options)),
    getPluralRules: kept((options) => new Intl.PluralRules("en", options)),
  };
  return memoize((source: string) => ({
    kinds: kindsIn(source),
    format: new IntlMessageFormat(source.replace(OWN_KIND, "{$1}"), "en", undefined, { formatters }),
  }));
});

/** A message's text with its values. The result is a list where a value or a tag gives something other than text. */
export function fill(source: string, values: Record<string, unknown>, locale?: Locale): unknown {
  if (!/[{<]/.test(source)) return source;
  const { kinds, format } = compile(locale?.numbers ?? "en")(source);
  const written = [...kinds].map(([name, kind]) => [name, WRITERS[kind]?.(values[name] as never, locale)]);
  return format.format({ ...values, ...Object.fromEntries(written) });
}
