import { z } from "zod";
import { calendarOf, uidOf } from "../../analysis/forecast/calendar/calendar.ts";
import { type CalendarEvent, EVENT_KINDS } from "../../analysis/forecast/calendar/event.ts";
import { recurringIn, withOneLegEach } from "../../analysis/recurring/recurring.ts";
import { SERIES_KINDS, type Series } from "../../analysis/recurring/series.ts";
import type { IsoMonth } from "../../base/dates/dates.ts";
import { addDays } from "../../base/dates/dates.ts";
import { periodOfMonth, within } from "../../base/dates/periods.ts";
import { message } from "../../base/messages/message.ts";
import { daysAhead, periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { dueWarnings } from "../parts/recurring-warnings.ts";
import { ownerOnly } from "../present.ts";
import { warningList } from "../warnings.ts";

const eventKind = z.enum(EVENT_KINDS);

const line = z.object({
  date: field.isoDate,
  kind: eventKind,
  title: field.ownerText,
  what: field.ownerText.describe("The kind, in words"),
  name: field.ownerText.describe("Who or what it is about"),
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

const payment = z.object({
  id: field.transactionRef,
  date: field.isoDate,
  name: field.ownerText,
  kind: z.enum(SERIES_KINDS),
  account: field.accountName,
  currency: field.currencyCode,
  amount: field.amount,
  pending: z.boolean(),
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
    paid_in: ownerOnly(field.isoMonth.optional().describe("Also the recurring payments made in a month, YYYY-MM")),
    ...scopeArguments,
  }),
  output: z.object({
    window: periodField,
    count: z.int(),
    events: z.array(line),
    paid: ownerOnly(z.array(payment).optional()),
    warnings: warningList,
  }),
  run: (household, { days, kinds, paid_in, ...scope }) => {
    const window = { from: household.today, to: addDays(household.today, days) };
    const events = calendarOf(household, scope, window).filter(({ kind }) => kinds?.includes(kind) ?? true);
    const paid = paid_in ? paidIn(recurringIn(household, scope), paid_in) : undefined;
    return { window, count: events.length, events: events.map(lineOf), paid, warnings: dueWarnings(household, scope) };
  },
});

function paidIn(recurring: Series[], month: IsoMonth) {
  return withOneLegEach(recurring).flatMap(({ payments, kind, otherAccount, merchant }) =>
    within(payments, periodOfMonth(month)).map(({ id, date, amountMinor, currency, account, pending }) => {
      const { name } = otherAccount ?? merchant;
      return { id, date, name, kind, account: account.name, currency, amount: amountMinor, pending };
    }),
  );
}

function lineOf(event: CalendarEvent) {
  const { date, kind, name, money, about, estimate, overdue } = event;
  const what = message(`calendar.${kind}`);
  return {
    date,
    kind,
    title: message("calendar.title", { what, name }),
    what,
    name,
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
