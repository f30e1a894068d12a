import { labelOf } from "../../../base/messages/labels.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { isCategory } from "../result-fields.ts";
import { isText, type Place } from "./place.ts";

/** Something that a number is about: its name, and the phrase that adds it to a receipt. */
export interface Subject {
  name: string;
  phrase: string;
}

const MERCHANTS = ["merchant", "counterparty", "payer", "payee", "provider"];
const RECORDS = ["liability", "loan", "property", "asset", "contract", "goal", "event"];
// The lists whose items are records of the memory, known by their own `id`.
const LISTS_OF_RECORDS = /^(goals|assets|liabilities|contracts|events|allocations|loan)$/;
const MOST_NAMED = 3;

const CLASSES: Record<string, string> = {
  one_off: "in one-offs",
  recurring: "in recurring payments",
  new_merchant: "at new merchants",
  habitual: "in everyday payments",
};

const PREPOSITIONS = {
  in: { merchant: "from", category: "as", account: "into", member: "for" },
  out: { merchant: "at", category: "on", account: "from", member: "by" },
  either: { merchant: "at", category: "for", account: "in", member: "for" },
};

/** Which way a number's money went. */
export type Way = keyof typeof PREPOSITIONS;

/** Whom and what a number is about, the narrowest first. `merchants` are those of a search by name. */
export function subjectsOf(view: HouseholdView, place: Place, way: Way, merchants?: string[]): Subject[] {
  const { around, holder, keys, call } = place;
  const person = (id: unknown) => isText(id) && (view.members.find((member) => member.id === id)?.name ?? id);
  const after = (sort: keyof typeof PREPOSITIONS.in) => (name: string) => `${PREPOSITIONS[way][sort]} ${name}`;
  // A merchant's own category and an account's own owner describe it, and narrow nothing.
  const category = !(holder.merchant && holder.category) && categoryOf(place);
  const isOwnAccount = isText(holder.account) && call.args.owner === undefined;
  const subjects: [name: unknown, phrase: (name: string) => string][] = [
    [recordOf(view, place), (name) => `for ${name}`],
    [merchantOf(place) ?? (merchants && someOf(merchants, String(call.args.merchant_contains))), after("merchant")],
    [keys.includes("other_merchants") && "the other merchants", after("merchant")],
    [keys.includes("rest") && "the remaining lines", (name) => `in ${name}`],
    [category && labelOf(category), after("category")],
    [CLASSES[String(holder.class)], String],
    [call.tool !== "rental_overview" && (around.card ?? around.account), after("account")],
    [around.member === "joint" ? "the household jointly" : person(around.member), after("member")],
    [around.member === null && "nobody in particular", after("member")],
    [!isOwnAccount && person(around.owner), (name) => `in ${name === "joint" ? "the joint" : `${name}'s`} accounts`],
    [!isOwnAccount && around.purpose, (name) => `in the ${name.replaceAll("_", " ")} accounts`],
    [around.tag, (name) => `with the tag “${name === "one_off" ? "one-off" : name}”`],
    [around.tag === null && "no tag", (name) => `with ${name}`],
    [around.amount_min?.toString(), (size) => `in amounts of ${size} or more`],
    [around.amount_max?.toString(), (size) => `in amounts up to ${size}`],
  ];
  const found = subjects.flatMap(([name, phrase]) => (isText(name) ? { name, phrase: phrase(name) } : []));
  return [...new Map(found.map((subject) => [subject.phrase, subject])).values()];
}

/** The category or the group of categories. */
export function categoryOf({ around: { category, group }, call }: Place): string | undefined {
  if (call.tool === "net_worth") return undefined;
  return [category, group].find(isCategory);
}

function merchantOf({ around, holder, call }: Place): string | undefined {
  return [...MERCHANTS.map((key) => around[key]), call.tool === "upcoming_income" && holder.source].find(isText);
}

function someOf(merchants: string[], searched: string): string {
  if (merchants.length === 0) return `“${searched}”, which no merchant is called`;
  const others = merchants.length - MOST_NAMED;
  const named = [...merchants.slice(0, MOST_NAMED), ...(others > 0 ? [`${others} more`] : [])];
  return new Intl.ListFormat("en-GB").format(named);
}

function recordOf({ memory }: HouseholdView, { around, keys }: Place): string | undefined {
  const title = [around.title, around.name, around.label].find(isText);
  if (title || isText(around.merchant)) return title === around.merchant ? undefined : title;
  const own = keys.slice(0, -1).some((key) => LISTS_OF_RECORDS.test(key)) && around.id;
  const id = [...RECORDS.map((key) => around[key]), own].find(isText);
  const named = [...memory.assets, ...memory.liabilities].find((record) => record.id === id);
  return named?.name ?? (id && labelOf(id.replaceAll("-", " ")));
}
