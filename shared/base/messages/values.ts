/** An amount with what it takes to write it. `money` in `money/amount.ts` makes one. */
export interface Money {
  major: number;
  currency: string;
  digits: number;
}

/** What each kind of placeholder takes, as in `{owed, money}`. The first four are ICU's own. */
interface Kinds<Text> {
  number: number;
  plural: number;
  selectordinal: number;
  select: string | boolean;
  money: Money;
  day: string;
  month: string;
  and: readonly Text[];
  or: readonly Text[];
  sentences: readonly Text[];
  category: string;
  account: string;
  member: string;
  merchant: string;
}

/** The values that a message's text asks for. `Text` is what a plain `{name}` takes. */
export type ValuesOf<Source, Text> = Every<Source extends string ? Placeholders<Source, Text> : never>;

/** The names of a message's tags, such as `link` for `<link>…</link>`. */
export type TagsOf<Source> = Source extends `${string}</${infer Tag}>${infer Rest}` ? Tag | TagsOf<Rest> : never;

/** The argument after a message's code, which is left out when the message has no values. */
export type IfAny<Values> = keyof Values extends never ? [] : [values: Values];

// In ICU's syntax every brace, opening or closing, switches between text and a placeholder. So a `{` that is met in
// text starts a placeholder, and any other starts a branch of a plural or a select.
type Placeholders<Source, Text, InText = true, Found = unknown> = Source extends `${infer Before}{${infer After}`
  ? PastBraces<Before, InText> extends true
    ? Placeholders<After, Text, false, Found & Placeholder<After, Text>>
    : Placeholders<After, Text, true, Found>
  : { [Name in keyof Found]: Found[Name] };

type PastBraces<Source, InText> = Source extends `${string}}${infer Rest}`
  ? PastBraces<Rest, InText extends true ? false : true>
  : InText;

type Placeholder<Source, Text> = Source extends `${infer Head}}${string}`
  ? Head extends `${infer Name}, ${infer Rest}`
    ? Record<Name, Kinds<Text>[(Rest extends `${infer Kind},${string}` ? Kind : Rest) & keyof Kinds<Text>]>
    : Record<Head, Text>
  : never;

// A code that is one of several must come with the values of them all.
type Every<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** An amount as people write it, in the given locale or the system's. */
export function writeMoney({ major, currency, digits }: Money, locale?: string): string {
  const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return major.toLocaleString(locale, { style: "currency", currency, ...decimals });
}
