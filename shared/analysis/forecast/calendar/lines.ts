import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import { formatMajor } from "../../../base/money/amount.ts";
import { toIcs } from "./ics.ts";

/** An event as the calendar tool gives it to the owner. */
interface Line {
  uid: string;
  date: IsoDate;
  title: string;
  account?: string;
  currency?: string;
  amount?: number;
  estimate?: boolean;
  overdue?: boolean;
  billed_to_card?: boolean;
}

/** An event's amount as text, with a tilde if it is an estimate. */
export function amountOf({ amount, currency, estimate }: Line): string {
  return amount === undefined || !currency ? "" : `${estimate ? "~" : ""}${formatMajor(amount, currency)}`;
}

/** The short remarks shown beside an event: overdue, billed to a card, or an estimate. */
export function remarksOn({ overdue, billed_to_card, estimate, amount }: Line): Message[] {
  const remarks = [
    overdue && message("calendar.overdue"),
    billed_to_card && message("calendar.on_card"),
    estimate && !amount && message("calendar.estimate"),
  ];
  return remarks.flatMap((remark) => remark || []);
}

/** The events as a file for a calendar app. */
export function calendarFile(events: Line[], now: Date): string {
  const entries = events.map((line) => ({
    ...line,
    summary: `${line.title} ${amountOf(line)}`,
    description: [line.account ?? [], remarksOn(line)].flat().join(", "),
  }));
  return toIcs(entries, now);
}
