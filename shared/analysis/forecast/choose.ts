import { sumBy } from "../../base/collections/group.ts";
import type { AccountBasis, Basis } from "./basis.ts";
import { ROUNDS } from "./like-days.ts";
import type { Method } from "./simulate.ts";

const FLAT: Method = { shaped: false, likeDays: [] };

/** The methods that the back-test compares: flat spending, shaped spending, and like days for each kind of round. */
export const CANDIDATES: Method[] = [
  FLAT,
  { shaped: true, likeDays: [] },
  ...ROUNDS.map((round) => ({ shaped: false, likeDays: [{ round, weight: 1 }] })),
];

const FEWEST_TRIALS = 3;
// A method whose error is a twentieth larger than another's gets about half of its weight.
const SHARPNESS = 15;
// Like days are harder to explain than plain spending, so their error must be under this share of its error. Where
// money is spent, a narrow loss is mostly chance: the errors of a whole stretch hide what they gain at its end.
const MOST_ERROR = { spentFrom: 1.05, idle: 0.97 };

/** The method for an account. `trials` holds, for each past trial, the error of each of the `CANDIDATES`. */
export function chooseMethod(basis: Basis, own: AccountBasis, trials: number[][]): Method {
  const isCard = own.account.type === "credit";
  if (trials.length < FEWEST_TRIALS) {
    return !isCard && livesOnIrregularIncome(basis, own)
      ? { shaped: false, likeDays: [{ round: "month", weight: 1 }] }
      : FLAT;
  }
  const [flat = 0, shape = 0, ...rounds] = CANDIDATES.map((_, index) =>
    sumBy(trials, (errors) => errors[index] as number),
  );
  const [shaped, plain] = [shape < flat, Math.min(flat, shape)];
  const best = Math.min(...rounds);
  const isSpentFrom = own.history.spent(own.history.last - 365, own.history.last) > 0;
  if (isCard || best >= plain * (isSpentFrom ? MOST_ERROR.spentFrom : MOST_ERROR.idle)) return { shaped, likeDays: [] };

  const merit = (error: number) => ((best + 1) / (error + 1)) ** SHARPNESS;
  const total = merit(plain) + sumBy(rounds, merit);
  return {
    shaped,
    likeDays: ROUNDS.map((round, index) => ({ round, weight: merit(rounds[index] as number) / total })),
  };
}

// Until pay is known as a series, leaving irregular income out would foretell ruin.
function livesOnIrregularIncome({ series }: Basis, { account, history }: AccountBasis): boolean {
  const from = history.last - 90;
  const received = history.unscheduled(from, history.last) + history.spent(from, history.last);
  const regular = sumBy(series, (each) => (each.account === account ? Math.max(0, each.yearlyMinor) : 0));
  return received / Math.min(history.days, 90) > regular / 365;
}
