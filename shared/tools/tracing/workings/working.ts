import type { Claim } from "../claims.ts";
import type { FactIndex } from "../fact-index.ts";
import { readingAs } from "../matching.ts";
import { unitProblem } from "../objections.ts";
import { differences, percentChanges, remainders } from "./differences.ts";
import { conversions, multiples, shares, supposed } from "./proportions.ts";
import { runsOf, setsOf, totalsOf } from "./sums.ts";
import type { Operand, Shown, Working } from "./task.ts";

// A model's own arithmetic is right if it is the sum that its words describe. Only such sums are tried: among all
// sums of all numbers, some would match any figure.

/**
 * The calculation that gives a figure, from the figures that passed `before` and `after` it, or from numbers that its
 * words name. `isMisused` says that the figure equals a tool's number that its words do not fit.
 */
export function workingOf(
  claim: Claim,
  before: Shown[],
  after: Shown[],
  isMisused: boolean,
  facts: FactIndex,
): Working | undefined {
  const { figure, passage } = claim;
  const kind = figure.kind === "count" ? "count" : "money";
  const isUsable = (one: Operand) =>
    one.kind === kind && one.value !== 0 && one.role !== "change" && unitProblem(claim, one) !== "wrong_currency";
  const [earlier = [], later = []] = [before, after].map((side) => side.filter(({ number }) => isUsable(number)));
  const inLine = [...earlier.slice(-5), ...later.slice(0, 3)].filter((one) => one.claim.passage.line === passage.line);
  const inColumn = earlier.slice(-12).filter((one) => one.claim.passage.column === passage.column);
  const task = {
    claim,
    near: [...new Set([...inColumn.slice(passage.column ? -2 : -3), ...inLine].map(({ number }) => number))],
    named: facts.named(claim).filter(isUsable),
    totals: facts.overall.filter(isUsable),
    isTelling: !isMisused && figure.readings.some(({ step }) => step < 0.1),
  };

  const sets = [...runsOf(task, earlier, later), ...setsOf(task)];
  const percents = before.filter(({ number }) => number.kind === "percent");
  const workings =
    figure.kind === "percent"
      ? [...percentChanges(task), ...shares(task, sets), ...totalsOf(claim, runsOf(task, percents, []))]
      : [
          ...totalsOf(claim, sets),
          ...differences(task),
          ...remainders(task, facts),
          ...conversions(task),
          ...multiples(task, facts),
          ...supposed(task, before),
        ];
  const isOneCurrency = ({ operands }: Working) => new Set(operands.flatMap(({ currency }) => currency ?? [])).size < 2;
  return workings.find((one) => readingAs(figure, one.value) && isOneCurrency(one));
}
