import { z } from "zod";
import { HISTORY_DAYS, hasHistory } from "../../analysis/forecast/doubts.ts";
import type { CashEvent } from "../../analysis/forecast/events.ts";
import { type Outlook, outlooksOf } from "../../analysis/forecast/outlook.ts";
import { paydaysOf, payOf } from "../../analysis/forecast/payday.ts";
import { type Projection, project } from "../../analysis/forecast/projection.ts";
import { SAFE_TO_SPEND_DAYS, type SafeToSpend, safeToSpendOf } from "../../analysis/forecast/safe-to-spend.ts";
import { CONFIDENCES } from "../../analysis/recurring/series.ts";
import { currencyOfItem } from "../../analysis/scope/manual-totals.ts";
import { accountsHeldIn } from "../../analysis/scope/scope.ts";
import { sumBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { isDebt, isSpendable } from "../../ledger/store/accounts.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, amount, currencyCode, isoDate } from "../fields.ts";
import { doubtList, doubtsOnBalances } from "../parts/doubts.ts";
import { cardField, cardLines, eventField, eventLine, projectionWarnings } from "../parts/projection-parts.ts";
import { warning, warningList, warningsIf } from "../warnings.ts";

const cardPayments = z.array(z.object({ card: accountName.optional(), amount, due_date: isoDate }));

const window = z
  .object({
    to: isoDate,
    days: z.int(),
    amount: amount.describe("On top of money_out. In a shortfall it is the deficit, which is negative"),
    money_in: amount,
    money_out: z.object({
      bills_and_subscriptions: amount,
      loans: amount,
      savings_and_transfers: amount,
      card_payments: amount,
      pending: amount,
      essentials: amount.describe("Estimated groceries, fuel, fares and pharmacy"),
      habits: amount.describe("The estimated rest of everyday spending"),
      total: amount,
    }),
    card_payments_held_back: cardPayments.describe("Due within the window"),
    card_payments_after_window: cardPayments.describe("Due later, so not in this window's money_out"),
  })
  .nullable();

const summary = {
  currency: currencyCode,
  daily_budget: amount.nullable().describe("What can be spent each day up to the horizon; null with not enough data"),
  horizon: isoDate.nullable(),
  spendable_balance: amount.nullable().describe("The latest booked balances of the accounts included"),
  today: window,
  this_week: window,
  until_payday: window.describe("Up to the day before the next payday, or 30 days if none is known"),
  this_month: window,
  is_payday_today: z.boolean(),
  next_payday: isoDate.nullable().describe("The first after today: an estimate from past pay"),
  days_until_payday: z.int().nullable(),
  payday_confidence: z.enum(CONFIDENCES).nullable(),
  floor: z
    .object({ date: isoDate, value: amount, binding_bill: eventField.nullable() })
    .nullable()
    .describe("The day that limits the daily budget, and what is left on it before any extra spending"),
  shortfall: z.object({ amount, earliest_date: isoDate }).nullable(),
  account_shortfalls: z
    .array(z.object({ account: accountName, amount, earliest_date: isoDate }))
    .describe("Accounts that go below zero by themselves, whatever the total"),
  accounts_included: z.array(accountName),
  income: z.array(eventField),
  bills: z.array(eventField).describe("All that is reserved, also shortly after the horizon"),
};

export const safeToSpend = defineTool({
  name: "safe_to_spend",
  title: "Safe to spend",
  description:
    "What can be spent today, this week, until payday and this month without the spendable accounts going below " +
    "zero, on top of bills, card statements, planned saving and usual everyday spending.",
  input: z.strictObject(scopeArguments),
  output: z.object({
    status: z.enum(["ok", "shortfall", "not_enough_data"]),
    ...summary,
    set_aside_accounts: z.array(accountName),
    cards: z.array(cardField),
    other_currencies: z.array(z.object(summary)),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, scope) => {
    const cash = accountsHeldIn(household, scope).filter((account) => !isDebt(account) && account.closedOn === null);
    // Whoever asks about one account, or one purpose, means to spend from it.
    const spendable = (scope.account ?? scope.purpose) ? cash : cash.filter(isSpendable);
    const projection = project(household, SAFE_TO_SPEND_DAYS);
    const [main, ...others] = outlooksOf(household, projection, spendable)
      .filter((outlook) => showsItsBills(household, outlook))
      .map((outlook) => summaryOf(household, projection, outlook));
    const status = main?.shortfall ? ("shortfall" as const) : ("ok" as const);
    const whyUnknown = cash.length > 0 && spendable.length === 0 ? "no_spendable_account" : "cannot_say_safe";
    return {
      status: main ? status : ("not_enough_data" as const),
      ...(main ?? noSummary(household)),
      set_aside_accounts: cash.filter((account) => !spendable.includes(account)).map(({ name }) => name),
      cards: cardLines(projection, spendable),
      other_currencies: others,
      doubts: doubtsOnBalances(household, scope),
      warnings: [
        ...(main ? [] : [warning(whyUnknown)]),
        ...projectionWarnings(household, projection, spendable),
        ...warningsIf({ no_payday: main?.next_payday === null, currencies_not_added: others.length > 0 }),
      ],
    };
  },
});

/** Whether the history is long enough to have found the bills. Before that, the rent would look free to spend. */
function showsItsBills(view: HouseholdView, outlook: Outlook): boolean {
  const accounts = outlook.accounts.map(({ account }) => account);
  const { next } = paydaysOf(view, payOf(view, accounts));
  return hasHistory(outlook, next ? HISTORY_DAYS.least : HISTORY_DAYS.steady);
}

function summaryOf(view: HouseholdView, projection: Projection, outlook: Outlook) {
  const safe = safeToSpendOf(view, projection, outlook);
  const { pay, floor, shortfall, events, windows } = safe;
  return {
    currency: outlook.currency,
    daily_budget: safe.perDay,
    horizon: safe.horizon,
    spendable_balance: sumBy(outlook.accounts, ({ balanceMinor }) => balanceMinor ?? 0),
    today: withCards(safe, windows.today),
    this_week: withCards(safe, windows.this_week),
    until_payday: withCards(safe, windows.until_payday),
    this_month: withCards(safe, windows.this_month),
    is_payday_today: pay.isPaydayToday,
    next_payday: pay.next?.date ?? null,
    days_until_payday: pay.next && daysBetween(view.today, pay.next.date),
    payday_confidence: pay.next?.series.confidence ?? null,
    floor: { date: floor.date, value: floor.leftMinor, binding_bill: floor.event && eventLine(floor.event) },
    shortfall: shortfall && { amount: shortfall.amountMinor, earliest_date: shortfall.date },
    account_shortfalls: safe.accountShortfalls.map(({ account, amountMinor, date }) => ({
      account: account.name,
      amount: amountMinor,
      earliest_date: date,
    })),
    accounts_included: outlook.accounts.map(({ account }) => account.name),
    income: events.filter(({ amountMinor }) => amountMinor > 0).map(eventLine),
    bills: events.filter(({ amountMinor }) => amountMinor < 0).map(eventLine),
  };
}

function withCards({ events }: SafeToSpend, own: SafeToSpend["windows"]["today"]) {
  const payments = events.filter(({ kind, amountMinor }) => kind === "card_payment" && amountMinor < 0);
  const lineOf = ({ otherAccount, amountMinor, dueDate }: CashEvent) => ({
    card: otherAccount?.name,
    amount: -amountMinor,
    due_date: dueDate,
  });
  return {
    ...own,
    card_payments_held_back: payments.filter(({ date }) => date <= own.to).map(lineOf),
    card_payments_after_window: payments.filter(({ date }) => date > own.to).map(lineOf),
  };
}

function noSummary(view: HouseholdView) {
  return {
    currency: currencyOfItem(view),
    ...{ daily_budget: null, horizon: null, spendable_balance: null, floor: null, shortfall: null },
    ...{ today: null, this_week: null, until_payday: null, this_month: null },
    ...{ is_payday_today: false, next_payday: null, days_until_payday: null, payday_confidence: null },
    ...{ account_shortfalls: [], accounts_included: [], income: [], bills: [] },
  };
}
