import type { Claim, Said } from "./claims.ts";
import type { FactIndex } from "./fact-index.ts";
import { type Fact, fieldOf } from "./facts.ts";
import { fitIn, fitOf, MAYBE, RESPECTS, YES } from "./fit.ts";
import type { Mention } from "./mentions.ts";
import { parentOf, type Shown } from "./workings/task.ts";

// An answer does not give two values for one thing. If the number that a figure's words seem to ask for is already
// there, then those words were the other figure's: "It peaked in May (12), and fell to 10".

/** A claim without the labels that belong to another figure, because that figure is the number that they describe. */
export function withoutTakenLabels(claim: Claim, fact: Fact, others: Shown[], facts: FactIndex): Claim {
  const isAskedFor = (one: Fact) =>
    one.kind === fact.kind &&
    RESPECTS.every((respect) => fitIn(respect, claim, one) >= Math.max(fitIn(respect, claim, fact), MAYBE));
  // Several tools may give the number that a figure stands for.
  const takers = others.flatMap(({ claim: other, number }) =>
    facts
      .matching(other.figure)
      .filter((one) => number.source && one.value === number.value && isAskedFor(one))
      .map((twin) => ({ other, twin })),
  );

  // "Fuel fell to 10 from 12" is about fuel twice, as long as fuel has another number to give.
  const isAllShown = facts
    .named(claim)
    .every(
      (one) =>
        fieldOf(one) !== fieldOf(fact) || !isAskedFor(one) || takers.some(({ twin }) => twin.value === one.value),
    );

  const unlessTaken = (respect: "subject" | "account" | "person" | "period"): Said | undefined => {
    const said = claim[respect];
    const isTaken = (label: Mention) =>
      takers.some(
        ({ other, twin }) =>
          fieldOf(twin) === fieldOf(fact) &&
          fitOf(label, twin) === YES &&
          other[respect]?.mentions.some(({ start }) => start === label.start),
      );
    if (!isAllShown || !said?.mentions.some(isTaken) || fitIn(respect, claim, fact) === YES) return said;
    // In "Aldi was behind Lidl (12), at 10", the other name holds.
    const mentions = [...said.mentions, ...claim.around].filter(
      (one) => one.about === respect && !one.isAside && !isTaken(one),
    );
    return mentions.length > 0 ? { from: "far", mentions } : undefined;
  };
  const isMeasureTaken =
    !claim.measure?.isOwn &&
    takers.some(({ other, twin }) => parentOf(twin) === parentOf(fact) && other.passage.line === claim.passage.line);
  return {
    ...claim,
    subject: unlessTaken("subject"),
    account: unlessTaken("account"),
    person: unlessTaken("person"),
    period: unlessTaken("period"),
    measure: isMeasureTaken ? undefined : claim.measure,
  };
}
