import { compareText } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { inScope, type Scope } from "../scope/scope.ts";
import { decisionsOn, declaredPatterns } from "./decisions.ts";
import { describeSeries } from "./describe.ts";
import { detectPatterns } from "./detect.ts";
import type { Series } from "./series.ts";

/** Every series, even those that the user dismissed, largest yearly amount first. */
export const everySeriesOf = oncePer((view: HouseholdView): Series[] => {
  const { transactions, settings, ledger } = view;
  const detected = detectPatterns(view);
  const patterns = [...detected, ...declaredPatterns(transactions, detected, ledger.seriesDecisions, settings.country)];
  const decisions = decisionsOn(patterns, ledger.seriesDecisions);
  return patterns
    .map((pattern) => describeSeries(view, pattern, decisions.get(pattern)))
    .sort((a, b) => Math.abs(b.yearlyMinor) - Math.abs(a.yearlyMinor) || compareText(a.id, b.id));
});

/** The household's recurring series, ended ones included, largest yearly amount first. */
export const recurringOf = oncePer((view: HouseholdView): Series[] =>
  everySeriesOf(view).filter(({ decision }) => decision !== "dismissed"),
);

/** The series whose latest payment is in a scope. */
export function recurringIn(view: HouseholdView, scope: Scope, series = recurringOf(view)): Series[] {
  const isIn = inScope(view, scope);
  return series.filter(({ payments }) => payments.slice(-1).some(isIn));
}

/** Without the receiving leg of a transfer whose sending leg is also in the list. */
export function withOneLegEach(list: Series[]): Series[] {
  const sent = new Set(list.flatMap(({ direction, payments }) => (direction === "out" ? payments : [])));
  return list.filter(({ payments }) => !payments.some(({ transferWith }) => transferWith && sent.has(transferWith)));
}

/** The series that a transaction is a payment of, if any. */
export function seriesOf(view: HouseholdView, transaction: Transaction): Series | undefined {
  return seriesByPayment(view).get(transaction);
}

const seriesByPayment = oncePer(
  (view: HouseholdView) =>
    new Map(recurringOf(view).flatMap((series) => series.payments.map((payment) => [payment, series] as const))),
);
