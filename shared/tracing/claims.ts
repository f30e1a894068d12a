import type { IsoDate } from "../dates/dates.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import type { Measure, Trait } from "./facts.ts";
import { asAside, type Mention, mentionsIn, plainOf } from "./mentions.ts";
import { inside, type Passage, passagesOf, type Span } from "./passages.ts";
import type { Written } from "./written.ts";

/** The labels of one sort that a figure must fit, and where they stand: beside it, above it, or further back. */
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
  /** Set if the figure is the size of a change: 1 for a rise, -1 for a fall, 0 for either. */
  change?: number;
  /** Its words speak of a total. */
  isWhole: boolean;
  /** It is what another figure is a part of. */
  isBase: boolean;
  /** Each of its words is known, so that none can be a subject that the check has no word for. */
  isPlain: boolean;
  /** Nothing before it can have given it a subject. */
  isUnlabelled: boolean;
}

type Scope = Said & { isPrior?: boolean };

const BY =
  /\b(?:by|um|up|down|(?:increase|rise|drop|decrease|fall) of|(?:hausse|baisse|augment\w+|diminu\w+|recul\w*|aument\w+|cal\w+|s[ac]\w+[oaie]) d(?:e|i|el)) +(?:[a-z]+ +)?(?<!(?:to|from|at) +)[~$€£]?$/;
const MOVED = /\b(?:rose|fell|climbed|jumped|grew|(?:in|de)creased|(?<!you )dropped) +(?:about +|roughly +)?[~$€£]?$/;
const MORE =
  /^ ?(?:[$€£%]|euros?)? *(?:more|less|higher|lower|cheaper|increase|drop|de plus|de moins|mehr|weniger|hoher|niedriger|in piu|in meno)\b/;
const AT = /(?:\b(?:at|with|avec|a|mit|bei|con) +|\()[~$€£]?$/;
const ON = /\b(?:on|for|at|to|en|pour|chez|fur|furs|bei|beim|per|da|in) (?:[a-z]{1,6} )?$/;
const TO = /\b(?:to|a|auf) +[~$€£]?$/;
const COMPARED = /compar|rapport|gegenuber|vergl|rispetto/;
const WHOLES: Measure[] = ["budget", "income", "spending", "balance", "assets", "owed", "worth", "saved"];
const IS = /\b(?:is|was|of|at|to|est|etait|a|de|ist|war|betragt|betrug|bei|von|e|era|di) +(?:[a-z]+ +)?[~$€£]?$/;
const UNSURE = /\b(?:not|no|never|if|would|could|pas|si|nicht|kein\w*|wenn|non|se)\b|n't/;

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
  const mentions = mentionsIn(text, names, today);
  const asked = mentionsIn(question, names, today);
  const isAskedOfSomething = asked.some(
    ({ about, start }) => about === "unknown" && ON.test(plainOf(question.slice(Math.max(0, start - 20), start))),
  );
  const scope = (from: Said["from"]) => (span: Span) => ({ from, mentions: inside(mentions, span) });

  return passagesOf(text).flatMap((passage) => {
    const clauses = clausesOf(plain, passage, inside(figures, passage), mentions);
    if (clauses.length === 0) return [];
    const headers = passage.headers.map((span) => inside(mentions, span));
    const around = [...inside(mentions, passage), ...headers.flat()];
    const outer: Scope[] = [
      ...passage.before.map(scope("far")),
      ...passage.leads.map(scope("lead")),
      ...passage.earlier.map(scope("far")),
      // An answer opens with what was asked.
      { from: clauses[0]?.figure === figures[0] ? "lead" : "far", mentions: asked },
    ];
    return clauses.map((clause, at) => {
      const ownHeaders = headers.map((header) => shareOfHeader(header, clauses, at));
      const scopes = [...scopesInSentence(clauses, at, ownHeaders.flat()), ...outer];
      const claim = claimOf(plain, clause, scopes, ownHeaders);
      const tail = inside(mentions, { start: clause.end, end: clauses[at + 1]?.start ?? passage.end });
      const isUnlabelled =
        claim.isUnlabelled &&
        !isAskedOfSomething &&
        !tail.some(({ about, isAside }) => about === "subject" && !isAside);
      return { ...claim, isUnlabelled, passage, around };
    });
  });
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
  const later = clauses
    .slice(at + 1, at + 4)
    .flatMap(({ own, isContrast, isBase, figure }, distance) =>
      own.filter(
        ({ about, start }) =>
          (about === "period" && !isContrast && start > figure.start) ||
          (isBase && distance === 0 && about === "subject"),
      ),
    );
  const isSetting = clause.leadIn.every(({ about }) => about === "period" || about === "day");
  return [
    { from: "own", mentions: clause.own },
    { from: "own", mentions: headers },
    // "In May," is as good as the clause's own words, where "May was calm, and" is not.
    { from: "own", mentions: isSetting && at === 0 ? clause.leadIn : [] },
    { from: at === 0 ? "lead" : "far", mentions: clause.leadIn },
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
): Omit<Claim, "passage" | "around"> {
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
      ...(isOther || isBase ? [] : traitsAbove(own, scopes)),
    ],
    days: scopes
      .flatMap(({ from, mentions }) => (from === "own" ? mentions : []))
      .flatMap(({ days, isAside }) => (days && !isAside ? days : [])),
    comparedWith: hasMoved
      ? [...clause.leadIn, ...clause.own].find(
          ({ months, isAside, start }) =>
            months?.length && isAside && COMPARED.test(plain.slice(Math.max(0, start - 16), start)),
        )
      : undefined,
    change,
    isWhole,
    isBase,
    isPlain,
    isUnlabelled:
      isPlain &&
      !has(labelled, "unknown") &&
      !scopes.some(({ mentions }) => mentions.some(({ about }) => /subject|account|person/.test(about))),
  };
}

// The nearest labels hold. An earlier sentence may have been a digression, so the next label out is allowed too.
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

function measureOf(plain: string, { figure, start, end, isBase }: Clause, scopes: Scope[]): Claim["measure"] {
  const scope = scopes.find(({ mentions }) => mentions.some(({ cue }) => cue));
  const all = scope?.mentions.filter(({ cue }) => cue) ?? [];
  // "Over budget at 10" may give the overrun, or what was spent.
  const isOverAt = all.some(({ cue }) => cue?.sign === -1) && AT.test(plain.slice(start, figure.start));
  if (!scope || isOverAt) return isBase ? { measures: WHOLES, isOwn: false } : undefined;
  const isOwn = scope.from === "own";
  const top = Math.max(...all.map(({ cue }) => cue?.rank ?? 0));
  const isNextTo = (one: Mention) =>
    /^ ?(?:[$€£]|euros?)? *(?:(?:de|di|monthly) +)?$/.test(
      one.start > figure.start ? plain.slice(figure.end, one.start) : "x",
    ) ||
    /^(?! (?:by|um) )(?: [a-z]+)?? *(?:of|de|von|di|:)? *[$€£]?$/.test(
      one.start < figure.start ? plain.slice(one.end, figure.start) : "x",
    );
  const cues = all.filter((one) => !isOwn || one.cue?.rank === top || isNextTo(one)).flatMap(({ cue }) => cue ?? []);
  const measures = cues.flatMap((cue) => cue.measures);
  // Any figure of a budget may stand under "Over budget", or before "of your budget".
  const isStated = (one: Mention) =>
    one.start < start ||
    one.start >= end ||
    isNextTo(one) ||
    (one.start < figure.start && IS.test(plain.slice(one.end, figure.start)));
  const isAfar = all.every((one) => one.cue?.rank === 1 && !isStated(one));
  if ((!isOwn || isAfar) && /budget|left/.test(String(measures))) measures.push("budget", "spending", "left");
  const signs = new Set(cues.map(({ sign }) => sign));
  // "Income exceeded spending" is the opposite of an overrun.
  const isTurned = all.find(({ cue }) => cue?.rank === 2 || cue?.sign)?.cue?.measures[0] === "income";
  const isSure = isOwn && !isTurned && signs.size === 1 && !UNSURE.test(plain.slice(start, end));
  return { measures, isOwn, sign: isSure ? [...signs][0] : undefined };
}

function traitsOf(plain: string, { figure, isContrast, start }: Clause, own: Mention[], isWhole: boolean): Trait[] {
  const traits = own.flatMap(({ trait, isAside }) => (trait && (!isAside || isContrast) ? trait : []));
  if (traits.length > 0) return traits;
  if (isContrast && /\b(from|de|von|da) *[$€£]?$/.test(plain.slice(start, figure.start))) return ["before"];
  return isWhole ? ["total"] : [];
}

// "On average," and "Essentials only:" hold for the figures that they lead to, unless those say otherwise.
function traitsAbove(own: Mention[], scopes: Scope[]): Trait[] {
  const isOfBasis = ({ trait }: Mention) => trait === "average" || trait === "essential";
  if (own.some((one) => isOfBasis(one) || /period|day|whole|direction/.test(one.about))) return [];
  const lead = scopes
    .slice(0, -1)
    .find(({ from, isPrior, mentions }) => from === "lead" && !isPrior && mentions.length > 0);
  const [basis, ...others] = lead?.mentions.filter(isOfBasis) ?? [];
  const isCompared =
    basis?.trait === "average" && lead?.mentions.some(({ about }) => about === "direction" || about === "period");
  return basis?.trait && !basis.isAside && others.length === 0 && !isCompared ? [basis.trait] : [];
}

function changeOf(plain: string, { figure, start, end, own }: Clause, column: Mention[]): number | undefined {
  const directions = new Set([...own, ...column].flatMap(({ direction }) => direction ?? []));
  const before = plain.slice(start, figure.start);
  const isSize = BY.test(before) || MOVED.test(before) || MORE.test(plain.slice(figure.end, end));
  const isHeaded = column.some(({ direction }) => direction === 0);
  if (directions.size === 0 || !(isSize || isHeaded)) return undefined;
  directions.delete(0);
  return directions.size === 1 && !UNSURE.test(plain.slice(start, end)) ? [...directions][0] : 0;
}
