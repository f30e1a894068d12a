import { sumBy } from "../../../base/collections/group.ts";
import type { AccountKind, KindWeights } from "../../../base/money/statement.ts";

/** Checking comes first, and so wins a tie: taking it for a card would hide its money and its pay. */
const KINDS: AccountKind[] = ["checking", "savings", "credit", "loan", "wallet", "investment", "cash"];

/** Several pieces of evidence as one. The order makes no difference. */
export function addWeights(all: readonly (KindWeights | undefined)[]): KindWeights {
  const sums = KINDS.map((kind) => [kind, sumBy(all, (weights) => weights?.[kind] ?? 0)] as const);
  return Object.fromEntries(sums.filter(([, sum]) => sum !== 0));
}

/** The kind with the most weight. */
export function heaviestKind(weights: KindWeights): AccountKind {
  return KINDS.reduce((best, kind) => ((weights[kind] ?? 0) > (weights[best] ?? 0) ? kind : best));
}

/** How much more weight a kind has than its nearest rival. Below zero if it is not the heaviest. */
export function leadOf(kind: AccountKind, weights: KindWeights): number {
  const rivals = KINDS.filter((other) => other !== kind).map((other) => weights[other] ?? 0);
  return (weights[kind] ?? 0) - Math.max(...rivals);
}

/** The sum of the weights whose conditions hold. */
export function weigh(...clues: [holds: unknown, weight: number][]): number {
  return sumBy(clues, ([holds, weight]) => (holds ? weight : 0));
}

/** Evidence that several files repeat, counted once: for each kind, the most for it and the most against it. */
export function strongestWeights(all: readonly (KindWeights | undefined)[]): KindWeights {
  const ends = KINDS.map((kind) => {
    const each = all.map((weights) => weights?.[kind] ?? 0);
    return { [kind]: Math.max(0, ...each) + Math.min(0, ...each) };
  });
  return addWeights(ends);
}
