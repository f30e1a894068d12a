import { compareText, groupBy } from "../../../base/collections/group.ts";
import { memoize, oncePer } from "../../../base/collections/memoize.ts";
import { addDays, addMonths, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../../../base/dates/periods.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { inScope, type Scope } from "../../scope/scope.ts";
import { type History, historiesOf } from "../averages/history.ts";
import { type Anomaly, SEVERITIES } from "./anomaly.ts";
import { dealingsWith, isCharge, payeeOf } from "./merchants.ts";
import { repeatsAt } from "./repeats.ts";
import { largePaymentsIn } from "./sizes.ts";
import { spikesIn } from "./spikes.ts";

export const LOOK_BACK_DAYS = 90;

/** How far back anomalies are looked for, unless a period is given. */
export function lookBack({ today }: HouseholdView): Period {
  return { from: addDays(today, -LOOK_BACK_DAYS), to: today };
}

/**
 * The anomalies of a period, gravest first, dismissed ones included (see `view.ledger.dismissed`). A payment is judged
 * against all the household's accounts, and a spike against the scope's own months.
 */
export function anomaliesIn(view: HouseholdView, scope: Scope = {}, period = lookBack(view)): Anomaly[] {
  const isIn = inScope(view, scope);
  // Repeats are filed under the month in which they start, and dated by their end.
  const monthsFrom = ({ months }: History, first: IsoMonth) =>
    months.filter((month) => month >= first && month <= monthOf(period.to));
  const payments = historiesOf(view)
    .flatMap((history) => monthsFrom(history, addMonths(monthOf(period.from), -1)).flatMap(oddPayments(history)))
    .filter(({ evidence }) => evidence.some(isIn));
  const spikes = historiesOf(view, scope).flatMap((history) =>
    monthsFrom(history, monthOf(period.from))
      .filter((month) => month < monthOf(view.today))
      .flatMap(oddMonths(history)),
  );
  return [...payments, ...spikes].filter(({ date }) => date >= period.from && date <= period.to).sort(gravestFirst);
}

const oddMonths = oncePer((history: History) => memoize((month: IsoMonth) => spikesIn(history, month)));

const oddPayments = oncePer((history: History) =>
  memoize((month: IsoMonth) => {
    const charges = history.sheet(month).entries.filter(isCharge);
    const repeats = [...groupBy(charges, payeeOf).values()].flatMap(([first]) =>
      repeatsAt(history.view, dealingsWith(history.view, first as Entry), periodOfMonth(month)),
    );
    return [...repeats, ...largePaymentsIn(history, month)];
  }),
);

function gravestFirst(a: Anomaly, b: Anomaly): number {
  const rank = ({ severity }: Anomaly) => SEVERITIES.indexOf(severity);
  return rank(b) - rank(a) || compareText(b.date, a.date) || compareText(a.id, b.id);
}
