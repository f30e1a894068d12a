import { leastBy } from "../../../base/collections/least.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import { labelOf } from "../../../base/messages/labels.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import { formatMajor } from "../../../base/money/amount.ts";
import { countTransactions } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Quantity } from "../facts.ts";
import { type Derivation, type Fact, type Labels, NO_LABELS, type Source } from "../facts.ts";
import type { Figure } from "../number-check.ts";
import { type Measure, measureOf } from "./measures.ts";
import { pageOf } from "./pages.ts";
import { type Place, placeOf } from "./place.ts";
import type { KeptCall, Receipt, ShownFigure } from "./receipt.ts";
import { asKept } from "./receipt.ts";
import { merchantsOf, type Rows, rowsBehind } from "./rows.ts";
import { categoryOf, type Subject, subjectsOf } from "./subjects.ts";
import { whenWords } from "./when-words.ts";

/** What receipts are written from: a session's calls and their numbers. */
export interface Papers {
  calls: readonly KeptCall[];
  facts: readonly Fact[];
}

type Operand = Derivation["operands"][number];

// A chain of calculations is followed this far back.
const DEEPEST = 3;

/** The figures of a text, each with its receipt if a tool gave it or it was worked out from what tools gave. */
export function withReceipts(view: HouseholdView, papers: Papers, figures: readonly Figure[]): ShownFigure[] {
  return figures.map((figure) => {
    const receipt = figure.derived
      ? ofSum(view, papers, bySize(figure.derived, papers), {}, 0)
      : ofNumber(view, papers, figure, 0);
    return receipt ? { ...figure, receipt } : figure;
  });
}

/** The receipt of a number whose call was not kept, from its source and its labels alone. */
export function receiptFromLabels({ call: id, tool, path }: Source, about: Labels = NO_LABELS): Receipt {
  const [period, ...others] = about.periods;
  const days = period && others.length === 0 && { from: `${period.from}-01`, to: periodOfMonth(period.to).to };
  const place = placeOf({ id, tool, title: labelOf(tool), args: {}, result: {}, period: days || {} }, path);
  // A name that was masked beyond recall, such as "[place]", is left out.
  const names = about.names.map((name) => name.replace(/\s*\[[^\]]*\]/g, "").trim()).filter(Boolean);
  const subjects = [
    ...about.categories.map((category): Subject => ({ code: "subject.category", name: labelOf(category) })),
    ...[...new Set(names)].map((name): Subject => ({ code: "subject.label", name })),
  ];
  // Which way a search's money went was not kept either.
  const isSearch = /^(query_totals|transactions_search)$/.test(tool) && path.endsWith("total");
  const what = described(isSearch ? { code: "measure.total" } : measureOf(place), subjects, "out");
  return {
    text: asKept(message("receipt.line", { what, when: whenWords(place.when), rows: "" })),
    page: pageOf(place),
  };
}

function ofNumber(view: HouseholdView, papers: Papers, { source, value }: Operand, depth: number): Receipt | undefined {
  const place = source && placeAmong(papers.calls, source, value);
  if (!place) return undefined;
  if (place.call.tool !== "calculate") return ofPlace(view, place);
  const { operation, values, ...periods } = place.call.args as { operation: string; values: number[] };
  const before = papers.calls.slice(0, papers.calls.indexOf(place.call));
  const operands = values.map((one, index) => operandOf({ ...papers, calls: before }, operation, one, index));
  return ofSum(view, { ...papers, calls: before }, { operation, operands }, periods, depth);
}

// Some services give the calls of each turn the same ids, so the value tells them apart.
function placeAmong(calls: Papers["calls"], { call, tool, path }: Source, value: number): Place | undefined {
  const places = calls
    .filter((kept) => kept.id === call && kept.tool === tool)
    .map((kept) => placeOf(kept, path))
    .filter((place) => typeof place.value === "number");
  return leastBy(places, 1, (place) => Math.abs(Math.abs(Number(place.value)) - Math.abs(value)))[0];
}

// Of the numbers with that value, the first of the latest result: a total comes before its lines.
function operandOf({ facts, calls }: Papers, operation: string, value: number, index: number): Operand {
  const isFactor = /^(product|ratio)$/.test(operation) && index === 1 && Number.isInteger(value);
  const same = facts.filter(
    (fact) =>
      Math.abs(fact.value) === Math.abs(value) &&
      (!isFactor || fact.kind === "percent") &&
      calls.some(({ id }) => id === fact.source.call),
  );
  return { value, source: same.find(({ source }) => source.call === same.at(-1)?.source.call)?.source ?? null };
}

// A model that does a sum itself takes payments by their size. Only balances add up with their signs.
function bySize({ operation, operands }: Derivation, papers: Papers): Derivation {
  const isSigned = ({ source }: Operand) => /sum|average/.test(operation) && factAt(papers, source)?.role === "level";
  return { operation, operands: operands.map((one) => (isSigned(one) ? one : { ...one, value: Math.abs(one.value) })) };
}

function factAt({ facts }: Papers, source: Source | null): Fact | undefined {
  return facts.find((fact) => fact.source.call === source?.call && fact.source.path === source.path);
}

function ofSum(view: HouseholdView, papers: Papers, sum: Derivation, periods: object, depth: number): Receipt {
  const written = sum.operands.map(({ value, source }) => numberWords(value, factAt(papers, source)));
  const parts = sum.operands.flatMap((operand, index) => {
    const receipt = depth < DEEPEST && ofNumber(view, papers, operand, depth + 1);
    return receipt ? { figure: written[index] ?? "", ...receipt } : [];
  });
  return { text: asKept(sumWords(sum.operation, written, periods)), parts };
}

/** A number of a sum, with its unit if a tool gave it. */
function numberWords(value: number, unit?: Pick<Quantity, "kind" | "currency">): string {
  if (unit?.currency) return formatMajor(value, unit.currency, "en");
  return value.toLocaleString("en") + (unit?.kind === "percent" ? "%" : "");
}

const SIGNS: Record<string, string> = { sum: " + ", average: " + ", difference: " − ", product: " × ", ratio: " ÷ " };

/** A calculation written out: "Worked out as $80.10 + $20.00". */
function sumWords(operation: string, numbers: string[], { from = "unknown", to = "" }): Message {
  const [a = "", b = ""] = numbers;
  if (operation === "percent_of" || operation === "percent_change" || operation === "per_period")
    return message(`receipt.${operation}`, { a, b, from, to });
  const sum = numbers.join(SIGNS[operation] ?? ", ");
  return message("receipt.sum", { sum: operation === "average" ? `(${sum}) ÷ ${numbers.length}` : sum });
}

function ofPlace(view: HouseholdView, place: Place): Receipt {
  const asked = measureOf(place);
  const rows = rowsBehind(view, place, asked);
  const measure = asked.code === "measure.in_less_out" ? measureOfRows(asked, rows?.entries ?? []) : asked;
  const searched = place.call.merchants && rows?.entries.length ? merchantsOf(rows.entries) : place.call.merchants;
  const what = described(measure, subjectsOf(view, place, searched), wayOf(measure, place));
  const line = { what, when: whenWords(place.when), rows: rows ? rowWords(rows, !measure.sumIn) : "" };
  const text = asKept(message("receipt.line", line));
  return rows ? { text, rows: rows.filters } : { text, page: pageOf(place) };
}

function wayOf({ isSpending, rows }: Measure, place: Place): string {
  if (rows?.flow === "income" || categoryOf(place)?.startsWith("income")) return "in";
  return rows?.flow === "spending" || isSpending ? "out" : (rows?.direction ?? "either");
}

// A search that asks for no flow adds up whatever it finds, so its rows say what its total is.
function measureOfRows(asked: Measure, entries: Rows["entries"]): Measure {
  if (entries.length === 0) return asked;
  if (entries.every(({ flow }) => flow === "spending")) return { code: "measure.spent", rows: { flow: "spending" } };
  const all = (sign: number) => entries.every(({ amountMinor }) => Math.sign(amountMinor) === sign);
  const direction = all(-1) ? "out" : all(1) ? "in" : undefined;
  const code = direction ? (`measure.money_${direction}` as const) : "measure.in_less_out";
  const hasMoves = entries.some(({ flow }) => flow === "transfer" || flow === "saving");
  return { code: hasMoves ? "measure.with_transfers" : code, of: message(code), rows: { direction } };
}

function described({ code, of = "" }: Measure, subjects: Subject[], way: string): Message {
  const first = code.startsWith("measure_of.") ? subjects[0] : undefined;
  const named = { isNamed: first !== undefined, name: first?.name || message("receipt.unnamed") };
  return subjects
    .slice(first ? 1 : 0)
    .reduce(
      (what, { code, name }) => message("receipt.about", { what, subject: message(code, { name, way }) }),
      message(code, { ...named, of, budget: message("receipt.budget", named) }),
    );
}

function rowWords({ filters, entries }: Rows, withCount: boolean): Message | string {
  const counted = withCount && !(filters.ids && entries.length === 0) ? countOf(entries) : "";
  return filters.kind === "routine" ? message("receipt.routine", { counted }) : counted;
}

function countOf(entries: Rows["entries"]): Message {
  if (entries.length === 0 || entries.some(({ flow }) => flow !== "spending"))
    return message("receipt.transactions", { count: countTransactions(entries) });
  const refunds = countTransactions(entries.filter(({ amountMinor }) => amountMinor > 0));
  const payments = countTransactions(entries.filter(({ amountMinor }) => amountMinor <= 0));
  return message("receipt.payments", { payments, refunds, hasBoth: payments > 0 && refunds > 0 });
}
