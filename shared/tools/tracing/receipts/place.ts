import { addMonths, type IsoDate, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../../../base/dates/periods.ts";
import { CHANGE, completeMonths } from "../result-fields.ts";
import type { Fields, KeptCall } from "./receipt.ts";

/** The time that a number is about. A `day` has a balance or a payment; `months` need not follow each other. */
export interface When extends Partial<Period> {
  day?: IsoDate;
  months?: IsoMonth[];
  /** For a change, the time that it is measured from. */
  against?: When;
  /** Set for a time of comparison that the result does not name. */
  isUnnamed?: boolean;
}

// Filters narrow the spending that is shown beside the budgets, and never a budget's own figures.
const UNFILTERED = /^budget_status (budgets|totals)(?!.*spent_in_scope)/;

/** Where a number stands in a result, and what the arguments and the objects around it say of it. */
export interface Place {
  call: KeptCall;
  /** The path's fields, without the places in lists. The last is the number's own. */
  keys: string[];
  /** The object that holds the number. */
  holder: Fields;
  /** The arguments and the fields of the objects around the number; the nearest wins. */
  around: Fields;
  when: When;
  value: unknown;
}

/** Follows a path such as `categories[2].total` into a call's result. */
export function placeOf(call: KeptCall, path: string): Place {
  const keys = path.match(/[a-z]\w*/gi) ?? [];
  const holders: Fields[] = [];
  let when: When = call.period;
  let value: unknown = call.result;
  for (const step of path.match(/\w+/g) ?? []) {
    const fields = (value ?? {}) as Fields;
    if (!Array.isArray(fields)) {
      holders.push(fields);
      const own = whenOf(fields) ?? when;
      when = whenUnder(step, fields, own, call);
      if (/^(compared|against_previous)$/.test(step) && CHANGE.test(keys.at(-1) ?? ""))
        when = { ...own, against: when };
    }
    value = fields[step];
  }
  const args = UNFILTERED.test(`${call.tool} ${path}`) ? {} : call.args;
  const around = Object.assign({}, ...[args, ...holders].map(namesIn));
  return { call, keys, holder: holders.at(-1) ?? {}, around, when, value };
}

// An object's plain fields. Its lists and inner objects do not describe the numbers beside them.
function namesIn(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => typeof value !== "object" || value === null));
}

function whenOf(fields: Fields): When | undefined {
  const { date, due_date, as_of, month, year } = fields;
  const day = [date, due_date, as_of].find(isText);
  const { from, to } = (fields.period ?? fields.window ?? fields) as Fields;
  if (day) return { day };
  if (isText(month)) return periodOfMonth(month);
  if (isText(from) && isText(to)) return { from: daysOf(from).from, to: daysOf(to).to };
  if (isText(to)) return { to };
  return typeof year === "number" ? { from: `${year}-01-01`, to: `${year}-12-31` } : undefined;
}

// Some fields are about another time than the object that holds them.
function whenUnder(key: string, fields: Fields, when: When, { result }: KeptCall): When {
  if (key === "usual") return {};
  if (key === "complete_months" && fields.months) return { months: completeMonths(fields.months) };
  if (key === "against_previous" && when.from) {
    const month = addMonths(monthOf(when.from), -1);
    const { from, to } = periodOfMonth(month);
    const cut = `${month}-${String((fields[key] as Fields | undefined)?.up_to_day ?? 31).padStart(2, "0")}`;
    return { from, to: cut < to ? cut : to };
  }
  if (key === "average_before" && typeof result.year === "number") return whenOf({ year: result.year - 1 }) ?? {};
  if (key !== "compared") return when;
  // A week or a month in a list is compared with a counterpart that the result does not name.
  const whole = fields === result || !fields.period ? (result.compared_period as Period | undefined) : undefined;
  return whole ?? { isUnnamed: true };
}

function daysOf(dayOrMonth: string): Period {
  return dayOrMonth.length === 7 ? periodOfMonth(dayOrMonth) : { from: dayOrMonth, to: dayOrMonth };
}

export function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}
