import { addMonths, type IsoDate, monthOf } from "../../base/dates/dates.ts";
import type { Months } from "./facts.ts";
import type { Span } from "./passages.ts";
import { textBefore } from "./passages.ts";
import { anyOf } from "./vocabulary.ts";

/** A time that a text names, with each run of months that it may mean: none for a vague time, such as "now". */
export interface Period extends Span {
  months: Months[];
}

const MONTH_NAMES = [
  "january jan janvier janv januar janner gennaio enero",
  "february feb fevrier fevr februar febbraio febrero",
  "march mar mars marz marzo",
  "april apr avril aprile abril",
  "may mai maggio mayo",
  "june jun juin juni giugno junio",
  "july jul juillet juli luglio julio",
  "august aug aout agosto",
  "september sept? septembre settembre septiembre",
  "october o[ck]t octobre oktober ottobre ott octubre",
  "november nov novembre noviembre",
  "december de[cz] decembre dezember dicembre dic diciembre",
];
const EACH_MONTH = MONTH_NAMES.map((names) => anyOf(names, ""));
const YEAR = String.raw`20\d\d(?![.,]?\d|\s?[$€£%])`;
const MONTH = anyOf(MONTH_NAMES.join(" ")).source;
const NAMED_MONTH = new RegExp(`(${MONTH})(?:\\.?(?: \\d{1,2},| de)? (${YEAR}))?`, "g");
const NUMBERS = [
  "two deux zwei due",
  "three trois drei tre",
  "four quatre vier quattro",
  "five cinq funf cinque",
  "six sechs sei",
];
const COUNT = `(\\d{1,2}|${NUMBERS.join(" ").replaceAll(" ", "|")})`;
const LAST_MONTHS = anyOf(
  `(?:last|past|letzten|vergangenen|ultimi)_${COUNT}_(?:months|monaten?|mesi) ${COUNT}_derniers_mois`,
);
// These say how long, but not when.
const SOME_MONTHS = anyOf(
  `(?:over|across|(?:in|for|during)(?=_(?:the|th[eo]se|all)))_(?:(?:the|th[eo]se|all)_)?${COUNT}_months ${COUNT}_month_total
  (?:sur|(?:en|pendant)(?=_[cl]es))_(?:[cl]es_)?${COUNT}_mois (?:uber|in(?=_d))_(?:(?:die|den|diesen?)_)?${COUNT}_monaten?
  (?:nei|in_questi|su|sui)_${COUNT}_mesi`,
);
const SOME_QUARTER = anyOf("(over|across|for|in|during)_the_quarter sur_le_trimestre im_quartal nel_trimestre");
const SOME_HALF = anyOf("(over|across|for|in|during)_the_half_year sur_le_semestre im_halbjahr nel_semestre");
const SOME_YEAR =
  anyOf(`(whole|full|entire)_year all_year (over|across|for|during)_the_year(?!_(?:before|ahead)) year_to_date ytd
  (sur|toute)_l_annee (ganzen?|gesamten?)_jahr intero_anno tutto_l_anno`);
const MONTHS_LONG = anyOf(`${COUNT}_(?:months?|mois|monate?n?|mesi)`);
const HALF = anyOf("half halv* moitie halfte halbier* meta dimezz*", "");
const QUARTER = anyOf(`[qt]([1-4])(?:_(${YEAR}))?`);
const THIS_MONTH = anyOf("this_month ce_mois(?!_la)(_ci)? diese[nm]_monat questo_mese este_mes");
const LAST_MONTH = anyOf("last_month mois_dernier (letzte|vergangene)[nr]_monat mese_scorso scorso_mese mes_pasado");
const MONTHS_AGO = anyOf(`${COUNT}_months_ago il_y_a_${COUNT}_mois vor_${COUNT}_monaten ${COUNT}_mesi_fa`);
const NEXT_MONTH = anyOf("next_month mois_prochain nachste[nr]_monat prossimo_mese mese_prossimo");
const THIS_YEAR = anyOf("this_year cette_annee diese[sm]_jahr quest_anno");
const LAST_YEAR = anyOf("last_year (annee|an)_derniere? (letzte|vergangene)[ns]_jahr anno_scorso scorso_anno");
const UNSAID =
  anyOf(`(?<!(?:^|[.!?\\n])\\W{0,5})now now(?!,|_(?:for|to|let|on)\\b) today currently previous* prior(?!_to) (month|year)_(before|earlier|ago) same_month next_(?:[a-z\\d]+_)?(?:weeks?|months|year|days|pay*|bill|one) (following|other)_months? so_far (have|has)_since maintenant aujourd_hui actuellement
  precedent* prochain* plus_tot meme_mois jetzt heute aktuell* derzeit vor(monat|jahr)* zuvor nachste* oggi attualmente mese_prima prossim* stesso_mese`);
const TO = /^(?: ?[–—→-] ?| (?:to|through|until|a|au|bis|ad) )$/;
const BETWEEN = /(?:between|entre|zwischen|[tf]ra) $/;
const SINCE = /(?:since|depuis|seit) $/;
const STARTING = /\b(?:da|starting(?: in)?|partir de) $/;

const DAY = String.raw`(?<![\d.,$€£/-])([0-3]?\d)`;
const NO_AMOUNT = String.raw`(?![.,]?\d| ?[$€£%])`;
// Both numbers of "3/12" are kept, as either may be the day.
const DAYS = new RegExp(
  [
    String.raw`\b20\d\d-\d\d-(\d\d)\b`,
    String.raw`${DAY}(?:st|nd|rd|th|er|\.)? (?:of )?${MONTH}`,
    String.raw`${MONTH}\.? ${DAY}(?:st|nd|rd|th)?${NO_AMOUNT}`,
    String.raw`\bthe ${DAY}(?:st|nd|rd|th)\b`,
    String.raw`\b(?:le|il|am) ${DAY}(?=[.,:]? (?![$€£%]|\d|eur|dollar)|\.$)`,
    String.raw`${DAY}/(\d\d?)(?:/\d{2,4})?${NO_AMOUNT}`,
    String.raw`${DAY}\.[01]?\d\.(?:20\d\d|(?= *[|:]))`,
  ].join("|"),
  "g",
);
const MORE_DAYS = new RegExp(String.raw`^(?:,| and| &) (?:the )?\d\d?(?!\d)${NO_AMOUNT}`);
const OPENS_RANGE =
  /(?:(?<![\d.,])\d\d?\.? (?:et|und|e)|since|from|between|week of|depuis|du|entre|seit|vom|zwischen|dal|[tf]ra|\d ?[–-]) ?$/;

/** The days of the month that a text names. One that opens a range, or shares its month with others, is left out. */
export function daysIn(plain: string): (Span & { days: number[] })[] {
  return [...plain.matchAll(DAYS)]
    .filter(({ index }) => !OPENS_RANGE.test(textBefore(plain, index, 10)))
    .filter(({ index, 0: found }) => !MORE_DAYS.test(plain.slice(index + found.length, index + found.length + 20)))
    .map((match) => ({
      start: match.index,
      end: match.index + match[0].length,
      days: match.slice(1).filter(Boolean).map(Number),
    }));
}

/** The times that a text names, in order. `plain` is the text in lower case, and `today` gives "last month" its meaning. */
export function periodsIn(text: string, plain: string, today: IsoDate): Period[] {
  const [now, year] = [monthOf(today), Number(today.slice(0, 4))];
  const found: Period[] = [];
  const taken = new Set<number>();
  const add = (pattern: RegExp, read: (match: RegExpExecArray) => Months[] | undefined) => {
    for (const match of plain.matchAll(pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const months = taken.has(start) ? undefined : read(match);
      if (!months) continue;
      found.push({ start, end, months });
      for (let at = start; at < end; at++) taken.add(at);
    }
  };
  // "So far this year" is this year.
  const isBesideTaken = (start: number, end: number) => taken.has(start - 2) || taken.has(end + 1);
  // Without its year, a month is the last one of that name or the next.
  const inYears = (month: number, length: number, given?: string) => {
    const inThisYear = monthIn(given ?? year, month);
    const latest = inThisYear <= now ? inThisYear : addMonths(inThisYear, -12);
    const firsts = given ? [inThisYear] : [latest, addMonths(latest, 12)];
    return firsts.map((from) => run(from, length));
  };

  add(/\b20\d\d-(0[1-9]|1[0-2])\b/g, ([month]) => [run(month, 1)]);
  add(NAMED_MONTH, ({ 1: name = "", 2: given, index }) => {
    if (/^(may|march|mar\b|mai più)/.test(text.slice(index, index + 7).replace(/^mayo/, ""))) return undefined;
    return inYears(EACH_MONTH.findIndex((names) => names.test(name)) + 1, 1, given);
  });
  add(QUARTER, ([, quarter, given]) => inYears(Number(quarter) * 3 - 2, 3, given));
  add(LAST_MONTHS, (match) => {
    const count = countIn(match);
    return [
      run(addMonths(now, -count), count),
      run(addMonths(now, 1 - count), count),
      run(addMonths(now, -count), count + 1),
    ];
  });
  const anyRun = (length: number) => Array.from({ length: 48 }, (_, at) => run(addMonths(now, at - 36), length));
  add(SOME_MONTHS, (match) => anyRun(countIn(match)));
  add(SOME_QUARTER, () => anyRun(3));
  add(SOME_HALF, () => anyRun(6));
  add(THIS_MONTH, () => [run(now, 1)]);
  add(LAST_MONTH, () => [run(addMonths(now, -1), 1)]);
  add(MONTHS_AGO, (match) => [run(addMonths(now, -countIn(match)), 1), run(addMonths(now, -countIn(match) - 1), 1)]);
  add(NEXT_MONTH, () => [run(addMonths(now, 1), 1)]);
  add(THIS_YEAR, () => [run(monthIn(year, 1), 12), { from: monthIn(year, 1), to: now }]);
  add(LAST_YEAR, () => [run(monthIn(year - 1, 1), 12)]);
  add(new RegExp(`(?<![\\w.,$€£-])${YEAR}`, "g"), ([given]) => [run(monthIn(given, 1), 12)]);
  add(SOME_YEAR, () => [...anyRun(12), { from: monthIn(year, 1), to: now }].filter(({ from, to }) => from < to));
  add(UNSAID, ({ 0: words, index }) =>
    words === "so far" && isBesideTaken(index, index + words.length) ? undefined : [],
  );
  found.sort((a, b) => a.start - b.start);
  return joined(found, plain, now);
}

/** What some words multiply a month's amount by. */
export function factorsIn(plain: string): number[] {
  return [...[...plain.matchAll(MONTHS_LONG)].map(countIn), ...(HALF.test(plain) ? [0.5] : [])];
}

function countIn([, ...groups]: RegExpExecArray): number {
  const word = groups.find(Boolean) ?? "";
  return Number(word) || NUMBERS.findIndex((words) => words.split(" ").includes(word)) + 2;
}

// "From July to September", "since July" and "November last year" are each one period.
function joined(periods: Period[], plain: string, now: string): Period[] {
  const all: Period[] = [];
  const since = ({ from }: Months) => [now, addMonths(now, -1)].map((to) => ({ from, to }));
  for (const period of periods) {
    const last = all.at(-1);
    const gap = last ? plain.slice(last.end, Math.min(period.start, last.end + 12)) : "";
    const opening = (of: Period) => textBefore(plain, of.start, 9);
    const [first] = period.months;
    if (last && first && (TO.test(gap) || (BETWEEN.test(opening(last)) && /^ (and|et|und|e) $/.test(gap)))) {
      const ranges = period.months.flatMap(({ to }) => last.months.map(({ from }) => rangeTo(to, from, last)));
      all[all.length - 1] = { start: last.start, end: period.end, months: ranges };
    } else if (
      last?.months[0] &&
      first &&
      first.from !== first.to &&
      period.months.length <= 3 &&
      /^ (of |de l'|dell')?$/.test(gap)
    ) {
      const months = [run(first.from.slice(0, 4) + last.months[0].from.slice(4), 1)];
      all[all.length - 1] = { start: last.start, end: period.end, months };
    } else if (first && SINCE.test(opening(period))) {
      all.push({ ...period, months: since(first) });
    } else all.push(period);
  }
  return all.map((period) => {
    const [first] = period.months;
    const mayBeSince = first?.from === first?.to && STARTING.test(textBefore(plain, period.start, 12));
    return first && mayBeSince ? { ...period, months: [...period.months, ...since(first)] } : period;
  });
}

// A first month without its year is the nearest one before the last.
function rangeTo(to: string, from: string, first: Period): Months {
  const sameYear = to.slice(0, 4) + from.slice(4);
  if (first.months.length === 1) return { from, to };
  return { from: sameYear <= to ? sameYear : addMonths(sameYear, -12), to };
}

function monthIn(year: string | number, month: number): string {
  return `${year}-${String(month).padStart(2, "0")}`;
}

function run(from: string, length: number): Months {
  return { from, to: addMonths(from, length - 1) };
}
