import { addDays, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { money } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { dueAfterPayment } from "../../recurring/occurrences.ts";
import { latestOf } from "../../recurring/pattern.ts";
import { recurringOf, seriesOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { coverageOf } from "../../scope/coverage.ts";
import { NEWS_DAYS, type SignalSource, says } from "../signal.ts";

// Pay comes early before a holiday, and a new employer has another payday.
const EARLY_DAYS = 14;

/** Regular pay that the statements should show by now, and do not. */
export const missedSalaries: SignalSource = (view) =>
  recurringOf(view)
    .filter(({ kind, direction, confidence }) => kind === "salary" && direction === "in" && confidence !== "low")
    .flatMap((series) => {
      const due = missedDay(view, series);
      if (!due || daysBetween(due, view.today) > NEWS_DAYS || isInAGap(view, series, due)) return [];
      if (cameAnotherWay(view, series, due)) return [];
      const { id, merchant, account, expectedMinor, currency, knownUntil } = series;
      const pay = money(expectedMinor, currency);
      return {
        kind: "missed_salary",
        key: `${id} ${due}`,
        severity: "high",
        ...says("no_pay", { merchant: merchant.name, pay, due, account: account.name, knownUntil }),
        amount: [expectedMinor, currency],
        link: `/transactions?${new URLSearchParams({ merchant: merchant.name })}`,
      };
    });

// The day on which the pay should have come. A series with no new payment soon counts as ended, but its pay is still
// missing unless the user ended it or closed the account.
function missedDay(view: HouseholdView, series: Series): IsoDate | null {
  const { status, nextDate, account, payments, id } = series;
  if (status !== "ended") return status === "overdue" ? nextDate : null;
  const userEndedIt = view.ledger.seriesDecisions.some(({ seriesId, ended }) => seriesId === id && ended);
  return userEndedIt || account.closedOn ? null : dueAfterPayment(series, latestOf(payments).date);
}

function isInAGap(view: HouseholdView, { account }: Series, due: IsoDate): boolean {
  const gaps = coverageOf(view).get(account)?.gaps ?? [];
  return gaps.some(({ to }) => to >= due);
}

// Whether the pay came outside its series: with a bonus in it, to another account, or from a new employer. A salary
// that was already regular before is another member's, and does not count.
function cameAnotherWay(view: HouseholdView, series: Series, due: IsoDate): boolean {
  const last = latestOf(series.payments);
  return within(view.transactions, { from: addDays(due, -EARLY_DAYS) }).some((row) => {
    const isPay = row.category === "income.salary" || row.merchant.name === series.merchant.name;
    const isSizeable = row.currency !== series.currency || row.amountMinor * 2 >= series.expectedMinor;
    const since = seriesOf(view, row)?.payments[0]?.date ?? row.date;
    return isPay && row.amountMinor > 0 && isSizeable && since > last.date;
  });
}
