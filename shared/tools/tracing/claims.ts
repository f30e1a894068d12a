import { addMonths, type IsoDate } from "../../base/dates/dates.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import type { Measure, Trait } from "./facts.ts";
import { BY, changeOf, measureOf, traitsAbove, traitsOf } from "./measure-said.ts";
import { asAside, isExcludedAt, type Mention, mentionsIn, plainOf } from "./mentions.ts";
import { inside, type Passage, passagesOf, type Span, textBefore } from "./passages.ts";
import { factorsIn } from "./periods.ts";
import { withPointers } from "./pointers.ts";
import { isSuggested } from "./suggestions.ts";
import { sideUnder } from "./two-sided.ts";
import type { Written } from "./written.ts";

/**
 * The mentions of one sort that a figure must fit. They come from its `own` clause, from a `lead` such as a heading, or
 * from `far` back.
 */
export interface Said {
  mentions: Mention[];
  from: "own" | "lead" | "far";
}

/** What a text says of one figure. */
export interface Claim {
  figure: Written;
  passage: Passage;
  subject?: Said;
  account?: Said;
  person?: Said;
  period?: Said;
  measure?: { measures: Measure[]; isOwn: boolean; sign?: number };
  traits: Trait[];
  /** The days of the month that its own words name. */
  days: number[];
  /** The period that it has risen or fallen from, which is therefore not its own. */
  comparedWith?: Mention;
  /** Every mention of its sentence and headers, whichever figure they belong to. */
  around: Mention[];
  /** The subjects that its sentence leaves out: "without rent". */
  excluded: Mention[];
  /** What its sentence multiplies a month's amount by: "six months of", "half". */
  factors: number[];
  /** Set if the figure is the size of a change: 1 for a rise, -1 for a fall, 0 for either. */
  change?: number;
  /** Set under a header such as "Under/(over)", which overrules the sign that it is written with. */
  side?: { sign?: number };
  /** The shops that its own words name, and no tool did. */
  strangers: Mention[];
  /** Its words call it a total: "in all", "together". */
  isWhole: boolean;
  /** It is the whole that another figure is a part of: the 10 in "5 of your 10". */
  isBase: boolean;
  /** It is put forward, and not reported: "aim for 400". */
  isSuggested: boolean;
  /** It is one of a bare list of figures. */
  isListed: boolean;
  /** The check knows every word of its clause, so none can be a subject that was missed. */
  isPlain: boolean;
  /** No word before it, known or unknown, can have given it a subject. */
  isUnlabelled: boolean;
}

/** The mentions of one stretch of text around a figure. `isPrior` marks those of an earlier figure in its sentence. */
export type Scope = Said & { isPrior?: boolean };

const ON = /\b(?:on|for|at|to|en|pour|chez|fur|furs|bei|beim|per|da|in) (?:[a-z]{1,6} )?$/;
const TO = /\b(?:to|a|auf) +[~$€£]?$/;
const COMPARED = /compar|rapport|gegenuber|vergl|rispetto/;
const CLOSING = /^, (?:all |both )?(?:for|in|en|im|a) [a-z]+\W*$/;
const LABEL = /^[^\n.:]+?(?::| [–—-] )/;
const GIVEN_UP = /\b(?:cancel|cut|drop|ditch|resili|disdi)[a-z]* +$/;
const isBudget = ({ cue }: Mention) => cue?.measures[0] === "budget";
const RESTS: Measure[] = ["left", "net"];

/** Each figure of a text with all that the text, and the question that it answers, say of it. */
export function claimsIn(
  text: string,
  figures: Written[],
  question: string,
  names: ReadonlySet<string>,
  today: IsoDate,
): Claim[] {
  if (figures.length === 0) return [];
  const plain = plainOf(text);
  const passages = passagesOf(text);
  const mentions = withPointers(plain, passages, mentionsIn(text, names, today));
  const asked = mentionsIn(question, names, today);
  const isAskedOfSomething = asked.some(
    ({ about, start }) => about === "unknown" && ON.test(plainOf(textBefore(question, start, 20))),
  );
  const scope = (from: Said["from"]) => (span: Span) => ({ from, mentions: inside(mentions, span) });

  return passages.flatMap((passage) => {
    const clauses = clausesOf(plain, passage, inside(figures, passage), mentions);
    if (clauses.length === 0) return [];
    const headers = passage.headers.map((span) => inside(mentions, span));
    const around = [...inside(mentions, passage), ...headers.flat()];
    const outer: Scope[] = [
      ...passage.before.map(scope("far")),
      ...passage.leads.map(scope("lead")),
      ...passage.earlier.map(scope("far")),
      // The question acts as a heading for the answer's first sentence with figures.
      { from: clauses[0]?.figure === figures[0] ? "lead" : "far", mentions: asked },
    ];
    // A period at the sentence's end holds for all its figures: "10 in and 8 out, for May."
    const end = { start: clauses.at(-1)?.end ?? 0, end: passage.end };
    const closing = CLOSING.test(plain.slice(end.start, end.end)) ? [scope("far")(end)] : [];
    const excluded = around.filter(
      ({ about, start }) =>
        about === "subject" && (isExcludedAt(plain, start) || GIVEN_UP.test(textBefore(plain, start, 20))),
    );
    const title = titleOf(plain, passage, mentions);
    const factors = factorsIn(plain.slice(passage.start, passage.end));
    const claims = clauses.map((clause, at): Claim => {
      const ownHeaders = headers.map((header) => shareOfHeader(header, clauses, at));
      const scopes = [...scopesInSentence(clauses, at, ownHeaders.flat()), ...closing, ...outer];
      const claim = claimOf(plain, clause, scopes, ownHeaders);
      const tail = inside(mentions, { start: clause.end, end: clauses[at + 1]?.start ?? passage.end });
      const isUnlabelled =
        claim.isUnlabelled &&
        !isAskedOfSomething &&
        !tail.some(({ about, isAside }) => about === "subject" && !isAside);
      const { figure } = clause;
      const side = sideUnder(plain, passage.headers, figure);
      const sided = side && { measure: { measures: RESTS, isOwn: true }, change: undefined, side };
      const subject = claim.subject ?? (clause.isBase ? undefined : title);
      const ofSentence = { passage, around, excluded, factors, isSuggested: isSuggested(plain, passage, figure) };
      return { ...claim, ...sided, subject, isUnlabelled, ...ofSentence };
    });
    return claims.map((claim, at) => ({ ...claim, period: endOfRange(clauses, claims, at) ?? claim.period }));
  });
}

// "From May to June it went from 10 to 12" gives each figure its month.
function endOfRange(clauses: Clause[], claims: Claim[], at: number): Said | undefined {
  const first = clauses[at]?.isFrom ? at : at - 1;
  const [range, ...others] = claims[first + 1]?.period?.mentions ?? [];
  const hasOwn = clauses[at]?.own.some((one) => one.about === "period" && one.start !== range?.start);
  if (!clauses[first]?.isFrom || !range?.months?.length || others.length > 0 || hasOwn) return undefined;
  if (range.months.some(({ from, to }) => addMonths(from, 1) !== to)) return undefined;
  const months = range.months.map(({ from, to }) => (first === at ? { from, to: from } : { from: to, to }));
  return { from: "own", mentions: [{ ...range, months, isAside: false }] };
}

// A heading or a label that is nothing but a subject holds for what is under it, whatever the words there.
function titleOf(plain: string, { line, leads, column }: Passage, mentions: Mention[]): Said | undefined {
  const label = column ? undefined : LABEL.exec(plain.slice(line, line + 40));
  const [span] = label ? [{ start: line, end: line + label[0].length }] : leads;
  if (!span || (plain.slice(span.start, span.end).match(/[a-z]+/g) ?? []).length > 3) return undefined;
  const words = inside(mentions, span);
  const subjects = words.filter(({ about, isAside }) => about === "subject" && !isAside);
  const isBare = words.every(({ about }) => about === "subject" || about === "period");
  return isBare && subjects.length > 0 ? { from: "lead", mentions: subjects } : undefined;
}

// Under "Spent / limit", each figure of a cell takes its own word. Under "Spent", only the first is what was spent.
function shareOfHeader(header: Mention[], { length }: Clause[], at: number): Mention[] {
  if (length === 1) return header;
  return header.filter((one) => {
    const peers = header.filter(({ about }) => about === one.about);
    if (peers.length === length && one.about !== "unknown") return peers[at] === one;
    return at === 0 || (one.about !== "measure" && one.about !== "trait");
  });
}

function scopesInSentence(clauses: Clause[], at: number, headers: Mention[]): Scope[] {
  const clause = clauses[at] as Clause;
  const prior = clauses.slice(Math.max(0, at - 8), at).reverse();
  // The other side of a comparison does not pass its period on.
  const passed = ({ own, isContrast, figure }: Clause) =>
    own.flatMap((one) => {
      if (!isContrast || one.about !== "period") return one;
      return one.start < figure.start && one.isAside && one.months?.length ? { ...one, isAside: false } : [];
    });
  // "Rent is 10 (120 a year)": a figure with no words of its own is of the same thing as the last.
  const isBare =
    !clause.isBase && ![...clause.own, ...clause.leadIn].some(({ about }) => about === "measure" || about === "whole");
  const following = clauses.slice(at + 1, at + 4);
  const later = following
    .filter((_, distance) => !following.slice(0, distance).some(({ isContrast }) => isContrast))
    .flatMap(({ own, isContrast, isBase, figure }, distance) =>
      own.filter(
        ({ about, start }) =>
          (about === "period" && !isContrast && start > figure.start) ||
          ((isBase || own.some(isBudget)) && distance === 0 && about === "subject"),
      ),
    );
  const isSetting = clause.leadIn.every(({ about }) => about === "period" || about === "day");
  return [
    { from: "own", mentions: clause.own },
    { from: "own", mentions: headers },
    // "In May," is as good as the clause's own words, where "May was calm, and" is not.
    { from: "own", mentions: isSetting && at === 0 ? clause.leadIn : [] },
    { from: at === 0 ? "lead" : "far", mentions: clause.leadIn },
    // "Fuel was 10 and food 12, against 8 and 9": a list goes through the subjects again.
    {
      from: "far",
      mentions: clause.isListed ? prior.flatMap(({ own }) => own.filter(({ about }) => about === "subject")) : [],
      isPrior: true,
    },
    ...prior.flatMap((other): Scope[] => [
      {
        from: isBare && !(other.isBracketed && clause.leadIn.length > 0) ? "lead" : "far",
        mentions: passed(other),
        isPrior: true,
      },
      { from: "far", mentions: other.leadIn },
    ]),
    { from: "far", mentions: later },
  ];
}

function claimOf(
  plain: string,
  clause: Clause,
  scopes: Scope[],
  headers: Mention[][],
): Omit<Claim, "passage" | "around" | "excluded" | "factors" | "isSuggested"> {
  const { figure, isContrast, isBase } = clause;
  const own = [...clause.own, ...headers.flat()];
  const has = (mentions: Mention[], sort: Mention["about"]) => mentions.some(({ about }) => about === sort);
  const isPlain = !has(own, "unknown");
  const near = scopes.slice(0, 2);
  const change = changeOf(plain, clause, headers[0] ?? []);
  const isOther =
    isContrast ||
    (clause.start > 0 &&
      /^[ (~$€£]*$/.test(plain.slice(clause.start, figure.start)) &&
      plain.slice(clause.start, figure.start).includes("(") &&
      figure.kind !== "percent");
  const isWhole = has(own, "whole");
  const subjectScopes = scopes.slice(0, isPlain ? (has(clause.leadIn, "unknown") ? 4 : undefined) : 2);
  const holderScopes = scopes.filter(({ from }) => isPlain || from !== "far");
  const labelled = scopes.slice(0, -1).flatMap(({ from, mentions }) => (from === "far" ? [] : mentions));
  const hasMoved =
    !isOther &&
    change === undefined &&
    has(clause.own, "direction") &&
    TO.test(plain.slice(clause.start, figure.start));
  return {
    figure,
    subject: nearest(subjectScopes, "subject"),
    account: nearest(holderScopes, "account"),
    person: nearest(holderScopes, "person"),
    period: nearest(isOther ? near : scopes, "period"),
    measure: measureOf(
      plain,
      clause,
      isPlain && !isOther && !isBase && !BY.test(plain.slice(clause.start, figure.start)) ? scopes : near,
    ),
    traits: [
      ...traitsOf(plain, clause, own, isWhole),
      ...(hasMoved ? (["after"] as const) : []),
      ...(isOther || isBase ? [] : traitsAbove(plain, own, scopes)),
    ],
    days: scopes
      .flatMap(({ from, mentions }) => (from === "own" ? mentions : []))
      .flatMap(({ days, isAside }) => (days && !isAside ? days : [])),
    comparedWith: hasMoved
      ? [...clause.leadIn, ...clause.own].find(
          ({ months, isAside, start }) => months?.length && isAside && COMPARED.test(textBefore(plain, start, 16)),
        )
      : undefined,
    change,
    strangers: own.filter(({ trades, isAside }) => trades && !isAside),
    isWhole,
    isBase,
    isListed: clause.isListed ?? false,
    isPlain,
    isUnlabelled:
      isPlain &&
      !has(labelled, "unknown") &&
      !scopes.some(({ mentions }) => mentions.some(({ about }) => /subject|account|person/.test(about))),
  };
}

// The mentions of one sort from the nearest scope that has any. If that is an earlier sentence, which may be a
// digression, those of the heading above are allowed too.
function nearest(scopes: Scope[], sort: Mention["about"]): Said | undefined {
  const found = scopes
    .map((scope) => ({ ...scope, mentions: scope.mentions.filter(({ about }) => about === sort) }))
    .filter(({ mentions }) => mentions.length > 0);
  const at = found.findIndex(({ mentions }) => mentions.some(({ isAside }) => !isAside));
  const asides = found.slice(0, Math.max(0, at)).flatMap(({ mentions }) => mentions);
  const first = found[at];
  if (!first || asides.some(({ months }) => months?.length === 0)) return undefined;
  const next = first.from === "far" && !first.isPrior ? found.slice(at).find(({ from }) => from === "lead") : undefined;
  // "Fuel, the most after rent, at 10": a subject that was set aside further back is out of the question.
  const labels = first.mentions.filter(({ isAside }) => !isAside || first.from === "own" || sort === "period");
  const mentions = [...asides, ...labels, ...(next?.mentions.map(asAside) ?? [])];
  return { from: asides.length > 0 ? "far" : first.from, mentions };
}
