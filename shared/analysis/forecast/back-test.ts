import { sumBy } from "../../base/collections/group.ts";
import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { addDays, dateOfDay, dayNumber, type IsoDate } from "../../base/dates/dates.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { earlierView } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type AccountBasis, type Basis, basisOf } from "./basis.ts";
import { CANDIDATES, chooseMethod } from "./choose.ts";
import { STRETCH } from "./like-days.ts";
import { scheduledEvents } from "./scheduled.ts";
import { changeAfter, type Method, type Run, simulate } from "./simulate.ts";

/**
 * How one account fared after the day of a trial, for each following day that is known. Index 0 is that day itself.
 * Unscheduled moves between own accounts are taken out: sweeping a surplus into savings is no risk of running short.
 */
export interface Outcome {
  /** The true balance less the foretold one. */
  errors: number[];
  /** The true balance less the balance on the day: the error of saying that nothing will change. */
  changes: number[];
}

/** The projection, run from past days and compared with what then happened. Each such run is a trial. */
export interface BackTest {
  /** One for each past day, oldest first. */
  trials: Map<Account, Outcome>[];
  /** What all the trials recommend for today. */
  methodOf(account: Account): Method;
}

/** How many days ahead a trial looks. */
export const TRIAL_DAYS = 90;

const MOST_TRIALS = 24;
const FEWEST_TRIALS = 10;
// Each trial reads the whole ledger again, so a very large one gets fewer.
const ROWS_IN_ALL_TRIALS = 500_000;
// A series is known only after three payments.
const DAYS_BEFORE_A_TRIAL = 70;

/**
 * Runs the projection from past days, each with only what was known then: its series are detected anew, and its
 * method is chosen by the trials that had ended by that day.
 */
export const backTestOf = oncePer((view: HouseholdView): BackTest => {
  const basis = basisOf(view);
  const scores: { day: number; account: Account; errors: number[] }[] = [];
  const chooser = (then: Basis, day: number) =>
    memoize((account: Account) => {
      const ended = scores.filter((score) => score.account === account && score.day + STRETCH <= day);
      const errors = ended.map((score) => score.errors);
      return chooseMethod(then, then.accounts.get(account) as AccountBasis, errors);
    });

  const trials = trialDays(view, basis).map((day) => {
    const then = basisOf(viewAsOf(view, basis, dateOfDay(day)));
    const events = scheduledEvents(then, addDays(then.today, TRIAL_DAYS));
    const play = (days: number, methodOf: (account: Account) => Method) =>
      simulate(then, events, addDays(then.today, days), methodOf).runs;
    const chosen = play(TRIAL_DAYS, chooser(then, day));
    const rivals = CANDIDATES.map((method) =>
      play(STRETCH, ({ type }) => (type === "credit" ? { ...method, likeDays: [] } : method)),
    );

    const outcomes = new Map<Account, Outcome>();
    for (const [account, { history }] of basis.accounts) {
      const past = then.accounts.get(account);
      if (past?.start !== then.today || past.history.days < STRETCH) continue;
      const changes: number[] = [];
      for (let lead = 0; lead <= TRIAL_DAYS && history.isKnown(day, day + lead); lead++)
        changes.push(history.change(day, day + lead) - history.moved(day, day + lead));
      const errorsOf = (runs: Map<Account, Run>, days: number) =>
        changes.slice(0, days + 1).map((change, lead) => change - changeAfter(runs.get(account) as Run, lead));
      outcomes.set(account, { changes, errors: errorsOf(chosen, TRIAL_DAYS) });
      if (changes.length > STRETCH)
        scores.push({ day, account, errors: rivals.map((runs) => sumBy(errorsOf(runs, STRETCH), Math.abs)) });
    }
    return outcomes;
  });
  return { trials, methodOf: chooser(basis, Number.POSITIVE_INFINITY) };
});

/** The days that trials start from: a month apart, or closer together while the history is short. */
function trialDays(view: HouseholdView, basis: Basis): number[] {
  const room = Math.max(0, ...[...basis.accounts.values()].map(({ history }) => history.days)) - DAYS_BEFORE_A_TRIAL;
  const most = Math.max(
    FEWEST_TRIALS,
    Math.min(MOST_TRIALS, Math.floor(ROWS_IN_ALL_TRIALS / view.transactions.length)),
  );
  const step =
    room >= most * 15 ? Math.min(30, Math.floor(room / most / 15 + 0.5) * 15) : Math.max(5, Math.floor(room / most));
  const count = Math.max(0, Math.min(most, Math.floor(room / step)));
  return Array.from({ length: count }, (_, index) => dayNumber(view.today) - (count - index) * step);
}

/** The household as it stood at the end of an earlier day: no later row, period, balance or correction is in it. */
export function viewAsOf(view: HouseholdView, basis: Basis, date: IsoDate): HouseholdView {
  const { ledger } = view;
  const balances = [...basis.accounts.values()].flatMap(({ account, balanceMinor, history }) =>
    balanceMinor === null
      ? []
      : { accountId: account.id, date, amountMinor: balanceMinor - history.change(dayNumber(date), history.last) },
  );
  return earlierView(view, date, {
    ...ledger,
    balances,
    importedPeriods: ledger.importedPeriods.flatMap(({ accountId, from, to }) =>
      from && to && from <= date ? { accountId, from, to: to < date ? to : date } : [],
    ),
    seriesDecisions: ledger.seriesDecisions.filter(({ asOf }) => asOf <= date),
  });
}
