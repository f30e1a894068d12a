import type { Claim, Said } from "./claims.ts";
import type { FactIndex } from "./fact-index.ts";
import { type Fact, fieldOf, type Quantity, sortOf, subjectOf } from "./facts.ts";
import { fitIn, fitOf, NO, RESPECTS, type Respect, YES } from "./fit.ts";
import { isOneOfMany, isOtherLength, isOtherRate } from "./lengths.ts";
import { fitsMark, isExactly } from "./matching.ts";

// Decides whether a tool's number may be the source of a figure of the same size. It may not if it contradicts the
// figure's words. Where the words are unclear, it is refused only if the tools gave a number that fits them better,
// which is called its rival.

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

/** A number that does not wholly fit a claim in one respect. */
interface Doubt {
  claim: Claim;
  fact: Fact;
  facts: FactIndex;
  isContradicted: boolean;
  isRounded: boolean;
  /**
   * Whether a rival exists. `in_result` looks in the number's own result, and `anywhere` in all results. `alike` and
   * `alike_anywhere` do the same, but only among numbers of its subject and measure.
   */
  hasRival(where: "anywhere" | "in_result" | "alike" | "alike_anywhere"): boolean;
}

/** What is wrong with taking a figure to be a number of the same size, if anything. */
export function objectionTo(claim: Claim, fact: Fact, facts: FactIndex): Problem | undefined {
  const unit = unitProblem(claim, fact);
  if (unit) return unit;
  const failed = RESPECTS.find((respect) =>
    fails(respect, respect === "traits" ? withTellingTraits(claim, fact, facts) : claim, fact, facts),
  );
  if (failed === "subject") return claim.subject?.mentions.some(({ names }) => names) ? "wrong_name" : "wrong_category";
  if (failed === "account" || failed === "person") return "wrong_name";
  if (failed) return failed === "period" ? "wrong_month" : "wrong_measure";
  if (isUnderStranger(claim, fact, facts)) return "wrong_name";
  if (isOtherSide(claim, fact, facts) || isOtherDay(claim, fact, facts)) return "wrong_month";
  if (isPartCalledWhole(claim, fact, facts)) return "wrong_category";
  if (isOtherRate(claim, fact) || mixesRowAndTotal(claim, fact, facts)) return "wrong_measure";
  return fitsSign(claim, fact) ? undefined : "wrong_sign";
}

/** What is wrong with a number's kind or currency, if anything. */
export function unitProblem({ figure: { kind, mark } }: Claim, number: Quantity): Problem | undefined {
  if (kind && kind !== number.kind) return "wrong_unit";
  return mark && number.currency && !fitsMark(number.currency, mark) ? "wrong_currency" : undefined;
}

// Drops the claim's traits that no number of this subject and measure has. They tell no number from another, and would
// keep every rival from fitting.
function withTellingTraits(claim: Claim, fact: Fact, facts: FactIndex): Claim {
  if (claim.traits.length < 2) return claim;
  const alike = facts
    .beside(fact)
    .filter(({ kind, measures }) => kind === fact.kind && measures?.[0] === fact.measures?.[0]);
  return { ...claim, traits: claim.traits.filter((one) => alike.some(({ traits }) => traits?.includes(one))) };
}

function fails(respect: Respect, claim: Claim, fact: Fact, facts: FactIndex): boolean {
  const fit = fitIn(respect, claim, fact);
  if (fit === YES) return false;
  const hasRival: Doubt["hasRival"] = (where) =>
    (where.startsWith("alike") ? facts.beside(fact) : [...facts.named(claim), ...facts.beside(fact)]).some(
      (other) =>
        (where.endsWith("anywhere") || other.source.call === fact.source.call) &&
        (!where.startsWith("alike") || other.measures?.[0] === fact.measures?.[0]) &&
        isBetter(other, fact, respect, claim),
    );
  const isRounded = !isExactly(claim.figure, fact.value) || claim.figure.hedge !== undefined;
  const doubt = { claim, fact, facts, isContradicted: fit === NO, isRounded, hasRival };
  if (respect === "traits") return failsTraits(doubt);
  if (respect === "measure") return failsMeasure(doubt);
  const said = claim[respect] as Said;
  return respect === "period" ? failsPeriod(doubt, said) : failsLabel(doubt, said);
}

function isBetter(rival: Fact, fact: Fact, respect: Respect, claim: Claim): boolean {
  if (rival.kind !== fact.kind || fitIn(respect, claim, rival) !== YES) return false;
  // A card's balance is what is owed on it.
  const isHeld =
    respect === "account" &&
    (claim.isPlain || claim.account?.from === "own") &&
    [rival, fact].every(({ measures }) => /balance|owed/.test(String(measures)));
  // One list may hold both what comes in and what goes out.
  const isListedWith = rival.source.call === fact.source.call && fieldOf(rival) === fieldOf(fact);
  const isOfOtherMeasure =
    !isHeld && !isListedWith && fact.measures && rival.measures?.every((one) => !fact.measures?.includes(one));
  if (respect === "measure" ? rival.role === "change" && claim.change === undefined : isOfOtherMeasure) return false;
  return RESPECTS.every((other) => other === "traits" || fitIn(other, claim, rival) >= fitIn(other, claim, fact));
}

function failsTraits({ claim, fact, hasRival }: Doubt): boolean {
  const { traits = [], labels } = fact;
  // Nothing speaks against "a month" for a number whose stretch of time is not known.
  if (traits.length + labels.periods.length === 0 && claim.traits.every((one) => one === "monthly")) return false;
  // One month's figure and the average mostly come from two tools.
  const isOneMonth = labels.periods.some(({ from, to }) => from === to) && !traits.includes("average");
  return hasRival(isOneMonth && claim.traits.includes("average") && fact.kind === "money" ? "alike_anywhere" : "alike");
}

function failsMeasure({ claim, fact, isContradicted, isRounded, hasRival }: Doubt): boolean {
  const { change, measure, isPlain } = claim;
  if (!isContradicted) return isRounded && hasRival("anywhere");
  if (change !== undefined) return isPlain || hasRival("anywhere");
  if (!measure?.isOwn) return hasRival("in_result");
  const isOtherFlow = measure.measures.length === 1 && /^(income|spending)$/.test(String(fact.measures));
  return (isPlain && isOtherFlow) || hasRival("anywhere");
}

function failsPeriod({ claim, fact, facts, isContradicted, hasRival }: Doubt, said: Said): boolean {
  if (!isContradicted) {
    // "May was 10 of the 30" sets a month against a longer time.
    if (claim.isBase && said.from !== "own") return false;
    if (isOtherLength(claim, fact, facts)) return true;
    const isCompared = claim.traits.includes("average") || claim.around.some(({ about }) => about === "direction");
    const isSaid =
      said.from === "own" ? claim.isPlain || fact.labels.periods.length > 0 : claim.isPlain && !claim.isWhole;
    const isOneMonth = said.mentions.every(({ months = [] }) => months.every(({ from, to }) => from === to));
    if (said.mentions.length > 1 || !isSaid || (isCompared && said.from !== "own") || claim.traits.includes("average"))
      return false;
    // One month of a range may be its highest, or where a change ended.
    if (!isOneMonth)
      return (
        said.from !== "far" &&
        (claim.isPlain || claim.isWhole) &&
        !isCompared &&
        !isOneOfMany(claim) &&
        hasRival("alike")
      );
    const isAverage = /average|median/.test(fact.source.path) && !claim.around.some(({ trait }) => trait === "average");
    if (isAverage && said.from === "own" && hasRival("alike_anywhere")) return true;
    return fact.role !== "change" && hasRival(fact.labels.periods.length > 0 ? "in_result" : "alike");
  }
  // A balance is still the balance some days later, and so is often given another date.
  if (/balance|owed|worth/.test(String(fact.measures)))
    return (said.from === "own" || !fact.traits?.includes("lowest")) && hasRival("anywhere");
  // The same report for the named period counts as a rival, even if this subject has no line in it.
  const isSameReport = (other: Fact) =>
    other.source.tool === fact.source.tool && fitIn("period", claim, other) === YES && fieldOf(other) === fieldOf(fact);
  return said.from === "own" || hasRival("anywhere") || facts.all.some(isSameReport);
}

function failsLabel({ claim, fact, isContradicted, isRounded, hasRival }: Doubt, said: Said): boolean {
  const isOwn = said.from === "own";
  const labels = said.mentions.filter(({ isAside }) => !isAside);
  const isLoose = labels.every((one) => one.isLoose);
  if (labels.every(({ isPointed }) => isPointed)) {
    if (subjectOf(fact).trim() === "") return false;
    if (isContradicted) return hasRival("anywhere");
  }
  // If the clause has unknown words, one of them may be the real subject, and a category only named in passing.
  const isSure = isOwn && (claim.isPlain || labels.some(({ names }) => names));
  if (isContradicted) return isLoose ? hasRival("in_result") : isSure || hasRival("anywhere");
  // A number that only may fit is refused only if there is a single label, and it clearly belongs to this figure.
  const names = labels.filter((one) => one.names);
  const [label, ...others] = names.length > 0 ? names : said.mentions;
  const isShopsPart =
    names.length > 0 && fact.labels.categories.length > 0 && !claim.isWhole && !claim.isBase && !claim.measure?.isOwn;
  if (!label || others.length > 0 || !(isOwn || (claim.isPlain && (said.from === "lead" || isShopsPart)))) return false;

  const { about, categories } = label;
  // People call all their income their salary.
  if (categories?.includes("income.salary") && fact.measures?.[0] === "income") return false;
  // "Checking holds 10" may well be the sum of the checking accounts.
  if (about === "account" && isLoose)
    return isOwn && !claim.isWhole && /^totals|^booked/.test(fact.source.path) && hasRival("in_result");
  // Beside a group's name may stand one of its categories, by a word that the check does not know.
  if (categories && fact.labels.categories.length > 0) return claim.isPlain && isOwn && hasRival("in_result");
  // "The groceries at Aldi" leaves room for all the groceries only if Aldi has no figure of its own.
  if (subjectOf(fact).trim() !== "") return hasRival("in_result");
  if ((claim.isWhole || claim.isBase) && !(isOwn && claim.isPlain)) return false;
  if (fact.role === "overall" && about === "subject" && isOwn && !isLoose && !claim.isBase) return true;
  return hasRival(isRounded && !isLoose ? "anywhere" : "in_result");
}

// "10 at Lidl" is no other shop's 10, nor all the groceries, unless they are one payment and Lidl is a grocer.
function isUnderStranger(claim: Claim, fact: Fact, facts: FactIndex): boolean {
  const { strangers, subject, measure } = claim;
  if (strangers.length === 0 || fact.kind !== "money" || measure?.measures[0] === "saved") return false;
  if (fact.measures ? fact.measures[0] !== "spending" : fact.day === undefined) return false;
  const hasShop = fact.labels.names.some((name) => sortOf(name) === "subject");
  const isNamed = subject?.from === "own" && fitIn("subject", claim, fact) === YES;
  if (isNamed && (!hasShop || subject.mentions.some(({ names }) => names))) return false;
  const isOfTrade = strangers.some(({ trades }) => fact.labels.categories.some((one) => trades?.includes(one)));
  const isOne = ({ source, value }: Fact) =>
    source.call === fact.source.call && source.path.endsWith("count") && value === 1;
  return hasShop || !isOfTrade || !facts.beside(fact).some(isOne);
}

// "Compared with May, it rose to 10" is not May's 10.
function isOtherSide({ comparedWith }: Claim, fact: Fact, facts: FactIndex): boolean {
  if (!comparedWith || fact.role === "change" || fitOf(comparedWith, fact) !== YES) return false;
  return facts.beside(fact).some((other) => fieldOf(other) === fieldOf(fact) && fitOf(comparedWith, other) === NO);
}

// "10 on the 18th" is not the 11th's 10, if the 18th has a figure of its own.
function isOtherDay(claim: Claim, fact: Fact, facts: FactIndex): boolean {
  const isOnDay = ({ day }: Fact) => day !== undefined && claim.days.includes(day);
  if (fact.day === undefined || claim.days.length === 0 || isOnDay(fact)) return false;
  return facts.all.some(
    (other) =>
      isOnDay(other) &&
      fieldOf(other) === fieldOf(fact) &&
      RESPECTS.every((respect) => fitIn(respect, claim, other) >= fitIn(respect, claim, fact)),
  );
}

// "You spent 10", with no subject anywhere, is not one category's 10.
function isPartCalledWhole(claim: Claim, fact: Fact, { overall }: FactIndex): boolean {
  const isSaidWhole = claim.isWhole || (claim.measure && /^(income|spending)$/.test(String(fact.measures)));
  if (fact.day !== undefined && (claim.days.length > 0 || claim.traits.includes("single"))) return false;
  if (!isSaidWhole || !claim.isUnlabelled || fact.kind !== "money" || subjectOf(fact).trim() === "") return false;
  const isTotal = (other: Fact) => other.source.call === fact.source.call && other.measures?.[0] === fact.measures?.[0];
  return overall.some((other) => isTotal(other) && isBetter(other, fact, "measure", claim));
}

// "The largest purchase" is not the total of a list of payments, and "altogether" is not one of its rows.
// Nor is "10 in May" May's average payment.
function mixesRowAndTotal(claim: Claim, fact: Fact, facts: FactIndex): boolean {
  const isTotal = ({ source }: Fact) => /^(total(_due|_expected)?|money_(in|out))$/.test(source.path);
  const hasBeside = (test: (other: Fact) => boolean) =>
    facts.all.some(
      (other) => other.source.call === fact.source.call && test(other) && fitIn("subject", claim, other) === YES,
    );
  const isOfOne = claim.around.some(({ trait }) => /each|average|single|payment/.test(trait ?? ""));
  if (fact.traits?.includes("each") && !isOfOne && claim.isPlain && claim.period?.from === "own") return true;
  if (claim.traits.includes("single"))
    return isTotal(fact) && hasBeside(({ traits = [] }) => traits.includes("single"));
  const isOfAll = claim.isWhole && claim.isPlain && claim.days.length === 0 && (claim.subject || claim.isUnlabelled);
  return Boolean(isOfAll) && fact.day !== undefined && hasBeside(isTotal);
}

// Spending is written with a minus or without, so only changes and balances have a sign to get wrong.
function fitsSign(
  { figure, change, measure, period, side }: Claim,
  { role, value, labels, measures }: Quantity,
): boolean {
  const sign = Math.sign(value);
  if (sign === 0) return true;
  if (side) return role !== "level" || (side.sign ?? sign) === sign;
  // With no word for it, a plus beside a budget is an overrun as often as money left.
  if (measures?.[0] === "left" && measure?.sign === undefined) return true;
  // In a column headed "Over", the plus is the overrun's.
  if (role === "level")
    return (figure.sign ?? measure?.sign ?? sign) === sign || (measure?.sign === sign && figure.sign === 1);
  if (role !== "change" || (figure.sign || change || sign) === sign) return true;
  // "October was 10 lower" tells November's rise from the other side.
  const other = { value, kind: "money" as const, labels: { ...labels, periods: labels.periods.slice(1) } };
  return period?.mentions.some((one) => !one.isAside && fitOf(one, other) === YES) ?? false;
}
