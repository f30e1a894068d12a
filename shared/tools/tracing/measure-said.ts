import type { Claim, Scope } from "./claims.ts";
import type { Clause } from "./clauses.ts";
import type { Measure, Trait } from "./facts.ts";
import type { Mention } from "./mentions.ts";
import type { Span } from "./passages.ts";
import { PHRASAL } from "./vocabulary.ts";

// Reads from a figure's words what it measures, which traits it has, and whether it is a change.

/** The words before the size of a change: "by", "up", "a rise of". */
export const BY = new RegExp(
  String.raw`\b(?:by|um|(?<!\b${PHRASAL} )(?:up|down)|(?:increase|rise|drop|decrease|fall) of|(?:hausse|baisse|augment\w+|diminu\w+|recul\w*|aument\w+|cal\w+|s[ac]\w+[oaie]) d(?:e|i|el)) +(?:[a-z]+ +)?(?<!(?:to|from|at) +)[~$€£]?$`,
);
const MOVED =
  /\b(?:rose|fell|climbed|jumped|grew|dipped|slid|slipped|shrank|(?:in|de)creased|(?<!you )dropped) +(?:about +|roughly +)?[~$€£]?$/;
const MORE =
  /^ ?(?:[$€£%]|euros?)? *(?:more|less|higher|lower|cheaper|above|below|increase|drop|de plus|de moins|mehr|weniger|hoher|niedriger|in piu|in meno)\b/;
const AT = /(?:\b(?:at|with|avec|a|mit|bei|con) +|\()[~$€£]?$/;
const WHOLES: Measure[] = ["budget", "income", "spending", "balance", "assets", "owed", "worth", "saved"];
const IS = /(?:\b(?:is|was|of|at|to|est|etait|a|de|ist|war|betragt|betrug|bei|von|era|di)|è) +(?:[a-z]+ +)?[~$€£]?$/;
const NARROW = /^(?:left|remaining|limits|reste|restants?|ubrig|verbleibend\w*|rimanent[ei])$/;
const UNSURE = /\b(?:not|no|never|if|would|could|pas|si|nicht|kein\w*|wenn|non|se)\b|n't/;

const lineAt = (plain: string, at: number) =>
  plain.slice(plain.lastIndexOf("\n", at) + 1, (plain.indexOf("\n", at) + 1 || plain.length + 1) - 1);
const AMOUNT = /[$€£] ?\d[\d,.]*|\d ?[$€£]/g;
const hasAmount = (line: string) => line.match(AMOUNT) !== null;
const isAloneInLine = (plain: string, { start }: Span) => lineAt(plain, start).match(AMOUNT)?.length === 1;

/** What the nearest words say that a figure measures. */
export function measureOf(plain: string, { figure, start, end, isBase }: Clause, scopes: Scope[]): Claim["measure"] {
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
  // The only figure of a line under "Left" or "Limits" is just that.
  const isHeaded =
    scope.from === "lead" &&
    !scope.isPrior &&
    isAloneInLine(plain, figure) &&
    all.some((one) => NARROW.test(plain.slice(one.start, one.end)) && !hasAmount(lineAt(plain, one.start)));
  const cues = all
    .filter((one) => (!isOwn && !isHeaded) || one.cue?.rank === top || isNextTo(one))
    .flatMap(({ cue }) => cue ?? []);
  const measures = cues.flatMap((cue) => cue.measures);
  // Any figure of a budget may stand under "Over budget", or before "of your budget".
  const isStated = (one: Mention) =>
    one.start < start ||
    one.start >= end ||
    isNextTo(one) ||
    (one.start < figure.start && IS.test(plain.slice(one.end, figure.start)));
  const isAfar = all.every((one) => one.cue?.rank === 1 && !isStated(one));
  if ((!isOwn || isAfar) && !isHeaded && /budget|left/.test(String(measures)))
    measures.push("budget", "spending", "left");
  const signs = new Set(cues.map(({ sign }) => sign));
  // "Income exceeded spending" is the opposite of an overrun.
  const isTurned = all.find(({ cue }) => cue?.rank === 2 || cue?.sign)?.cue?.measures[0] === "income";
  const isSure = isOwn && !isTurned && signs.size === 1 && !UNSURE.test(plain.slice(start, end));
  return { measures, isOwn, sign: isSure ? [...signs][0] : undefined };
}

/** The traits that a figure's own words give it, such as `average` or `before`. */
export function traitsOf(
  plain: string,
  { figure, isContrast, start }: Clause,
  own: Mention[],
  isWhole: boolean,
): Trait[] {
  const traits = own.flatMap(({ trait, isAside }) => (trait && (!isAside || isContrast) ? trait : []));
  if (traits.length > 0) return traits;
  if (isContrast && /\b(from|de|von|da) *[$€£]?$/.test(plain.slice(start, figure.start))) return ["before"];
  return isWhole ? ["total"] : [];
}

/** "On average,", "Per year:" and "Essentials only:" hold for the figures that they lead to, unless those say otherwise. */
export function traitsAbove(plain: string, own: Mention[], scopes: Scope[]): Trait[] {
  const isOfBasis = ({ trait, start }: Mention) =>
    trait === "average" ||
    trait === "essential" ||
    ((trait === "monthly" || trait === "yearly") && !hasAmount(lineAt(plain, start)));
  const saysOtherwise = ({ trait, about }: Mention) =>
    /average|essential|daily|weekly|monthly|yearly/.test(trait ?? "") || /period|day|whole|direction/.test(about);
  if (own.some(saysOtherwise)) return [];
  const lead = scopes
    .slice(0, -1)
    .find(({ from, isPrior, mentions }) => from === "lead" && !isPrior && mentions.length > 0);
  const bases = lead?.mentions.filter(isOfBasis) ?? [];
  const [basis, ...others] = bases.length > 1 ? bases.filter(({ trait }) => trait !== "monthly") : bases;
  const isCompared =
    basis?.trait === "average" && lead?.mentions.some(({ about }) => about === "direction" || about === "period");
  return basis?.trait && !basis.isAside && others.length === 0 && !isCompared ? [basis.trait] : [];
}

/** 1 if a figure is the size of a rise, -1 of a fall, and 0 of either. */
export function changeOf(plain: string, { figure, start, end, own }: Clause, column: Mention[]): number | undefined {
  const directions = new Set([...own, ...column].flatMap(({ direction }) => direction ?? []));
  const before = plain.slice(start, figure.start);
  const isSize = BY.test(before) || MOVED.test(before) || MORE.test(plain.slice(figure.end, end));
  const isHeaded = column.some(({ direction }) => direction === 0);
  if (directions.size === 0 || !(isSize || isHeaded)) return undefined;
  directions.delete(0);
  return directions.size === 1 && !UNSURE.test(plain.slice(start, end)) ? [...directions][0] : 0;
}
