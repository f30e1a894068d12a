import { type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";
import type { Prepayment } from "../../wealth/loans/amortize.ts";
import type { Adjustments } from "../adjustments.ts";
import type { Projection } from "../projection.ts";
import type { prepay } from "./prepay.ts";

/** One change of a scenario. Its amounts are as the user gave them, in major units. */
export type Change =
  | { type: "cancel_recurring"; series: string; from_date?: IsoDate }
  | { type: "adjust_category"; category?: string; group?: string; percent: number }
  | { type: "set_category_level"; category: string; monthly_target: number }
  | { type: "add_monthly" | "remove_monthly"; amount: number; start_date?: IsoDate; end_date?: IsoDate }
  | { type: "one_off"; amount: number; date: IsoDate; direction: "in" | "out" }
  | { type: "prepay_loan"; liability: string; amount: number; date: IsoDate; keep: Prepayment["keep"] }
  | { type: "change_income"; percent?: number; monthly_delta?: number; series?: string; from_date?: IsoDate };

export type ChangeOf<Type extends Change["type"]> = Change & { type: Type };

/** What a change of a scenario is applied to: the plain forecast, its accounts, and the changes before it. */
export interface Setting {
  view: HouseholdView;
  scope: Scope;
  baseline: Projection;
  /** The cash accounts whose total is reported. They have one currency. */
  cash: Account[];
  /** The one of them that takes a new payment. */
  main: Account;
  /** The scenario's changes before this one. */
  earlier: Effect[];
}

/** What one change does. A positive amount leaves more money. */
export interface Effect {
  adjustments: Adjustments;
  monthly: Minor;
  oneOff?: Minor;
  /** Twelve months of it, or as many as it lasts, and its one-off if that falls within a year. */
  yearly: Minor;
  /** It changes what is moved or put aside, and so not what is left of income after spending. */
  isTransfer?: boolean;
  category?: { id: string; usual: Minor; months: number; low_confidence: boolean };
  loan?: ReturnType<typeof prepay> & { id: string; prepayment: Prepayment; approximate: boolean };
}

/** Whether what is paid from an account comes out of the cash that is reported, directly or through a card. */
export function reachesCash({ cash, baseline }: Setting, account: Account | null): boolean {
  const payer = baseline.cards.find((card) => card.account === account)?.paidFrom ?? account;
  return cash.includes(payer as Account);
}

/** A change's date: today if it has none, and never a day that is past. */
export function dateOfChange({ view: { today } }: Setting, date: IsoDate = today): IsoDate {
  if (date >= today) return date;
  throw userError("bad_arguments.what_if_past", { date, today });
}

/** Whether a day is within twelve months of today. */
export function isWithinYear({ view }: Setting, date: IsoDate): boolean {
  return date <= monthsAfter(view.today, 12);
}
