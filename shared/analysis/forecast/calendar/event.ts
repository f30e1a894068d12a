import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";

/** Each kind of event, and the words that lead its title. */
export const EVENT_KINDS = {
  income: "Income",
  bill: "Bill",
  subscription: "Subscription",
  instalment: "Instalment",
  card_payment: "Card payment",
  transfer: "Transfer",
  loan_end: "Loan ends",
  lease_end: "Lease ends",
  renewal: "Renews",
  notice_deadline: "Last day to give notice",
  commitment_end: "Commitment ends",
  free_cancellation: "Free to cancel",
  consent_expiry: "Bank consent ends",
  stale_asset: "Update the value",
  usage_check: "Still in use",
  decision_check: "Check the decision against the bank",
  goal_date: "Goal due",
};

export type EventKind = keyof typeof EVENT_KINDS;

/** Something that happens, or must be done, on a day. */
export interface CalendarEvent {
  kind: EventKind;
  /** Tells it from the others of its kind, and stays the same when its date or amount moves. */
  key: string;
  date: IsoDate;
  /** Who or what it is about, in the owner's words. */
  name: string;
  /** Only when money moves on that day. Money out is negative. */
  money?: { amountMinor: Minor; currency: Currency; account?: string; billedToCard: boolean };
  estimate?: boolean;
  overdue?: boolean;
  /** What it comes from: a merchant or an own account at the other end, and ids. */
  about: Partial<Record<"merchant" | "other_account" | "series" | "contract" | "liability" | "asset" | "goal", string>>;
}

/** Gives the events of one subject. Those after the period, or before it and not overdue, are dropped for it. */
export type EventSource = (view: HouseholdView, scope: Scope, period: Period) => CalendarEvent[];
