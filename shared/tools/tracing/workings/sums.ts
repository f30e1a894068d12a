import { groupBy, sumBy } from "../../../base/collections/group.ts";
import type { Claim } from "../claims.ts";
import { type Fact, fieldOf, subjectOf } from "../facts.ts";
import { fitOf, NO } from "../fit.ts";
import { readingAs } from "../matching.ts";
import { fits, kindOf, measureOf, type Operand, type Shown, size, startOf, type Task, type Working } from "./task.ts";

/** The runs of figures next to a total in its row, column or list, each of which it may be the sum of. */
export function runsOf({ claim, isTelling }: Task, earlier: Shown[], later: Shown[]): Operand[][] {
  if (!claim.isWhole && !isTelling && !claim.traits.includes("average")) return [];
  const listOf = (one?: Shown) => one?.claim.passage.leads[0]?.start;
  return [earlier.toReversed(), later].flatMap((side) => {
    const column = side.filter((one) => one.claim.passage.column === claim.passage.column);
    const fields = groupBy(side, ({ number }) => kindOf(number)).values();
    return [column, side, ...fields].flatMap((line) =>
      line.flatMap((last, at) => {
        // A rounded total must add up a whole list, since some part of one could match by chance.
        const isEnd = isTelling || listOf(last) === undefined || listOf(last) !== listOf(line[at + 1]);
        return at > 0 && isEnd ? [line.slice(0, at + 1).map(({ number }) => number)] : [];
      }),
    );
  });
}

/** The sets of facts that a total may be the sum of: one for each subject that its words name, or for each month. */
export function setsOf({ claim, named }: Task): Operand[][] {
  const inPeriod = named.filter((fact) => fits(claim, fact, "period"));
  const distinct = (set: Fact[]) => [...new Map(set.map((one) => [subjectOf(one) + startOf(one), one])).values()];
  const by = (keyOf: (fact: Fact) => string) => [...groupBy(inPeriod, keyOf).values()].map(distinct);
  const leaf = ({ source }: Fact) => source.call + source.path.split(".").at(-1);
  return [...by((fact) => leaf(fact) + startOf(fact)), ...by(fieldOf)].filter((set) => set.length > 1);
}

/** The sums and averages of some sets that give the figure. */
export function totalsOf(claim: Claim, sets: Operand[][]): Working[] {
  const isSaving = claim.subject && claim.measure?.measures.includes("saved");
  if (claim.traits.includes("each")) return [];
  return sets.flatMap((operands) => {
    const sum = sumOf(operands);
    const average = { operation: "average", operands, value: sum.value / operands.length };
    const isPerMonth = claim.traits.includes("monthly") && new Set(operands.map(startOf)).size > 1;
    const isAverage = claim.traits.includes("average") || (isPerMonth && !claim.isWhole);
    const workings = isAverage ? [average] : [sum, ...(isPerMonth ? [average] : [])];
    return workings.filter(
      ({ value }) =>
        readingAs(claim.figure, value) &&
        addsUp(claim, operands) &&
        // What is given up saves what it costs.
        operands.every((one) => fits(claim, one, "measure") || (isSaving && measureOf(one) === "spending")),
    );
  });
}

/** Payments add up by their size, and balances with their signs. */
export function sumOf(operands: Operand[]): Working {
  const value = sumBy(operands, (one) => (one.role === "level" ? one.value : size(one)));
  return { operation: "sum", operands, value };
}

/**
 * Whether some numbers are the parts that a claim describes: of one measure, with all that it names and nothing else.
 */
export function addsUp(claim: Claim, operands: Operand[]): boolean {
  if (new Set(operands.flatMap((one) => measureOf(one) ?? [])).size > 1) return false;
  return (["subject", "period"] as const).every((respect) => {
    const said = claim[respect];
    if (!said || said.from === "far") return true;
    const labels = said.from === "own" ? said.mentions.filter(({ isAside, isLoose }) => !isAside && !isLoose) : [];
    return (
      operands.every((one) => fits(claim, one, respect)) &&
      labels.every((label) => operands.some((one) => fitOf(label, one) !== NO))
    );
  });
}
