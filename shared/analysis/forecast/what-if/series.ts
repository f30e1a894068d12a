import { sumBy } from "../../../base/collections/group.ts";
import { paymentsPerYear } from "../../../base/dates/cadence.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { fromMajor, roundHalfAway } from "../../../base/money/amount.ts";
import { requireSeries } from "../../recurring/decide.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { basisOf } from "../basis.ts";
import { type ChangeOf, dateOfChange, type Effect, reachesCash, type Setting } from "./change.ts";
import { everyMonth } from "./payments.ts";

export function cancelRecurring(setting: Setting, { series, from_date }: ChangeOf<"cancel_recurring">): Effect {
  const cancelled = projectedSeries(setting, series);
  const isTransfer = cancelled.flow === "transfer" || cancelled.flow === "saving";
  return { ...scale(setting, [cancelled], 0, dateOfChange(setting, from_date)), isTransfer };
}

/** A change in pay: by a share of each salary, or by a sum a month that comes with the largest. */
export function changeIncome(setting: Setting, change: ChangeOf<"change_income">): Effect {
  const { view, scope, baseline, main } = setting;
  const from = dateOfChange(setting, change.from_date);
  const salaries = change.series
    ? [projectedSeries(setting, change.series)]
    : recurringIn(view, scope, basisOf(view).series).filter(
        ({ kind, account }) => kind === "salary" && reachesCash(setting, account),
      );
  const [largest] = salaries;
  if (largest?.direction === "out") throw userError("bad_arguments.what_if_no_income");
  if (change.percent !== undefined) {
    if (largest) return scale(setting, salaries, 1 + change.percent / 100, from);
    throw userError("not_enough_data.what_if_salary");
  }

  const monthly = fromMajor(change.monthly_delta ?? 0, main.currency);
  if (!largest) return everyMonth(setting, monthly, from);
  const amountMinor = roundHalfAway((monthly * 12) / paymentsPerYear(largest));
  const events = baseline.events
    .filter(({ series, account, dueDate }) => series === largest && account === largest.account && dueDate >= from)
    .map(({ date, account }) => ({ date, account, amountMinor }));
  return { adjustments: { events }, monthly, yearly: monthly * 12 };
}

/** What the scenario's earlier changes multiply a series by: 0 if it is cancelled, 1 if none touches it. */
export function factorSoFar({ earlier }: Setting, series: Series): number {
  const scaled = earlier.flatMap(({ adjustments }) => adjustments.scaled ?? []);
  return scaled.reduce((product, { id, factor }) => (id === series.id ? product * factor : product), 1);
}

function scale(setting: Setting, list: Series[], factor: number, from: IsoDate): Effect {
  // A transfer between two of the accounts that are added up changes nothing.
  const side = ({ account, otherAccount }: Series) =>
    Number(reachesCash(setting, account)) - Number(reachesCash(setting, otherAccount));
  const change = (series: Series) => series.yearlyMinor * side(series) * factorSoFar(setting, series) * (factor - 1);
  const yearly = roundHalfAway(sumBy(list, change)) + 0;
  return {
    adjustments: { scaled: list.map(({ id }) => ({ id, factor, from })) },
    monthly: roundHalfAway(yearly / 12),
    yearly,
  };
}

// The projection holds only the sending leg of a transfer, so the receiving leg's id stands for that one.
function projectedSeries(setting: Setting, id: string): Series {
  const asked = requireSeries(setting.view, id);
  const { series: projected } = basisOf(setting.view);
  const legs = new Set(asked.payments.map(({ transferWith }) => transferWith));
  const isSender = ({ direction, payments }: Series) => direction === "out" && payments.some((one) => legs.has(one));
  const series = projected.find(isSender) ?? projected.find((each) => each === asked);
  if (!series) throw userError("bad_arguments.what_if_series_ended");
  if (reachesCash(setting, series.account) || reachesCash(setting, series.otherAccount)) return series;
  throw userError("bad_arguments.what_if_series_elsewhere");
}
