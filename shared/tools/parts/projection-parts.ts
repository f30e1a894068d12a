import { z } from "zod";
import { DAY_SOURCES } from "../../analysis/forecast/cards/cards.ts";
import { STATEMENT_BASES } from "../../analysis/forecast/cards/statements.ts";
import { hasRecentGap, isNew, isStale } from "../../analysis/forecast/doubts.ts";
import { type CashEvent, EVENT_KINDS } from "../../analysis/forecast/events.ts";
import type { Projection } from "../../analysis/forecast/projection.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { accountName, amount, currencyCode, findingId, isoDate, merchantName } from "../fields.ts";
import { householdWarnings, type Warning, warning } from "../warnings.ts";

// What the tools that are built on the projection share: the forecast, safe to spend, the runway and what-if.

export const eventField = z.object({
  date: isoDate,
  kind: z.enum(EVENT_KINDS),
  amount: amount.describe("Money out is negative"),
  account: accountName,
  merchant: merchantName.optional(),
  other_account: accountName.optional().describe("The card that is paid, or the own account at the other end"),
  series: findingId("rec").optional(),
  overdue_since: isoDate.optional().describe("An overdue bill is counted today; overdue income is not counted"),
});

export function eventLine(event: CashEvent): z.infer<typeof eventField> {
  const { date, kind, amountMinor, account, otherAccount, label, series, overdue, dueDate } = event;
  return {
    date,
    kind,
    amount: amountMinor,
    account: account.name,
    merchant: otherAccount ? undefined : (label ?? undefined),
    other_account: otherAccount?.name,
    series: series?.id,
    overdue_since: overdue ? dueDate : undefined,
  };
}

export const cardField = z.object({
  card: accountName,
  currency: currencyCode,
  owed: amount.nullable().describe("The whole debt, which is not subtracted from cash; null if unknown"),
  paid_from: accountName.nullable().describe("Null if that account is not imported"),
  pays: z.enum(["in_full", "in_part"]),
  closing_day: z.int(),
  closing_day_source: z.enum(DAY_SOURCES),
  due_day: z.int(),
  due_day_source: z.enum(DAY_SOURCES),
  next_payments: z.array(
    z.object({
      due_date: isoDate,
      amount_due: amount,
      basis: z.enum(STATEMENT_BASES).describe("An open statement is an estimate"),
      overdue: z.boolean(),
    }),
  ),
});

const NEXT_PAYMENTS = 2;

/** The cards among some accounts, and those that they pay. */
export function cardLines({ cards, events }: Projection, accounts: readonly Account[]): z.infer<typeof cardField>[] {
  return cardsTouching(cards, accounts).map((card) => ({
    card: card.account.name,
    currency: card.account.currency,
    owed: card.owedMinor,
    paid_from: card.paidFrom?.name ?? null,
    pays: card.partialMinor === null ? "in_full" : "in_part",
    closing_day: card.closingDay,
    closing_day_source: card.closingSource,
    due_day: card.dueDay,
    due_day_source: card.dueSource,
    next_payments: events
      .flatMap(({ statement, account, assumed, overdue }) =>
        statement && account === card.account && !assumed
          ? { due_date: statement.dueDate, amount_due: statement.amountMinor, basis: statement.basis, overdue }
          : [],
      )
      .slice(0, NEXT_PAYMENTS),
  }));
}

/** Warns of what is missing, old or assumed in the projection of some accounts and of the cards that they pay. */
export function projectionWarnings(
  view: HouseholdView,
  projection: Projection,
  accounts: readonly Account[],
): Warning[] {
  const cards = cardsTouching(projection.cards, accounts);
  const paths = projection.accounts.filter(
    ({ account }) => accounts.includes(account) || cards.some((card) => card.account === account),
  );
  const tooOld = projection.tooOld.filter((account) => accounts.includes(account)).map((account) => ({ account }));
  const concerned: [Warning["code"], { account: Account }[]][] = [
    ["too_old_to_project", tooOld],
    ["unknown_balance", paths.filter(({ balances, account }) => !balances && account.type !== "credit")],
    ["days_bridged", paths.filter((path) => isStale(view, path))],
    ["short_history", paths.filter(isNew)],
    ["months_left_out", paths.filter((path) => hasRecentGap(view, path))],
    ["card_days_assumed", cards.filter((card) => [card.dueSource, card.closingSource].includes("assumed"))],
    ["card_debt_unknown", cards.filter(({ owedMinor }) => owedMinor === null)],
  ];
  const ofAccounts = concerned.flatMap(([code, found]) =>
    found.map(({ account }) => warning(code, { account: account.name })),
  );
  return [...householdWarnings(view), ...ofAccounts];
}

function cardsTouching(cards: Projection["cards"], accounts: readonly Account[]) {
  return cards.filter(
    ({ account, paidFrom }) => accounts.includes(account) || (paidFrom && accounts.includes(paidFrom)),
  );
}
