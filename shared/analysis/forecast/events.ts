import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Liability } from "../../home/memory/schemas/liability.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Series } from "../recurring/series.ts";
import { SERIES_KINDS } from "../recurring/series.ts";
import type { CardStatement } from "./cards/statements.ts";
import type { Opening } from "./opening.ts";

/** `pending` is a row that the bank shows but has not booked yet, and `adjustment` comes from a what-if. */
export const EVENT_KINDS = [...SERIES_KINDS, "pending", "adjustment"] as const;

/** Money that is expected to reach or leave one account on one day. A move between own accounts is two events. */
export interface CashEvent {
  /** The day on which the projection counts it. It is before today only if `assumed`. */
  date: IsoDate;
  /** The day on which it is or was due. What is late is counted today. */
  dueDate: IsoDate;
  kind: (typeof EVENT_KINDS)[number];
  account: Account;
  /** The household's own account at the other end. */
  otherAccount: Account | null;
  /** Signed, in the account's currency. */
  amountMinor: Minor;
  /** The merchant's name, or the what-if's label. Null for a card statement, or a loan with no lender on file. */
  label: string | null;
  series: Series | null;
  statement: CardStatement | null;
  liability: Liability | null;
  transaction: Transaction | null;
  /** The statements go well past its due date and do not show it. */
  overdue: boolean;
  /** It fell due after the account's last news and before today, so it is taken as done. */
  assumed: boolean;
  /** False for overdue income, which is listed but is in no balance. */
  counted: boolean;
  /** It is charged to a card, so it reaches the cash only inside that card's statement. */
  billedToCard: boolean;
  confidence: Series["confidence"];
}

/** An event before `placed` gives it its account, its day and the defaults of the other fields. */
export type EventDraft = Pick<CashEvent, "dueDate" | "kind" | "amountMinor"> & Partial<CashEvent>;

/** Completes a draft as an event on the day when it counts. Empty if the account's balance already includes it. */
export function placed(draft: EventDraft, { account, start, knownUntil }: Opening, today: IsoDate): CashEvent[] {
  const { dueDate, amountMinor, overdue = false } = draft;
  const isRow = draft.kind === "pending" || draft.kind === "adjustment";
  if (!isRow && dueDate > knownUntil && dueDate <= start && dueDate < today) return [];
  const date = dueDate < today && (isRow || dueDate <= start) ? today : dueDate;
  return [
    {
      otherAccount: null,
      label: null,
      series: null,
      statement: null,
      liability: null,
      transaction: null,
      confidence: "high",
      counted: !(overdue && amountMinor > 0),
      ...draft,
      date,
      account,
      overdue,
      assumed: date < today,
      billedToCard: account.type === "credit" && draft.kind !== "card_payment",
    },
  ];
}
