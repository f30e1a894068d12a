import { GROUPS } from "../../categories/tree.ts";
import type { HouseholdView } from "../../household/view.ts";
import { labelOf } from "../../text/labels.ts";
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

/** Whom and what a number is about, the narrowest first. `isIncome` says which way the money went. */
export function subjectsOf(view: HouseholdView, place: Place, isIncome: boolean): Subject[] {
  const { around, call } = place;
  const person = (id: unknown) => isText(id) && (view.members.find((member) => member.id === id)?.name ?? id);
  const category = categoryOf(place);
  const isOwnAccount = isText(place.holder.account) && call.args.owner === undefined;
  const subjects: [name: unknown, phrase: (name: string) => string][] = [
    [recordOf(place), (name) => `for ${name}`],
    [merchantOf(place), (name) => `${isIncome ? "from" : "at"} ${name}`],
    [category && labelOf(category), (name) => `${isIncome ? "as" : "on"} ${name}`],
    [around.card ?? around.account, (name) => `in ${name}`],
    [person(around.member), (name) => `for ${name}`],
    [around.member === null && "nobody", () => "for nobody in particular"],
    [!isOwnAccount && person(around.owner), (name) => `in ${name === "joint" ? "the joint" : `${name}'s`} accounts`],
    [!isOwnAccount && around.purpose, (name) => `in the ${name.replaceAll("_", " ")} accounts`],
    [around.tag, (name) => `tagged ${name}`],
    [around.tag === null && "no tag", () => "with no tag"],
    [around.amount_min?.toString(), (size) => `in amounts of ${size} or more`],
    [around.amount_max?.toString(), (size) => `in amounts up to ${size}`],
  ];
  return subjects.flatMap(([name, phrase]) => (isText(name) ? { name, phrase: phrase(name) } : []));
}

/** The category or the group of categories. Other things have a `group` or a `category` too. */
export function categoryOf({ around: { category, group } }: Place): string | undefined {
  return [category, group].filter(isText).find((id) => GROUPS.includes(id.split(".")[0] ?? ""));
}

function merchantOf({ around, holder, call: { tool, merchants, args } }: Place): string | undefined {
  const own = [...MERCHANTS.map((key) => around[key]), tool === "upcoming_income" && holder.source].find(isText);
  if (own || !merchants) return own;
  if (merchants.length === 0) return `no merchant found by “${args.merchant_contains}”`;
  const others = merchants.length - MOST_NAMED;
  const named = [...merchants.slice(0, MOST_NAMED), ...(others > 0 ? [`${others} more`] : [])];
  return new Intl.ListFormat("en-GB").format(named);
}

function recordOf({ around, keys }: Place): string | undefined {
  const own = keys.slice(0, -1).some((key) => LISTS_OF_RECORDS.test(key)) && around.id;
  const id = [...RECORDS.map((key) => around[key]), own].find(isText);
  const title = [around.title, around.name, around.label].find(isText);
  if (title || isText(around.merchant)) return title === around.merchant ? undefined : title;
  return id && labelOf(id.replaceAll("-", " "));
}
