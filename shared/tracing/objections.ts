import type { Claim } from "./claims.ts";
import { type Fact, fieldOf, type Quantity } from "./facts.ts";
import { fitIn, MAYBE, NO, RESPECTS, type Respect, YES } from "./fit.ts";
import { fitsMark, isExactly } from "./matching.ts";

/** Why a figure is flagged, from the nearest miss to the furthest. `untraced` means that no tool returned such a number. */
export const PROBLEMS = [
  "wrong_sign",
  "wrong_measure",
  "wrong_month",
  "wrong_name",
  "wrong_category",
  "wrong_currency",
  "wrong_unit",
  "untraced",
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** What is wrong with taking a figure to be a number of the same size, if anything. */
export function objectionTo(claim: Claim, fact: Fact, facts: readonly Fact[]): Problem | undefined {
  const unit = unitProblem(claim, fact);
  if (unit) return unit;
  const failed = RESPECTS.find((respect) => fails(respect, claim, fact, facts));
  if (failed === "subject") return claim.subject?.mentions.some(({ names }) => names) ? "wrong_name" : "wrong_category";
  if (failed === "account" || failed === "person") return "wrong_name";
  if (failed) return failed === "period" ? "wrong_month" : "wrong_measure";
  if (isPartCalledWhole(claim, fact, facts)) return "wrong_category";
  return fitsSign(claim, fact) ? undefined : "wrong_sign";
}

/** What is wrong with a number's kind or currency, if anything. */
export function unitProblem({ figure: { kind, mark } }: Claim, number: Quantity): Problem | undefined {
  if (kind && kind !== number.kind) return "wrong_unit";
  return mark && number.currency && !fitsMark(number.currency, mark) ? "wrong_currency" : undefined;
}

// A plain contradiction fails. Where words leave room, a number fails only if the tools gave a better one: its rival.
function fails(respect: Respect, claim: Claim, fact: Fact, facts: readonly Fact[]): boolean {
  const fit = fitIn(respect, claim, fact);
  if (fit === YES) return false;
  const isRounded = !isExactly(claim.figure, fact.value) || claim.figure.hedge !== undefined;
  const isSibling = (other: Fact) => other.source.call === fact.source.call;
  const hasRival = (isEligible: (other: Fact) => boolean) =>
    facts.some((other) => other.kind === fact.kind && isEligible(other) && isBetter(other, fact, respect, claim));

  if (respect === "traits") return hasRival((other) => isSibling(other) && isAlike(other, fact));
  if (respect === "measure") {
    if (fit === MAYBE) return isRounded && hasRival(() => true);
    const isSure = claim.change !== undefined || claim.measure?.isOwn;
    const isFlow = fact.measures?.length === 1 && /income|spending/.test(fact.measures[0] ?? "");
    const isOpposite = isFlow && claim.isPlain && claim.measure?.measures.length === 1;
    return (isSure && (isOpposite || (claim.change !== undefined && claim.isPlain))) || hasRival(isSure ? () => true : isSibling);
  }

  const { from = "far", mentions = [] } = claim[respect] ?? {};
  const labels = mentions.filter(({ isAside }) => !isAside);
  const isLoose = labels.every((one) => one.isLoose);
  if (respect === "period" && fit === NO) {
    // A balance is still the balance some days later, and so is often given another date.
    const isHeld = fact.measures?.some((one) => /balance|owed|worth/.test(one));
    return (from === "own" && !isHeld) || hasRival(() => true) || (!isHeld && facts.some((other) => isSameField(other, fact, claim)));
  }
  if (fit === NO) return (from === "own" && !isLoose) || hasRival(isSibling) || (!isLoose && hasRival(() => true));

  if (respect === "account" && isLoose) return from === "own" && !claim.isWhole && mentions.length === 1 && hasRival((other) => isSibling(other) && other.measures?.[0] === "balance" && fact.measures?.[0] === "balance");
  if (mentions.length > 1 || from === "far" || (from === "lead" && !claim.isPlain)) return false;
  if (respect === "period") {
    const isCompared = claim.traits.includes("average") || claim.around.some(({ about }) => about === "direction");
    return !isCompared && (claim.isPlain || fact.labels.periods.length > 0) && hasRival((other) => isSibling(other) && isAlike(other, fact));
  }
  const isPart = respect === "subject" && labels[0]?.categories && fact.labels.categories.length > 0;
  if (isPart) return from === "own" && claim.isPlain && hasRival(isSibling);
  if ((claim.isWhole || claim.isBase) && (from === "lead" || !claim.isPlain)) return false;
  // Under a category's heading, or beside its name, may stand one of its merchants.
  if (respect === "subject" && labels[0]?.categories && fact.labels.names.length > 0 && !claim.isPlain) return false;
  if (fact.role === "overall" && respect === "subject" && from === "own" && !isLoose && !claim.isBase) return true;
  return hasRival((other) => isSibling(other) || (isRounded && !isLoose));
}

function isBetter(rival: Fact, fact: Fact, respect: Respect, claim: Claim): boolean {
  const isComparable = respect === "measure" ? rival.measures || rival.role === "change" && claim.change !== undefined : !fact.measures || !rival.measures || rival.measures.some((one) => fact.measures?.includes(one));
  return (
    Boolean(isComparable) &&
    fitIn(respect, claim, rival) === YES &&
    RESPECTS.every((other) => fitIn(other, claim, rival) >= Math.max(MAYBE, fitIn(other, claim, fact)) || other === "traits")
  );
}

function isAlike(a: Fact, b: Fact): boolean {
  const subjectOf = ({ labels }: Fact) => `${labels.categories} ${labels.names}`;
  return subjectOf(a) === subjectOf(b) && a.measures?.[0] === b.measures?.[0];
}

// The same report was fetched for the period that is named, even if this subject has no line in it.
function isSameField(other: Fact, fact: Fact, claim: Claim): boolean {
  return other.source.tool === fact.source.tool && fitIn("period", claim, other) === YES && fieldOf(other) === fieldOf(fact);
}

// "You spent 10 in total", with no subject anywhere, is not one category's 10.
function isPartCalledWhole(claim: Claim, fact: Fact, facts: readonly Fact[]): boolean {
  const size = ({ labels }: Fact) => labels.categories.length + labels.names.length;
  if (!claim.isWhole || !claim.isUnlabelled || fact.kind !== "money" || size(fact) === 0) return false;
  return facts.some((other) => other.source.call === fact.source.call && size(other) === 0 && other.kind === "money" && isBetter(other, fact, "measure", claim));
}

// Spending is written with a minus or without, so only changes and balances have a sign to get wrong.
function fitsSign({ figure, change, measure, period }: Claim, { role, value, labels }: Quantity): boolean {
  if (value === 0 || (role !== "change" && role !== "level")) return true;
  if (role === "level") return (figure.sign ?? measure?.sign ?? Math.sign(value)) === Math.sign(value) || measure?.sign === Math.sign(value) && figure.sign === 1;
  // "October was 10 lower" tells November's rise from the other side.
  const [, other] = labels.periods;
  const isTurned = period?.mentions.some(({ months, isAside }) => !isAside && months?.some(({ from, to }) => from === other?.from && to === other.to));
  const said = figure.sign ?? change;
  return !said || said === Math.sign(value) || isTurned === true;
}
