import { z } from "zod";
import { STATEMENT_BASES } from "../../analysis/forecast/cards/statements.ts";
import {
  billsIn,
  type Section,
  sectionOf,
  totalsByCurrency,
  totalsOfBills,
} from "../../analysis/forecast/upcoming/bills.ts";
import { DUE_STATUSES, type Due, isEstimate, isUnpaid } from "../../analysis/forecast/upcoming/due.ts";
import { CONFIDENCES, SERIES_KINDS } from "../../analysis/recurring/series.ts";
import { CADENCES } from "../../base/dates/cadence.ts";
import { addDays } from "../../base/dates/dates.ts";
import { daysAhead, periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { dueWarnings, isTooLittle } from "../parts/recurring-warnings.ts";
import { warningList } from "../warnings.ts";

const lines = z.array(
  z.object({
    date: field.isoDate.describe("When it is or was due, or was paid"),
    status: z.enum(DUE_STATUSES).describe("assumed_paid fell due after the account's statements end"),
    kind: z.enum(SERIES_KINDS),
    merchant: field.merchantName.optional(),
    to_account: field.accountName.optional().describe("The card or other own account that is paid"),
    account: field.accountName.nullable().describe("What pays it; null if that account is not imported"),
    currency: field.currencyCode,
    amount: field.amount.describe("What is owed, as a positive sum"),
    estimate: z.boolean(),
    confidence: z.enum(CONFIDENCES),
    cadence: z.enum(CADENCES).optional(),
    basis: z.enum(STATEMENT_BASES).optional().describe("An open statement includes charges that are still to come"),
    series: field.findingId("rec").optional(),
    liability: field.itemId("liability").optional(),
  }),
);

const totals = z.object({
  currency: field.currencyCode,
  total_due: field.amount.nullable().describe("Unpaid bills and card payments; null if there is not enough data"),
  total_overdue: field.amount.describe("Part of total_due"),
  total_billed_to_cards: field.amount.describe("Not in total_due: it is paid through the cards"),
  total_transfers: field.amount.describe("Not in total_due: it stays the household's"),
  total_paid: field.amount.optional().describe("Bills and card payments of this month that are paid"),
});

export const upcomingBills = defineTool({
  name: "upcoming_bills",
  title: "Upcoming bills",
  description:
    "Bills, loan instalments and card payments that are overdue or fall due soon, with their total. " +
    "What is billed to a card is listed apart, because it is paid through that card's payment.",
  input: z.strictObject({
    days_ahead: daysAhead.default(30),
    unpaid_only: z.boolean().default(true).describe("If false, what was paid this month is listed too"),
    ...scopeArguments,
  }),
  output: z.object({
    window: periodField,
    ...totals.shape,
    other_currencies: z.array(totals),
    bills: lines,
    card_payments: lines,
    subscriptions_billed_to_cards: lines,
    transfers: lines.describe("Standing orders to savings and other own accounts"),
    warnings: warningList,
  }),
  run: (household, { days_ahead, unpaid_only, ...scope }) => {
    const bills = billsIn(household, scope, days_ahead, !unpaid_only);
    const listed = (section: Section) => bills.filter((due) => sectionOf(due) === section).map(lineOf);
    const warnings = dueWarnings(household, scope);
    const summary = totalsByCurrency(household, bills, totalsOfBills);
    return {
      window: { from: household.today, to: addDays(household.today, days_ahead) },
      ...summary,
      total_due: summary.total_due === 0 && isTooLittle(warnings) ? null : summary.total_due,
      bills: listed("bills"),
      card_payments: listed("card_payments"),
      subscriptions_billed_to_cards: listed("subscriptions_billed_to_cards"),
      transfers: listed("transfers"),
      warnings,
    };
  },
});

function lineOf(due: Due) {
  const { account, otherAccount, label, series, statement, liability } = due;
  return {
    ...due,
    merchant: otherAccount ? undefined : (label ?? undefined),
    to_account: otherAccount?.name,
    account: account?.name ?? null,
    amount: 0 - due.amountMinor,
    estimate: isUnpaid(due) && isEstimate(due),
    cadence: series?.cadence,
    basis: statement?.basis,
    series: series?.id,
    liability: liability?.id,
  };
}
