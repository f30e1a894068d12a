import { isCurrency } from "../money/currency.ts";
import { fold } from "../text/words.ts";
import { anyOf } from "./wording.ts";

const UNIT_WORDS = {
  percent: "% pour_cent per_cento percent per_cent prozent v.h.",
  km: "km kms kilomètres kilometres kilometers kilometer chilometri",
  miles: "miles",
  m2: "m2 mq qm sqm mètres_carrés metri_quadri quadratmeter square_metres square_meters",
  years: "an ans année années anno anni jahr jahre jahren jahres year years",
  months: `mois mensualités échéances_mensuelles loyers_mensuels mese mesi rate_mensili canoni_mensili monat monate
    monaten monats monatsraten monatliche_raten month months monthly_payments monthly_instalments monthly_installments`,
  weeks: "semaine semaines settimana settimane woche wochen week weeks",
  days: "jour jours giorno giorni tag tage tagen day days",
};

const CURRENCY_WORDS = { "€": "euro euros eur", $: "dollar dollars", "£": "pound pounds", CHF: "franken" };

export type Unit = keyof typeof UNIT_WORDS | "money";

/** What a number counts. Money has its currency's code or sign, as written. */
export interface Measure {
  unit: Unit;
  currency?: string;
}

/** A pattern for whatever may be a unit; `measureOf` says whether it is one. */
export const UNIT = String.raw`(?:%|\p{Sc}|${anyOf([UNIT_WORDS, CURRENCY_WORDS].flatMap(Object.values).join(" "))}|(?<!\p{L})[A-Z]{3}(?!\p{L}))`;

const MEASURES = new Map<string, Measure>([
  ...Object.entries(UNIT_WORDS).flatMap(([unit, words]) => spellings(words, { unit: unit as Unit })),
  ...Object.entries(CURRENCY_WORDS).flatMap(([currency, words]) => spellings(words, { unit: "money", currency })),
]);

export function measureOf(word: string): Measure | undefined {
  const isMoney = /^\p{Sc}$/u.test(word) || isCurrency(word);
  return MEASURES.get(fold(word)) ?? (isMoney ? { unit: "money", currency: word } : undefined);
}

/** Whether a code or a sign can stand for a currency: "$" can for any dollar. */
export function standsFor(written: string, currency: string): boolean {
  const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  return written === currency || format.formatToParts(1).some(({ value }) => value === written);
}

function spellings(words: string, measure: Measure): [string, Measure][] {
  return words.split(/\s+/).map((word) => [fold(word).replaceAll("_", " "), measure]);
}
