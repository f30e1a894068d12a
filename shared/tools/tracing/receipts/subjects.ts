import { labelOf } from "../../../base/messages/labels.ts";
import { type Code, message } from "../../../base/messages/message.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { isCategory } from "../result-fields.ts";
import { isText, type Place } from "./place.ts";
import { asKept } from "./receipt.ts";

/** Something that a number is about: how a receipt mentions it, and its name. */
export interface Subject {
  code: Extract<Code, `subject.${string}`>;
  name: string;
}

const MERCHANTS = ["merchant", "counterparty", "payer", "payee", "provider"];
const RECORDS = ["liability", "loan", "property", "asset", "contract", "goal", "event"];
// The lists whose items are records of the memory, known by their own `id`.
const LISTS_OF_RECORDS = /^(goals|assets|liabilities|contracts|events|allocations|loan)$/;
const MOST_NAMED = 3;

const CLASSES = ["one_off", "recurring", "new_merchant", "habitual"];

/** Whom and what a number is about, the narrowest first. `merchants` are those of a search by name. */
export function subjectsOf(view: HouseholdView, place: Place, merchants?: string[]): Subject[] {
  const { around, holder, keys, call } = place;
  const person = (id: unknown) => view.members.find((member) => member.id === id)?.name ?? id;
  // A merchant's own category and an account's own owner describe it, and narrow nothing.
  const category = !(holder.merchant && holder.category) && categoryOf(place);
  const isOwnAccount = isText(holder.account) && call.args.owner === undefined;
  const record = recordOf(view, place);
  // A subject that has no name is marked by `true`.
  const subjects: [Subject["code"], name: unknown][] = [
    ["subject.record", record !== person(around.member) && record],
    ["subject.merchant", merchantOf(place) ?? (merchants && someOf(merchants, String(call.args.merchant_contains)))],
    ["subject.other_merchants", keys.includes("other_merchants")],
    ["subject.rest", keys.includes("rest")],
    ["subject.category", category && labelOf(category)],
    ["subject.class", CLASSES.find((each) => each === holder.class)],
    ["subject.account", call.tool !== "rental_overview" && (around.card ?? around.account)],
    ["subject.member", person(around.member)],
    ["subject.nobody", around.member === null],
    ["subject.owner", !isOwnAccount && person(around.owner)],
    ["subject.purpose", !isOwnAccount && isText(around.purpose) && around.purpose.replaceAll("_", " ")],
    ["subject.tag", around.tag],
    ["subject.no_tag", around.tag === null],
    ["subject.at_least", around.amount_min?.toString()],
    ["subject.at_most", around.amount_max?.toString()],
  ];
  return subjects.flatMap(([code, name]) => (name === true ? { code, name: "" } : isText(name) ? { code, name } : []));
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
  const count = merchants.length - MOST_NAMED;
  const names = [...merchants.slice(0, MOST_NAMED), ...(count > 0 ? [message("receipt.more", { count })] : [])];
  return asKept(message("receipt.merchants", { count: merchants.length, names, searched }));
}

function recordOf({ memory }: HouseholdView, { around, keys }: Place): string | undefined {
  const title = [around.title, around.name, around.label].find(isText);
  if (title || isText(around.merchant)) return title === around.merchant ? undefined : title;
  const own = keys.slice(0, -1).some((key) => LISTS_OF_RECORDS.test(key)) && around.id;
  const id = [...RECORDS.map((key) => around[key]), own].find(isText);
  const named = [...memory.assets, ...memory.liabilities].find((record) => record.id === id);
  return named?.name ?? (id && labelOf(id.replaceAll("-", " ")));
}
