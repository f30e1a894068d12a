import { z } from "zod";
import { sumBy } from "../base/collections/group.ts";
import { addMonths } from "../base/dates/dates.ts";
import { entriesOf } from "../base/text/phrases.ts";
import { amount, kindOf } from "./fields.ts";
import { isWrapper } from "./present.ts";
import { type Kind, type Labels, type Months, NO_LABELS, type Quantity } from "./tracing/facts.ts";
import { measuresAt, traitsAt } from "./tracing/measures.ts";
import { CHANGE, completeMonths, isCategory } from "./tracing/result-fields.ts";

type Fields = Record<string, unknown>;

/** A number of a result, with its JSON path. */
export type Placed = Quantity & { path: string };

interface Place {
  path: string;
  labels: Labels;
  currency?: string;
  /** The period that the result compares itself with. */
  comparedWith: Months[];
  /** Whether amounts here are `spending` or `income`, and how often they come, if the objects around say so. */
  flow?: unknown;
  cadence?: unknown;
  /** The day of the month that the nearest object is dated. */
  day?: number;
}

const PERCENT = /_pct$|_points$|rate[._](nominal|taeg)$/;
const LEVEL = /(^|\.)(net|net_worth|balance|booked_balance|remaining|left|savings_rate\w*)$/;
const OVERALL = /^(months\[\d+\]|cash_flow|totals)\.spending$/;
// The fields that come from other months than the object that holds them.
const BASELINE = /(^|\.)(usual|median|basis|before|after|average_before|yearly_impact)(\.|$)/;
const NAMED = entriesOf(`merchant merchant_contains name source payer counterparty account other_account to_account card
  member owner tag id liability asset contract goal property loan event`);
// The arguments that only filter or limit. A number in any other was made up by the model, so it must not count as a
// tool's figure when the result repeats it.
const FILTER = /^(limit|year|months|days|top)$|(^|_)(min|max)(_|$)/;

/** Every number of a result as a model saw it, labelled by the objects around it and by the call's arguments. */
export function quantitiesIn(schema: z.ZodType, result: Fields, args: Fields): Placed[] {
  const labels = labelled(NO_LABELS, args);
  const isOfSpending = "categories" in result || "top_categories" in result;
  const place = { path: "", labels, comparedWith: periodOf(result.compared_period), flow: isOfSpending && "spending" };
  const isBreakdown = isOfSpending && labels.categories.length === 0;
  const echoes = new Set(numbersGiven(args));
  return walk(schema, result, place)
    .filter(({ value }) => value === 0 || !echoes.has(Math.abs(value)))
    .map((one): Placed => (one.path === "total" && isNet(result, args) ? { ...one, measures: ["net"] } : one))
    .map((one) => (isBreakdown && one.path === "total" ? { ...one, role: "overall" } : one));
}

// Whether a search's total is income less spending. Within one merchant, category or tag it is not: money in is then a
// refund.
function isNet({ flow, money_in, money_out, transactions }: Fields, args: Fields): boolean {
  const isNarrowed = ["merchant", "merchant_contains", "category", "tag", "direction"].some((key) => args[key]);
  const rows = (transactions ?? []) as { amount: number }[];
  const refunds = sumBy(rows, (row) => (flowOf(row) === "spending" ? Math.max(0, row.amount) : 0));
  const hasBoth = !args.flow && Boolean(money_out) && Number(money_in) > refunds + 0.001;
  return !isNarrowed && (flow === "all" || hasBoth);
}

function numbersGiven(value: unknown): number[] {
  if (typeof value === "number") return [Math.abs(value)];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => (FILTER.test(key) ? [] : numbersGiven(child)));
}

function walk(schema: z.ZodType | undefined, value: unknown, place: Place): Placed[] {
  if (!schema || value === null || value === undefined) return [];
  if (isWrapper(schema)) return walk(schema.unwrap(), value, place);
  if (typeof value === "number") return [quantityOf(value, kindAt(schema, place.path), place)];
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const element = schema.element as z.ZodType;
    return value.flatMap((item, index) => walk(element, item, { ...place, path: `${place.path}[${index}]` }));
  }
  if (!(schema instanceof z.ZodObject)) return [];
  const fields = value as Fields;
  const currency = typeof fields.currency === "string" ? fields.currency : place.currency;
  const labels = labelled(place.labels, fields);
  const inner = {
    ...place,
    currency,
    labels,
    flow: flowOf(fields) ?? place.flow,
    cadence: fields.cadence ?? place.cadence,
    day: dayOf(fields),
  };
  return Object.entries(fields).flatMap(([key, child]) => {
    const path = place.path ? `${place.path}.${key}` : key;
    const months = key === "complete_months" ? completeMonths(fields.months) : [];
    const summed = periodOf({ from: months[0], to: months.at(-1) });
    const own = summed.length > 0 ? { ...labels, periods: summed } : labels;
    return walk(schema.shape[key], child, { ...inner, path, labels: own });
  });
}

function flowOf({ flow, category, kind, direction }: Fields): unknown {
  if (flow) return flow;
  if (isCategory(category)) return /^(income|transfer)/.exec(category)?.[0] ?? "spending";
  if (direction === "in" || kind === "salary") return "income";
  return kind === "bill" || kind === "subscription" ? "spending" : undefined;
}

function dayOf({ due_date, date = due_date }: Fields): number | undefined {
  return typeof date === "string" ? Number(date.slice(8, 10)) : undefined;
}

function kindAt(schema: z.ZodType, path: string): Kind {
  if (kindOf(schema) === kindOf(amount)) return "money";
  return PERCENT.test(path) ? "percent" : "count";
}

function quantityOf(value: number, kind: Kind, place: Place): Placed {
  const { path, labels } = place;
  const periods = periodsAt(place);
  return {
    value,
    kind,
    currency: kind === "money" ? place.currency : undefined,
    labels: periods === labels.periods ? labels : { ...labels, periods },
    role: roleAt(path),
    measures: kind === "money" ? measuresAt(path, value, place.flow) : undefined,
    traits: traitsAt(path, periods, place.cadence),
    day: BASELINE.test(path) ? undefined : place.day,
    path,
  };
}

function roleAt(path: string): Quantity["role"] {
  if (CHANGE.test(path)) return "change";
  if (LEVEL.test(path)) return "level";
  return OVERALL.test(path) ? "overall" : undefined;
}

// A comparison's own figures belong to the other period, and a change belongs to both.
function periodsAt({ path, labels: { periods }, comparedWith }: Place): Months[] {
  if (BASELINE.test(path)) return [];
  const withOther = (other: Months[]) => (CHANGE.test(path) ? [...periods, ...other] : other);
  if (/(^|\.)compared\./.test(path)) return withOther(comparedWith);
  if (!path.includes("against_previous.")) return periods;
  return withOther(periods.map(({ from, to }) => ({ from: addMonths(from, -1), to: addMonths(to, -1) })));
}

function labelled(outer: Labels, fields: Fields): Labels {
  const names = NAMED.flatMap((key) => nameOf(fields[key]));
  // A hidden merchant's pseudonym holds its category. Net worth's categories, such as "cash", are not those of
  // spending.
  const ofMerchant = /^\[merchant:(.+)\]/.exec(names[0] ?? "")?.[1];
  const isHolding = "net_worth" in fields || "value" in fields;
  const category = isHolding ? undefined : [fields.category, fields.group, ofMerchant].find(isCategory);
  const periods = periodOf(fields.period ?? fields);
  if (!category && names.length + periods.length === 0) return outer;
  return {
    categories: category ? [category] : outer.categories,
    periods: periods.length > 0 ? periods : outer.periods,
    names: [...outer.names, ...names],
  };
}

function nameOf(value: unknown): string[] {
  const name = (value as { untrusted_text?: string } | null | undefined)?.untrusted_text ?? value;
  return typeof name === "string" && name.length > 1 ? [name] : [];
}

function periodOf(value: unknown): Months[] {
  const { month, due_date, date = due_date, from, to, year } = (value ?? {}) as Fields;
  if (typeof year === "number") return [{ from: `${year}-01`, to: `${year}-12` }];
  const [first, last] = [month ?? date ?? from, month ?? date ?? to];
  const isDated = (text: unknown): text is string => typeof text === "string" && /^\d{4}-\d{2}/.test(text);
  return isDated(first) && isDated(last) ? [{ from: first.slice(0, 7), to: last.slice(0, 7) }] : [];
}
