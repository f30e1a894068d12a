import { dateOfDay, dayNumber, daysBetween, monthOf } from "../../../base/dates/dates.ts";
import { dueDay, slotNear } from "../../recurring/schedule.ts";
import { type Due, dueIn, isEstimate, isUnpaid } from "../upcoming/due.ts";
import type { CalendarEvent, EventKind, EventSource } from "./event.ts";

const KINDS: Record<Due["kind"], EventKind> = {
  bill: "bill",
  subscription: "subscription",
  loan: "instalment",
  salary: "income",
  other_income: "income",
  transfer: "transfer",
  card_payment: "card_payment",
};

/** The series, card payments and instalments that the projection expects. */
export const paymentEvents: EventSource = (view, scope, { to }) =>
  dueIn(view, scope, daysBetween(view.today, to)).filter(isUnpaid).map(eventOf);

function eventOf(due: Due): CalendarEvent {
  const { kind, date, amountMinor, currency, account, otherAccount, billedToCard, label, series, liability } = due;
  return {
    kind: KINDS[kind],
    key: keyOf(due),
    date,
    name: otherAccount?.name ?? label ?? liability?.id ?? "",
    money: { amountMinor, currency, account: account?.name, billedToCard },
    estimate: isEstimate(due),
    overdue: due.status === "overdue",
    about: {
      merchant: otherAccount ? undefined : (label ?? undefined),
      other_account: otherAccount?.name,
      series: series?.id,
      contract: series?.contract?.id,
      liability: liability?.id,
    },
  };
}

/** Names a payment by its month, so that it stays the same event when a weekend or a correction moves its day. */
function keyOf({ series, statement, liability, date }: Due): string {
  if (statement) return `${statement.card.account.id} ${monthOf(statement.closingDate)}`;
  if (!series) return `${liability?.id} ${monthOf(date)}`;
  const { id, schedule } = series;
  const unshifted = dateOfDay(dueDay({ ...schedule, shift: "none" }, slotNear(schedule, dayNumber(date))));
  return `${id} ${schedule.anchors.length === 1 ? monthOf(unshifted) : unshifted}`;
}
