import type { Currency } from "../../../base/money/currency.ts";
import type { FoundDate } from "../../../base/reading/dates.ts";
import type { Quantity } from "../../../base/reading/quantities.ts";
import { standsFor, type Unit } from "../../../base/reading/units.ts";
import { anyOf } from "../../../base/reading/wording.ts";
import { oneLine, spacedWords, wordsOf } from "../../../base/text/words.ts";
import type { Field } from "./fields.ts";
import { namesChoice } from "./synonyms.ts";

/** A quoted part of a document, with the dates and numbers that lie wholly inside it. */
export interface Passage {
  text: string;
  dates: FoundDate[];
  quantities: Quantity[];
}

// The units in which a field may be written, each with its worth in the field's own. Any other number is money.
const UNITS: [path: RegExp, worth: Partial<Record<Unit, number>>][] = [
  [/_pct$|^rate\./, { percent: 1 }],
  [/_km$/, { km: 1 }],
  [/surface_m2$/, { m2: 1 }],
  [/months$/, { months: 1, years: 12 }],
  [/years$/, { years: 1, months: 1 / 12 }],
  [/_days$/, { days: 1, weeks: 7, months: 30 }],
];

const EACH_MONTH = anyOf(`de_chaque_mois du_mois di_ogni_mese del_mese eines_jeden_monats jedes_monats jeden_monats
  des_monats eines_monats of_each_month of_every_month of_the_month`);
const DAY_LABEL = anyOf("jour giorno tag fälligkeitstag day");

/** Whether a passage says what a field is claimed to be. Amounts must be in `currency`, if it is known. */
export function statesValue(passage: Passage, field: Field, value: unknown, currency: Currency | null): boolean {
  const text = oneLine(passage.text);
  if (typeof value === "number") return statesNumber({ ...passage, text }, field.path, value, currency);
  if (typeof value !== "string" || field.jsonSchema.enum) return namesChoice(text, String(value));
  if (field.path === "currency") return passage.quantities.some((found) => standsFor(found.currency ?? "?", value));
  const isDate = [field.jsonSchema, ...(field.jsonSchema.anyOf ?? [])].some(({ format }) => format === "date");
  if (isDate) return passage.dates.some(({ date }) => date === value);
  return wordsOf(value).length > 0 && spacedWords(text.replace(/\[[a-z]+\]/g, " ")).includes(spacedWords(value));
}

function statesNumber({ text, quantities }: Passage, path: string, value: number, currency: Currency | null): boolean {
  const isBare = quantities.some((found) => found.value === value && found.unit === undefined);
  if (path === "payment_day") return isBare && namesDayOfMonth(text, value);
  if (/_year$|^opened$/.test(path)) return isBare && value >= 1900;

  const worth = UNITS.find(([pattern]) => pattern.test(path))?.[1] ?? { money: 1 };
  return quantities.some((found) => {
    const factor = found.unit && worth[found.unit];
    const isForeign = found.currency && currency && !standsFor(found.currency, currency);
    return factor && !isForeign && Math.abs(found.value * factor - value) < 1e-9;
  });
}

function namesDayOfMonth(text: string, day: number): boolean {
  const number = String.raw`(?<!\d)0?${day}(?!\d)`;
  const ofEachMonth = `${number}(?:er|st|nd|rd|th|[.°])? (?:${DAY_LABEL} )?${EACH_MONTH}`;
  return new RegExp(String.raw`${ofEachMonth}|${DAY_LABEL}(?:[\p{L}'’ ]{0,25}:)? ${number}`, "u").test(text);
}
