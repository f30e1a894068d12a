import { ENGLISH } from "./en/index.ts";
import { fill, kindsIn, type Locale } from "./fill.ts";
import type { IfAny, ValuesOf } from "./values.ts";

export type Code = keyof typeof ENGLISH;

/** The values that a code needs. A plain `{name}` takes text, a number or another message. */
export type Values<Each extends Code> = IfAny<ValuesOf<(typeof ENGLISH)[Each], string | number | Message>>;

/** A result once its messages have become text. */
export type Worded<Result> = Result extends Message
  ? string
  : Result extends object
    ? { [Key in keyof Result]: Worded<Result[Key]> }
    : Result;

/** Something to tell a person or a model, as a code and its values. It becomes words only on its way out. */
export class Message {
  readonly code: Code;
  readonly values: Readonly<Record<string, unknown>>;

  constructor(code: Code, values: object = {}) {
    this.code = code;
    this.values = values as Record<string, unknown>;
  }

  /** With a locale, the words for the web app. Without, those for a terminal, a script or a model. */
  words(app?: Locale): string {
    const worded = (value: unknown): unknown =>
      value instanceof Message ? value.words(app) : Array.isArray(value) ? value.map(worded) : value;
    const only = (isShown: boolean) => (parts: string[]) => (isShown ? parts.join("") : "");
    const values = Object.fromEntries(Object.entries(this.values).map(([name, value]) => [name, worded(value)]));
    const code = (parts: string[]) => (app ? `“${parts.join("")}”` : `\`${parts.join("")}\``);
    return String(fill(ENGLISH[this.code], { code, ...values, cli: only(!app), app: only(Boolean(app)) }, app));
  }

  /** The same message with each account, member, merchant and category renamed, as for a model. */
  renamed(names: Record<"account" | "member" | "merchant" | "category", (name: string) => string>): Message {
    const kinds = kindsIn(ENGLISH[this.code]);
    const renamed = (value: unknown, kind = ""): unknown => {
      if (value instanceof Message) return value.renamed(names);
      if (Array.isArray(value)) return value.map((each) => renamed(each));
      return kind in names ? names[kind as keyof typeof names](value as string) : value;
    };
    const values = Object.entries(this.values).map(([name, value]) => [name, renamed(value, kinds.get(name))]);
    return new Message(this.code, Object.fromEntries(values));
  }

  toString(): string {
    return this.words();
  }

  toJSON(): string {
    return this.words();
  }
}

/** A message of the catalogue. A code that is not there, or a missing value, fails the type check. */
export function message<Each extends Code>(code: Each, ...[values]: Values<Each>): Message {
  return new Message(code, values as object | undefined);
}

type Under<Prefix extends string> = Code & `${Prefix}.${string}`;
type Rest<Prefix extends string, Each> = Each extends `${Prefix}.${infer Name}` ? Name : never;

/** The messages whose codes start with a prefix, by the rest of their codes, in the catalogue's order. */
export function messagesUnder<Prefix extends string>(prefix: Prefix, ...[values]: Values<Under<Prefix>>) {
  const codes = Object.keys(ENGLISH).filter((code) => code.startsWith(`${prefix}.`)) as Code[];
  const named = codes.map((code) => [code.slice(prefix.length + 1), new Message(code, values as object | undefined)]);
  return Object.fromEntries(named) as Record<Rest<Prefix, Under<Prefix>>, Message>;
}

/** Several whole sentences as one message. Those that are false or null are left out. */
export function sentences(...all: (Message | false | null)[]): Message {
  return message("sentences", { all: all.filter((each) => each instanceof Message) });
}

export function isCode(text: string): text is Code {
  return Object.hasOwn(ENGLISH, text);
}
