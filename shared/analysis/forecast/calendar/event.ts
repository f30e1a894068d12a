import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";

/** The kinds of event. Each has its name in the catalogue of messages, as `calendar.KIND`. */
export const EVENT_KINDS = [
  "income",
  "bill",
  "subscription",
  "instalment",
  "card_payment",
  "transfer",
  "loan_end",
  "lease_end",
  "renewal",
  "notice_deadline",
  "commitment_end",
  "free_cancellation",
  "consent_expiry",
  "stale_asset",
  "usage_check",
  "decision_check",
  "goal_date",
] as const;

export type EventKind = (typeof EVENT_KINDS)[number];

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

/** Gives the events of one subject. `calendarOf` drops those outside the period, so a source need not. */
export type EventSource = (view: HouseholdView, scope: Scope, period: Period) => CalendarEvent[];
