import { INTERNAL, INVESTMENT } from "../../../base/categories/tree.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import type { SeriesKind } from "../../recurring/series.ts";
import { accountsHeldIn, inScope, type Scope } from "../../scope/scope.ts";
import type { CashEvent } from "../events.ts";
import { project } from "../projection.ts";

export const DUE_STATUSES = ["due", "overdue", "assumed_paid", "pending", "paid"] as const;

/** A payment that the projection expects, listed once even if it touches two of the household's accounts. */
export interface Due extends Pick<CashEvent, AsInEvent> {
  kind: SeriesKind;
  /** Its own date, even when that is past. */
  date: IsoDate;
  /** `assumed_paid` fell due after the account's statements end. */
  status: (typeof DUE_STATUSES)[number];
  /** Money out is negative, a card's payment included. */
  amountMinor: Minor;
  currency: Currency;
  /** Null for a card that is paid from an account that is not imported. */
  account: Account | null;
}

type AsInEvent = "otherAccount" | "label" | "series" | "statement" | "liability" | "billedToCard" | "confidence";

/** What the projection expects in a scope up to today + `days`, in order of date. Bills, income and calendar list this. */
export function dueIn(view: HouseholdView, scope: Scope, days: number): Due[] {
  const [held, isIn] = [accountsHeldIn(view, scope), inScope(view, scope)];
  const belongs = ({ series, account }: CashEvent) =>
    series?.account === account ? series.payments.slice(-1).some(isIn) : held.includes(account);
  const events = project(view, days)
    .events.flatMap((event) => withSeries(view, event))
    .filter(belongs);
  const sent = events.filter(({ amountMinor, otherAccount }) => amountMinor < 0 && otherAccount);
  const isSecondLeg = ({ amountMinor, account, otherAccount }: CashEvent) =>
    amountMinor > 0 && sent.some((leg) => leg.account === otherAccount && leg.otherAccount === account);
  return events.filter((event) => !isSecondLeg(event)).map(dueOf);
}

/** Whether a payment is still to be made. */
export function isUnpaid({ status }: Due): boolean {
  return status === "due" || status === "overdue";
}

/** Whether a payment only moves money to the household's own accounts, savings or investments. */
export function isOwnTransfer({ kind, otherAccount, series }: Due): boolean {
  const staysHome = series?.flow === "saving" || series?.category === INTERNAL || series?.category === INVESTMENT;
  return kind === "transfer" && (otherAccount !== null || staysHome);
}

/** Whether the date or the amount is less than sure. */
export function isEstimate({ confidence, series, statement }: Due): boolean {
  return confidence === "low" || (statement ? statement.basis !== "closed_statement" : series?.fixed === false);
}

// A pending purchase is not due. A series' payment that the bank has dated ahead is.
function withSeries(view: HouseholdView, event: CashEvent): CashEvent[] {
  if (!event.transaction) return [event];
  const series = event.dueDate > view.today && seriesOf(view, event.transaction);
  return series ? [{ ...event, series, kind: series.kind, liability: series.liability }] : [];
}

function dueOf(event: CashEvent): Due {
  const { account, otherAccount, amountMinor, overdue, assumed } = event;
  const isSeenFromCard = event.kind === "card_payment" && amountMinor > 0;
  const unpaid = overdue ? "overdue" : "due";
  return {
    ...event,
    kind: event.kind as SeriesKind,
    date: event.dueDate,
    status: assumed ? "assumed_paid" : unpaid,
    currency: account.currency,
    ...(isSeenFromCard && { amountMinor: -amountMinor, account: otherAccount, otherAccount: account }),
  };
}
