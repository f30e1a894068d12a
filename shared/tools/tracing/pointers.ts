import { addMonths } from "../../base/dates/dates.ts";
import { isExcludedAt, type Mention } from "./mentions.ts";
import { inside, type Passage, type Span, spansOf, textBefore } from "./passages.ts";
import { anyOf } from "./vocabulary.ts";

// Words that point back at something named before: "there", "it", "the latter", "the month before".

const PLACE =
  anyOf(`(?<!(?:from|get|getting|got|out|up|in|almost|nearly)_)there(?!'|_(?:is|are|was|were|has|have|had|will|would|may|might|could|should|seems?|isn|aren|wasn|weren)\\b)
  (with|at|to)_them (that|this|the_same)_(store|shop|place|chain|merchant|retailer) the_(store|chain|retailer)(?!_[a-z]+ing)
  y(?=_(?:avez|as|avons|depens*|laiss*)\\b) la_bas chez_eux (cette|ce)_(enseigne|magasin)
  dort(hin)? (diesem|dem)_laden li(?=_(?:hai|avete|sono|la|il)\\b|[,.]) ci(?=_(?:hai|avete)_(?:speso|lasciato)) da_loro`);
const THING =
  anyOf(`(?<!(?:of|call|make|makes|put|with|at|to)_)(it|they|them|those(?=_(?:came|cost|were|are|ran|added)\\b)) that_one
  th[eo]se_(orders|purchases|visits|charges|payments)
  ils?(?=_(?:vous|te)_(?!rest|faut|manqu)|_cout) elles? dafur darauf(?=_entf)`);
const FORMER = anyOf("the_former ersterer?s?");
const LATTER = anyOf("the_latter ce(tte)?_derniere? letzterer?s? quest_ultim[oa]");
const MONTH_BEFORE = anyOf(
  "(previous|prior|preceding)_month month_(before|earlier) mois_(precedent|d_avant) vormonat monat_(zuvor|davor) mese_(prima|precedente)",
);
const MONTH_AFTER = anyOf(
  "(following|(?<=the_)next)_month month_(after|later) mois_(suivant|d_apres) folgemonat monat_(darauf|danach|spater) mese_(dopo|successivo|seguente)",
);
// After a month was named, these mean that one as often as the one under way.
const SAME_MONTH = anyOf("ce_mois(?!_(?:ci|la)) diese[nm]_monat questo_mese");
const LABELLED = /\b(?:on|for|en|pour|fur|per) $/;
const BUDGETED = ({ cue }: Mention) => cue?.measures[0] === "budget" || cue?.sign === -1;
const isThing = ({ about, isAside }: Mention) => (about === "subject" || about === "account") && !isAside;
const isShop = ({ about, names }: Mention) => about === "subject" && names !== undefined;

/** The mentions of a text, and for each word that points back, what it points at. */
export function withPointers(plain: string, passages: Passage[], mentions: Mention[]): Mention[] {
  let last: Mention[] = [];
  return passages.flatMap((passage) => {
    const own = inside(mentions, passage);
    const all = passage.column ? own : resolved(plain, passage, own, last);
    last = all;
    return all;
  });
}

function resolved(plain: string, passage: Span, own: Mention[], last: Mention[]): Mention[] {
  const found = (words: RegExp) => spansOf(words, plain.slice(passage.start, passage.end), passage.start);
  const before = ({ start }: Span) => {
    const things = own.filter((one) => isThing(one) && one.start < start);
    return things.length > 0 ? things : last.filter(isThing);
  };
  const pointing = (words: RegExp, pick: (things: Mention[]) => Mention[]) =>
    found(words).flatMap((span) =>
      pick(before(span)).map((one) => ({ ...one, ...span, isAside: one.isAside || isExcludedAt(plain, span.start) })),
    );
  // A word that the check does not know may be the label: "10 on knick-knacks".
  const hasLabel = own.some(({ about, start }) => about === "unknown" && LABELLED.test(textBefore(plain, start, 6)));
  const isUnsaid = ({ about }: Mention) => !hasLabel && !own.some((one) => isThing(one) && one.about === about);

  const pointers = [
    ...pointing(PLACE, (things) =>
      things.some(isShop) && !own.some(BUDGETED) ? things.filter(isShop) : loosely(things),
    ),
    ...pointing(THING, (things) => loosely(things.filter(isUnsaid))),
    ...pointing(FORMER, (things) => things.slice(-2, -1)),
    ...pointing(LATTER, (things) => things.slice(-1)),
  ];
  const shifted = (words: RegExp, by: number) =>
    found(words).flatMap((span) => monthBeside(plain, passage, span, [...last, ...own], by));
  const months = [...shifted(MONTH_BEFORE, -1), ...shifted(MONTH_AFTER, 1), ...shifted(SAME_MONTH, 0)];
  const isReplaced = (one: Mention) =>
    [...pointers, ...months].some(
      ({ start, end }) => one.start < end && start < one.end && /unknown|period/.test(one.about),
    );
  return [...own.filter((one) => !isReplaced(one)), ...pointers, ...months].sort((a, b) => a.start - b.start);
}

// "It" may be any of the things named, or nothing at all, as in "it was a dear month".
function loosely(things: Mention[]): Mention[] {
  return things.map((one) => ({ ...one, isPointed: true, isAside: isShop(one) && !things.every(isShop) }));
}

function monthBeside(plain: string, passage: Span, span: Span, near: Mention[], by: number): Mention[] {
  const isItself = ({ start, end }: Mention) => start < span.end && span.start < end;
  const named = near.flatMap((one) => (by !== 0 && isItself(one) ? [] : (one.months ?? [])));
  if (named.length === 0 || named.some(({ from, to }) => from !== to)) return [];
  const months = named.map(({ from }) => ({ from: addMonths(from, by), to: addMonths(from, by) }));
  const opensSentence = /^\W*(?:[a-z]+ ){0,2}$/.test(plain.slice(passage.start, span.start));
  const isCompared = /vs|versus|against|than|from|gegen/.test(plain.slice(passage.start, span.start));
  return [{ ...span, about: "period", months, isAside: by < 0 && (!opensSentence || isCompared) }];
}
