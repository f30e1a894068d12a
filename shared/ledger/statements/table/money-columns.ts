import { type Currency, isCurrency } from "../../../base/money/currency.ts";
import { currenciesMarked } from "../values/currency-marks.ts";
import { writtenNumber } from "../values/written-number.ts";
import { type Column, most } from "./columns.ts";
import { FOREIGN, type NumberRole, namesDate, numberRole } from "./header-words.ts";
import { isUnnamedMoney, namedPlans, type Plan, unnamedPlans, withBalance, withFee } from "./plans.ts";
import { sideOf } from "./row-words.ts";
import { textRole } from "./text-roles.ts";

/** The columns that have to do with money. */
export interface MoneyColumns {
  /** The possible ways to get a row's amount from the columns, the likeliest first. */
  plans: Plan[];
  all: Column[];
  /** Says of each row whether it is a debit or a credit. */
  direction?: Column;
  /** Columns of currency codes, with the one that belongs to the amount first. */
  currencies: Column[];
  currency?: Column;
  /** True when no header names the amount. */
  isGuessed: boolean;
  /** True in a broker's table, whose figures may be finer than a cent and are rounded. */
  isRounded?: boolean;
}

const MOST_UNNAMED = 8;

/** Every reading of a table's amounts that its headers and values allow. Null if there is none. */
export function moneyColumnsOf(columns: Column[]): MoneyColumns | null {
  const numeric = columns.filter(holdsNumbers);
  const named = (role: NumberRole) => numeric.filter(({ label }) => numberRole(label) === role);
  const unnamed = numeric.filter(isUnnamedMoney).slice(0, MOST_UNNAMED);
  const currencies = columns.filter(holdsCurrencies);
  const byName = billedFirst(namedPlans(named, numeric), currencies);
  const bases = byName.length > 0 ? byName : unnamedPlans(unnamed, columns);
  const first = bases[0]?.parts[0]?.column;
  if (!first) return null;
  const balances = named("balance").filter(({ kind }) => kind !== "empty");
  const plans = bases
    .flatMap((base) => withFee(base, named("fee")[0], columns))
    .flatMap((plan) => withBalance(plan, balances, unnamed));
  const used = plans.flatMap(({ parts, fee, balance }) => [...parts.map(({ column }) => column), fee, balance]);
  return {
    plans,
    all: [...new Set(used)].filter((column) => column !== undefined),
    direction: columns.find(holdsDirections),
    currencies,
    currency: currencyColumn(currencies, first, named("foreign")),
    isGuessed: byName.length === 0,
  };
}

/** The currency in a header such as "Amount (EUR)", "Betrag in €" or "CAD$", as it is written. */
export function currencyInHeader({ header }: Column): Currency | undefined {
  const words = header.match(/\p{L}+|[€£$]/gu) ?? [];
  const isMark = (word: string) => (word.length === 3 ? isCurrency(word) : /^(?:[€£$]|euro[as]?)$/i.test(word));
  return words.find(isMark);
}

function holdsNumbers({ kind, label, values }: Column): boolean {
  if (kind === "empty") return !namesDate(label);
  if (kind !== "text") return kind === "number";
  // A column of amounts stays one however many of them are damaged: each is then reported.
  return !!numberRole(label) && !textRole(label) && (most(values, hasDigit) || values.some(writtenNumber));
}

const hasDigit = (value: string) => /\d/.test(value);

/** Of an amount in many currencies and one that is always in the same, the second is what the account paid. */
function billedFirst(plans: Plan[], currencies: Column[]): Plan[] {
  const varies = ({ parts }: Plan) =>
    parts.some(
      ({ column }) => !currencyInHeader(column) && new Set(currencyColumn(currencies, column, [])?.values).size > 1,
    );
  return [...plans.filter((plan) => !varies(plan)), ...plans.filter(varies)];
}

function holdsDirections({ kind, label, values, fill }: Column): boolean {
  const role = textRole(label);
  const sides = values.map(sideOf);
  if (kind !== "text" || sides.filter(Boolean).length < values.length * (role === "direction" ? 0.3 : 0.8))
    return false;
  if (role === "direction") return true;
  if (label === "" || role === "type") return fill > 0.5 || values.every((value) => /^[cd]r$/i.test(value));
  return role !== "status" && role !== "description" && sides.includes("debit") && sides.includes("credit");
}

function holdsCurrencies({ kind, values }: Column): boolean {
  return kind === "text" && most(values, (value) => currenciesMarked(value).length > 0);
}

function currencyColumn(currencies: Column[], amount: Column, foreign: Column[]): Column | undefined {
  const distance = ({ index }: Column, from: Column) => Math.abs(index - from.index - 0.1);
  return currencies
    .filter((column) => !FOREIGN.test(column.label) && !/fee/.test(column.label) && (column.fill > 0.5 || !foreign[0]))
    .filter((column) => !foreign.some((other) => distance(column, other) < 1.5 && distance(column, amount) > 1.5))
    .sort((a, b) => distance(a, amount) - distance(b, amount))[0];
}
