import { asAside, type Mention } from "./mentions.ts";
import { inside, type Span, textBefore } from "./passages.ts";
import { anyOf } from "./vocabulary.ts";
import type { Written } from "./written.ts";

/** A figure with the words of its sentence that belong to it. */
export interface Clause extends Span {
  figure: Written;
  own: Mention[];
  /** What stands between the last figure's words and its own: "In May," or "as for fuel,". */
  leadIn: Mention[];
  /** It is the other side of a comparison: "up from 10". */
  isContrast: boolean;
  /** It is where a change began: "from 10 to 12". */
  isFrom: boolean;
  /** It is what another figure is a part of: "5 of your 10". */
  isBase: boolean;
  /** It stands in brackets after its label, and the sentence may go on about something else. */
  isBracketed: boolean;
  /** It is one of a bare list of figures: "10, 12 and 14". */
  isListed?: boolean;
}

const UNIT = String.raw`(?:[$€£%]|eur(?:os?)?\b|usd|chf|gbp)`;
const HEDGE = "(?:about|around|roughly|just|only|environ|pres de|rund|etwa|circa)";
// What may stand between a word and the digits of its figure.
const OPENING = ` *(?:${HEDGE} +)?[~≈+−-]?(?:${UNIT} ?)?`;
const THAN =
  anyOf(`than vs versus against compared? unlike contre rapport compare qu(?='en) gegenuber(?!\\W*$) als statt verglichen
  vergleich contro rispetto frente instead_of au_lieu`).source;
const AND =
  anyOf(`and but while whereas then (?<!or_)so(?!_far) or(?!_(?:so|thereabouts|take)\\b) plus followed_by leaving et mais puis soit alors tandis devant dont und aber wahrend sowie
  davon gefolgt ma mentre di_cui y pero`).source;
const BOUNDARY = new RegExp(String.raw`,(?! 20\d\d\b)|[;()—→|·]| [–-] |${THAN}|${AND}| e(?= )`, "g");
const PREPOSITION = new RegExp(`\\b(?:to|a|auf|from|da|by|um|with|avec|bei|mit|con)${OPENING}$`);
// With no punctuation between two figures, the second one's clause starts at its article, at the verb that gives it, or
// at a new subject.
const ARTICLE = new RegExp(`\\b(?:your|the|an?|its|votre|vos|tes|(?:ihre|deine|eure)[mnrs]?|tuoi|vostri)${OPENING}$`);
const NEW_SUBJECT = /(?<!\b(?:of|on|in|at|to|for|from|by|with|over|under|across|during|into|off)) (?:the|your|you) /;
const GIVES = new RegExp(
  `\\b(?:(?:add(?:s|ed)? up|comes?|came|amounts?|works? out|sums?) (?:to|at)|totals|totall?ed|makes|gives|leaves|equals|means|becomes|represente|fait|ergibt|ergeben|macht|summier[a-z]+ sich auf|fa|fanno)${OPENING}$`,
);
const ONLY_VERSUS = new RegExp(String.raw`^ ?${UNIT}? *(?:${THAN})\.?(?: to| with| a)?${OPENING}$`);
const LABEL_OF = new RegExp(`[a-z]+ +(?:of|de|di|(?:in hohe )?von)${OPENING}$`);
const CONTRAST = new RegExp(
  `(?:${THAN})(?![^]* (?:by|um|to|auf|at|de|di|del|a)${OPENING}$(?<!(?:compared to|rapport a|rispetto a|budget de|budget di|lieu de)${OPENING}))|\\b(?:from|was(?<=\\(was)|after|apres|nach|dai)${OPENING}$`,
);
const FROM = new RegExp(`\\b(?:from|de|von|da)${OPENING}$`);
const TO = new RegExp(`(?:\\b(?:to|a|auf)|→|->)${OPENING}$`);
const PART_OF = new RegExp(
  String.raw`(?:\bout of|\bof (?:your|the|an?|its)|\bsur(?: (?:un|une|les?|vos|votre))?|\bsu(?:i|gli| una?)?|\bvon (?:ihre|deine|eure|de)[mnr]|(?<=^ ?${UNIT}? *(?:(?:left|spent|used|ubrig|ausgegeben|verbraucht) +)?)(?:of|von|des|dei|/))${OPENING}$`,
);
const ONLY_LISTED = new RegExp(String.raw`^ ?${UNIT}? *(?:,|,? (?:and|et|und|e|bzw\.?))${OPENING}$`);
// "10, and 4 of that on fuel" is no list.
const OF_THAT = new RegExp(`^ ?${UNIT}? *(?:of (?:that|it|this|which)|davon|dont|di (?:cui|questi))\\b`);
const VERSUS_TITLE = /^[^:,]* (?:vs\.?|versus) [^:,]*:/;
const DASH = new RegExp(`^ ?${UNIT}? *[–—-] [^,;(]*$`);
// In "most of the 10 went on fuel", the 10 is more than the fuel.
const PORTION = new RegExp(`\\b(?:most|much|half|bulk|part|some|third|quarter) of (?:the|that|your|this)${OPENING}$`);
const BRACKET = new RegExp(`\\(${OPENING}$`);
const TIED = new RegExp(`^(?:'s| *\\()${OPENING}$`);
const LISTED = /^[ ,]*(?:(?:and|et|und|e|&|\+|plus|sowie) +)?(?:(?:the|les?|la|i|il|en|in|im|a) +|l')?$/;

/** The clauses of a sentence, one for each of its figures. `plain` is the whole text in lower case. */
export function clausesOf(plain: string, sentence: Span, figures: Written[], mentions: Mention[]): Clause[] {
  const gaps = [...figures, undefined].map((figure, at) => {
    const span = { start: figures[at - 1]?.end ?? sentence.start, end: figure?.start ?? sentence.end };
    return gapOf(plain, span, at === 0, !figure);
  });
  const clauses = figures.map((figure, at): Clause => {
    const [before, after] = [gaps[at], gaps[at + 1]] as [Gap, Gap];
    // "10 — fuel" has its label after it.
    const isLabelledAfter = figures.length === 1 && !/[a-z\0]/.test(before.text) && DASH.test(after.text);
    const span = { start: before.opens, end: isLabelledAfter ? sentence.end : after.closes };
    const isPortioned = PORTION.test(before.text);
    const isFrom = FROM.test(before.text) && at + 1 < figures.length && TO.test(after.text);
    // In "more than in May: 10 versus 8", and in "against May it rose by 2", May is not the first figure's.
    const isOtherSide = at + 1 < figures.length && ONLY_VERSUS.test(after.text);
    const isContrast =
      isFrom || after.text.includes("→") || (!isOtherSide && CONTRAST.test(plain.slice(before.opens, figure.start)));
    const own = withListed(
      plain,
      inside(mentions, span),
      inside(mentions, { start: before.closes, end: span.start }),
      inside(mentions, { start: span.end, end: after.opens }),
    );
    const leadIn = inside(mentions, { start: before.closes, end: before.opens });
    const isBase = at > 0 && PART_OF.test(before.text) && !isFrom;
    return {
      ...span,
      figure,
      own: own
        .map((one) => (isOtherSide ? one : sided(plain, one, figure, isContrast, isFrom)))
        .map((one) => (isPortioned && one.about === "subject" && one.start > figure.end ? asAside(one) : one)),
      leadIn,
      isContrast,
      isFrom: isFrom || after.text.includes("→"),
      isBase,
      isBracketed: BRACKET.test(before.text),
    };
  });
  for (const [at, clause] of clauses.entries()) if (clause.isBase) shareWithPart(clauses[at - 1] as Clause, clause);
  // "All spending went from 10 to 12" gives two totals.
  for (const [at, { isFrom, own }] of clauses.entries())
    if (isFrom) clauses[at + 1]?.own.push(...own.filter(({ about }) => about === "whole"));
  return pairedInOrder(clauses, gaps);
}

/** The text between two figures: the first one's words end at `closes`, and the second one's start at `opens`. */
interface Gap {
  text: string;
  closes: number;
  opens: number;
}

function gapOf(plain: string, { start, end }: Span, isFirst: boolean, isLast: boolean): Gap {
  const text = plain.slice(start, end);
  // A dash or a bracket just before a figure ties it to its label, and a short bracket after it is its label.
  const tied = isLast ? text.length : text.search(new RegExp(`(?: [–—-] |[(—])?${OPENING}$`));
  const label = /^[^a-z(,]{0,4}\([^()]{1,30}\)/.exec(text)?.[0].length ?? 0;
  const cuts = [...text.matchAll(BOUNDARY)]
    .map(({ index }) => index)
    .filter((at) => (isFirst || at >= label) && (at < tied || !/[–—(-]/.test(text.slice(at, at + 2))));
  // "Food (groceries plus eating out) was 10" is one clause.
  const isInBrackets = (at: number) =>
    /\([^()]*$/.test(textBefore(text, at, 80)) && /^[^()]*\)/.test(text.slice(at, at + 80));
  // "May vs. June: fuel 10" compares nothing with June yet.
  const title = isFirst && VERSUS_TITLE.exec(text);
  if (title) cuts.push(title[0].length);
  // "Groceries (May): 10" keeps its subject.
  if (isFirst) {
    const lastCut = cuts.toSorted((a, b) => a - b).findLast((at) => !/[()]/.test(text[at] ?? "") && !isInBrackets(at));
    return { text, closes: start, opens: start + (lastCut ?? 0) };
  }
  const joint =
    [PART_OF, GIVES, PREPOSITION, LABEL_OF, ARTICLE, NEW_SUBJECT]
      .map((words) => text.search(words))
      .find((at) => at >= 0) ?? -1;
  if (cuts.length === 0 && !isLast && joint >= 0) cuts.push(joint);
  if (isLast) return { text, closes: start + (cuts[0] ?? text.length), opens: end };
  // If nothing separates the two figures, the words between them go to both clauses.
  return { text, closes: start + (cuts[0] ?? text.length), opens: start + (cuts.at(-1) ?? 0) };
}

// "Fuel, parking and tolls cost 10" is about all three.
function withListed(plain: string, own: Mention[], before: Mention[], after: Mention[]): Mention[] {
  const all = [...own];
  const isListed = (a: Mention, b: Mention) =>
    a.about === b.about &&
    a.end <= b.start &&
    /subject|period|day|account|person/.test(a.about) &&
    LISTED.test(plain.slice(a.end, b.start));
  // A comma alone makes no list: "For the trip, fuel cost 10".
  const isLeadIn = (one: Mention) =>
    /[a-z][ ']+$/.test(textBefore(plain, one.start, 5)) &&
    /^ *, *(?:(?:the|les?|la|i|il) +|l')?$/.test(
      plain.slice(one.end, all.find((other) => isListed(one, other))?.start),
    ) &&
    all.filter(({ about }) => about === one.about).length === 1 &&
    !before.some((other) => isListed(other, one));
  for (const one of before.toReversed())
    if (all.some((other) => isListed(one, other)) && !isLeadIn(one)) all.unshift(one);
  for (const one of after) if (all.some((other) => isListed(other, one))) all.push(one);
  return all;
}

// In "than October's 10" the label is the figure's own. In "In May it rose from 10 to 12", May is the other figure's.
function sided(plain: string, mention: Mention, figure: Written, isContrast: boolean, isFrom: boolean): Mention {
  if (isFrom && mention.about === "period" && mention.start < figure.start) return asAside(mention);
  const isTied = mention.end <= figure.start && TIED.test(plain.slice(mention.end, figure.start));
  const isOwn =
    mention.about === "period" ? mention.months?.length && (isContrast || isTied) : isTied && mention.about !== "trait";
  return isOwn ? { ...mention, isAside: false } : mention;
}

// "5 of your 10 is left" says what the 5 is, where "5 of your 10 in income" does not.
function shareWithPart(part: Clause, base: Clause): void {
  const after = base.own.filter(
    ({ start, cue }) => start > base.figure.start && cue && cue.rank > 1 && cue.measures[0] !== "income",
  );
  const isNamed = part.own.some(({ cue }) => (cue?.rank ?? 0) > 1) || part.figure.kind === "percent";
  if (!isNamed) part.own.push(...after);
  base.own = base.own.filter((one) => !after.includes(one));
}

// "Fuel and food cost 10 and 12": the figures of a bare list share their words, and take listed labels in turn.
function pairedInOrder(clauses: Clause[], gaps: Gap[]): Clause[] {
  const runs: Clause[][] = [];
  for (const [at, clause] of clauses.entries()) {
    const gap = gaps[at]?.text ?? "";
    // A comma before "and" joins two statements, unless a list is under way.
    const isNewStatement =
      (/, (?:and|et|und|e) /.test(gap) && runs.at(-1)?.length === 1) || OF_THAT.test(gaps[at + 1]?.text ?? "");
    if (at > 0 && ONLY_LISTED.test(gap) && !isNewStatement) runs.at(-1)?.push(clause);
    else runs.push([clause]);
  }
  return runs.flatMap((run) => {
    const [first, last] = [run[0], run.at(-1)] as [Clause, Clause];
    const isLabelled = ({ own }: Clause, about: string) => own.some((one) => one.about === about);
    // "Fuel 10, 12 on food" is no list: each has its label.
    if (first === last || ["subject", "period"].some((about) => isLabelled(first, about) && isLabelled(last, about)))
      return run;
    const all = [...new Set([...first.leadIn.filter(({ isAside }) => !isAside), ...first.own, ...last.own])];
    return run.map((clause, at) => {
      const own = all.filter((one) => {
        const peers = all.filter(({ about }) => about === one.about);
        return peers.length !== run.length || peers[at] === one;
      });
      return { ...clause, own, isListed: true };
    });
  });
}
