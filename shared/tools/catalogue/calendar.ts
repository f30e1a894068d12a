import { z } from "zod";
import { calendarOf, titleOf, uidOf } from "../../analysis/forecast/calendar/calendar.ts";
import { type CalendarEvent, EVENT_KINDS, type EventKind } from "../../analysis/forecast/calendar/event.ts";
import { addDays } from "../../base/dates/dates.ts";
import { daysAhead, periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { dueWarnings } from "../parts/due-warnings.ts";
import { warningList } from "../warnings.ts";

const eventKind = z.enum(Object.keys(EVENT_KINDS) as EventKind[]);

const line = z.object({
  date: field.isoDate,
  kind: eventKind,
  title: field.ownerText,
  uid: field.ownerText.describe("The same in every export"),
  merchant: field.merchantName.optional(),
  account: field.accountName.optional(),
  other_account: field.accountName.optional().describe("The card or other own account at the other end"),
  currency: field.currencyCode.optional(),
  amount: field.amount.optional().describe("Money out is negative"),
  billed_to_card: z.boolean().optional().describe("It is paid through that card's payment: do not count both"),
  estimate: z.boolean().optional(),
  overdue: z.boolean().optional(),
  series: field.findingId("rec").optional(),
  contract: field.itemId("contract").optional(),
  liability: field.itemId("liability").optional(),
  asset: field.itemId("asset").optional(),
  goal: field.itemId("goal").optional(),
});

export const calendar = defineTool({
  name: "calendar",
  title: "Calendar",
  description:
    "What is coming, by date: income, bills, instalments and card payments, ends of loans, leases and commitments, " +
    "renewals, notice deadlines, goal dates, ends of bank consents and assets to value again. For totals, use upcoming_bills.",
  input: z.strictObject({
    days: daysAhead.default(60),
    kinds: z.array(eventKind).min(1).optional().describe("Only these kinds of event"),
    ...scopeArguments,
  }),
  output: z.object({ window: periodField, count: z.int(), events: z.array(line), warnings: warningList }),
  run: (household, { days, kinds, ...scope }) => {
    const window = { from: household.today, to: addDays(household.today, days) };
    const events = calendarOf(household, scope, window).filter(({ kind }) => kinds?.includes(kind) ?? true);
    return { window, count: events.length, events: events.map(lineOf), warnings: dueWarnings(household, scope) };
  },
});

function lineOf(event: CalendarEvent) {
  const { date, kind, money, about, estimate, overdue } = event;
  return {
    date,
    kind,
    title: titleOf(event),
    uid: uidOf(event),
    ...about,
    account: money?.account,
    currency: money?.currency,
    amount: money?.amountMinor,
    billed_to_card: money?.billedToCard || undefined,
    estimate: estimate || undefined,
    overdue: overdue || undefined,
  };
}
