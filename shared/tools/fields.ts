import { z } from "zod";
import { GROUPS } from "../base/categories/tree.ts";
import { isIsoDate } from "../base/dates/dates.ts";
import type { Locale } from "../base/messages/fill.ts";
import { rule } from "../base/messages/issues.ts";
import { Message } from "../base/messages/message.ts";
import { toMajor } from "../base/money/amount.ts";
import type { Currency } from "../base/money/currency.ts";
import { oneLine, shorten } from "../base/text/words.ts";
import type { ItemKind } from "../home/memory/items.ts";
import { PROPOSAL_ID } from "../home/memory/proposals/proposal.ts";
import type { Lens } from "../view/household/lens.ts";

// A tool's schemas are built from these fields. Each says what its value is, and so how it reaches each audience.
// Tools work in real names and minor units; nothing in them redacts or formats.

/** What a field's `show` may use to turn a result's value into what the audience reads. */
export interface Presentation {
  lens: Lens;
  /** Set when the result is for the web app. */
  app?: Locale;
  /** The `currency` of the nearest enclosing object. */
  currency: Currency | undefined;
  /** Takes outside text before it is shortened or hidden, to be checked for instructions. */
  scan(text: string): void;
  /** Collects the product's own sentences, for the guard to tell them from the household's text. */
  sentences?: Set<string>;
}

/** How one kind of value is shown in a result, and read from an argument. */
export interface FieldKind {
  show?(value: never, presentation: Presentation): unknown;
  /** Turns a name or a pseudonym in an argument into the real name or id. */
  resolve?(value: never, lens: Lens): unknown;
  /** The shape that a model gets, if it differs. Null leaves the field out. */
  forModel?: z.ZodType | null;
}

// A zod registry, so that a field keeps its kind through `.describe()`. Its typing cannot hold a schema, hence `unknown`.
const kinds = z.registry<{ kind: unknown }>();

/** How a schema's values are shown and resolved, if it was made by `field`. */
export function kindOf(schema: z.ZodType): FieldKind | undefined {
  return kinds.get(schema)?.kind as FieldKind | undefined;
}

/** Records how a schema's values are shown and resolved, and returns the schema. */
export function field<Schema extends z.ZodType>(schema: Schema, kind: FieldKind): Schema {
  kinds.add(schema, { kind });
  return schema;
}

const untrusted = z.object({ untrusted_text: z.string() });
const wrap = (text: string, length: number) => ({ untrusted_text: shorten(oneLine(text), length) });

/** Money: minor units inside a tool, major units outside. An enclosing object must state the `currency`. */
export const amount = field(z.number(), {
  show(minor: number, { currency }) {
    if (currency === undefined) throw new Error("An amount needs a currency in an enclosing object.");
    return toMajor(minor, currency);
  },
});

// These have so strict a shape that they can hold nothing private.
export const currencyCode = field(z.string().regex(/^[A-Z]{3}$/), {});
export const countryCode = field(z.string().regex(/^[A-Z]{2}$/), {});
export const isoMonth = field(z.string().regex(/^[12]\d{3}-(0[1-9]|1[0-2])$/, rule("check.iso_month")), {});
export const isoDate = field(z.string().refine(isIsoDate, rule("check.iso_date")).meta({ format: "date" }), {});
export const dateOrNever = field(
  z.string().refine((text) => text === "never" || isIsoDate(text), rule("check.date_or_never")),
  {},
);
export const pageCursor = field(z.string().regex(/^\d{1,9}$/, rule("check.page_cursor")), {});
export const proposalId = field(z.string().regex(PROPOSAL_ID), {});
export const categoryGroup = z.enum(GROUPS);

/**
 * The product's own words: a message, or text from a table of rules. A name of the household's may stand only in a
 * placeholder of its kind, such as `{name, account}`, where a model gets the pseudonym.
 */
export const wording = field(z.string() as z.ZodType<string | Message>, {
  show(said: string | Message, { lens, app, sentences }) {
    const sentence = said instanceof Message ? said.renamed(lens).words(app) : said;
    sentences?.add(sentence);
    return sentence;
  },
});

export const accountName = field(z.string().max(200), {
  show: (name: string, { lens }) => lens.account(name),
  resolve: (reference: string, lens) => lens.findAccount(reference),
});

/** A member's id, or `joint`. */
export const memberId = field(z.string().max(200), {
  show: (id: string, { lens }) => lens.member(id),
  resolve: (reference: string, lens) => lens.findMember(reference),
});

/** A category; as an argument, also a group. */
export const categoryId = field(z.string().max(200), {
  show: (id: string, { lens }) => lens.category(id),
  resolve: (reference: string, lens) => lens.findCategory(reference),
});

/** The id of an item of the memory; `asset-2` and the like for a model. */
export function itemId(kind: ItemKind) {
  return field(z.string().max(200), {
    show: (id: string, { lens }) => lens.item(kind, id),
    resolve: (reference: string, lens) => lens.findItem(kind, reference),
  });
}

/** A file of the memory. For a model, a loan's or a contract's is named by a pseudonym. */
export const memoryFile = field(z.string(), { show: (path: string, { lens }) => lens.file(path) });

/** The id of a finding: `rec` for a recurring series, `chg` for a price change. It is made from no name. */
export function findingId(prefix: string) {
  return field(z.string().regex(new RegExp(`^${prefix}_[0-9a-f]{10}$`), rule("check.finding_id")), {});
}

/** A subscription: a series' id, or a contract's. The owner may also give its name. */
export const subscriptionRef = field(z.string().min(1).max(200), {
  show: (ref: string, { lens }) => (isSeriesId(ref) ? ref : lens.item("contract", ref)),
  resolve: (ref: string, lens) => (isSeriesId(ref) || lens.audience === "owner" ? ref : lens.findItem("contract", ref)),
});

const isSeriesId = (ref: string) => /^rec_[0-9a-f]{10}$/.test(ref);

export const tagName = field(z.string().max(200), { show: (tag: string, { lens }) => lens.tag(tag) });

/** A transaction's id for the owner, an `h_` reference for a model. */
export const transactionRef = field(z.int(), {
  show: (id: number, { lens }) => lens.transaction(id),
  resolve: (reference: number | string, lens) => lens.findTransaction(reference),
  forModel: z.string().max(200).describe("A transaction's h_ ref"),
});

export const merchantName = field(z.string(), {
  show(name: string, { lens, scan }) {
    scan(name);
    return lens.audience === "owner" ? name : wrap(lens.merchant(name), 60);
  },
  forModel: untrusted,
});

/** Text that somebody typed, such as a note. A model reads it scrubbed, or not at all. */
export const freeText = typedText(160, oneLine);

/** Prose such as the profile, which a model reads as it does `freeText`, but at length and line by line. */
export const longText = typedText(5000, (text) => text.split("\n").map(oneLine).join("\n"));

function typedText(length: number, tidy: (text: string) => string) {
  return field(z.string(), {
    show(text: string, { lens, scan }) {
      scan(text);
      if (lens.audience === "owner") return text;
      const readable = lens.freeText(tidy(text), length);
      return readable === null ? null : { untrusted_text: readable };
    },
    forModel: untrusted.nullable(),
  });
}

/** An argument in the caller's own words, which the owner will read. A model's pseudonyms become real names. */
export function ownWords(most: number) {
  return field(z.string().trim().min(1).max(most), { resolve: (text: string, lens) => lens.realText(text) });
}

/** Text for the owner's eyes only, such as the bank's own description. A model's result has no such field. */
export const ownerText = field(z.string() as z.ZodType<string | Message>, {
  show(said: string | Message, { lens, app, scan }) {
    const text = said instanceof Message ? said.words(app) : said;
    scan(text);
    return lens.audience === "owner" ? text : undefined;
  },
  forModel: null,
});
