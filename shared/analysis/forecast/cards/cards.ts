import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { median } from "../../../base/collections/statistics.ts";
import { addDays, earlierOf, type IsoDate } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { IssuedStatement } from "../../../home/database/ledger-tables.ts";
import { isSpendable } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import { presentOf, rowsOn, rowsWhere } from "../../../view/household/earlier.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { learnSchedule } from "../../recurring/learn-schedule.ts";
import type { Shift } from "../../recurring/schedule.ts";
import { latestBalance } from "../../scope/balances.ts";
import { coverageOf } from "../../scope/coverage.ts";
import { bestClosingDay, type Charges, chargedUntil, issuedFor, paidByStatement } from "./cycles.ts";
import { type CardPayment, isPaymentOnCard, paymentsByCard, paysLoadedCard } from "./payments.ts";

export const DAY_SOURCES = ["declared", "bank", "inferred", "assumed"] as const;
type DaySource = (typeof DAY_SOURCES)[number];

/** A credit card and how it is paid. */
export interface Card {
  account: Account;
  /** Null when it is paid from an account that is not imported. */
  paidFrom: Account | null;
  closingDay: number;
  closingSource: DaySource;
  dueDay: number;
  dueSource: DaySource;
  shift: Shift;
  /** What a holder who carries a balance usually pays. Null for one who pays in full. */
  partialMinor: Minor | null;
  /** Positive, net of the payments on their way. Null if no balance was ever stated. */
  owedMinor: Minor | null;
  /** Its latest statement, where a bank link gives it. */
  issued: IssuedStatement | null;
  charges: Charges;
  payments: CardPayment[];
}

// Issuers leave about 25 days to pay.
const USUAL_GRACE = 25;
// A purchase near the closing day can post on either side of it, so even a full payer's sums are a little off.
const CLOSE_ENOUGH = 0.1;
const CARRIED_SHARE = 0.3;
const DAYS_IN_TRANSIT = 5;
const DAYS_OF_A_MONTH = Array.from({ length: 31 }, (_, index) => index + 1);

const creditsIn = rowsWhere(isPaymentOnCard);
const debitsIn = rowsWhere(paysLoadedCard);

/** The closing day, due day and debt of some cards: as the owner set them, else the bank, else as payments show. */
export function cardsAmong(view: HouseholdView, accounts: Account[]): Card[] {
  const credits = groupBy(creditsIn(view), ({ account }) => account);
  const rowsByCard = new Map<Account, Transaction[]>(accounts.map((card) => [card, credits.get(card) ?? []]));
  const chargesOn = (card: Account): Charges => {
    const until = chargedUntil(rowsOn(presentOf(view), card));
    return {
      from: addDays(coverageOf(view).get(card)?.periods[0]?.from ?? view.today, -1),
      until: view === presentOf(view) ? until : (date) => until(earlierOf(date, view.today)),
    };
  };
  const misfit = (card: Account, paid: CardPayment[]) => bestClosingDay(chargesOn(card), paid, DAYS_OF_A_MONTH).cost;
  const payments = paymentsByCard(rowsByCard, debitsIn(view), misfit);
  return accounts.map((card) => describeCard(view, card, chargesOn(card), payments.get(card) ?? []));
}

function describeCard(view: HouseholdView, account: Account, charges: Charges, payments: CardPayment[]): Card {
  const issued = issuedFor(view, account);
  const due = dueOf(view, account, payments, issued);
  const likely = ((due.dueDay - USUAL_GRACE + 29) % 30) + 1;
  const byLikelihood = DAYS_OF_A_MONTH.toSorted((a, b) => Math.abs(a - likely) - Math.abs(b - likely));
  const fit = bestClosingDay(charges, payments, account.closingDay ? [account.closingDay] : byLikelihood);
  const fits = fit.miss !== null && fit.miss <= CLOSE_ENOUGH;
  const closingDay = account.closingDay ?? dayOfMonth(issued?.closingDate) ?? (fits ? fit.day : likely);

  const owedMinor = owedOn(view, account, payments);
  const statements = paidByStatement(payments, closingDay);
  const usual = median(statements.slice(-3).map(({ paid }) => paid));
  const lastPaid = statements.at(-1)?.closing ?? view.today;
  const carried = owedMinor === null ? null : owedMinor - (charges.until(view.today) - charges.until(lastPaid));
  const paysInFull = carried === null ? fits || fit.miss === null : carried <= CARRIED_SHARE * (usual ?? 0);
  return {
    account,
    paidFrom: payerOf(view, account, payments),
    closingDay,
    closingSource: issued && !account.closingDay ? "bank" : sourceOf(account.closingDay, fits),
    ...due,
    partialMinor: paysInFull || usual === null ? null : roundHalfAway(usual),
    owedMinor,
    issued,
    charges,
    payments,
  };
}

function dayOfMonth(date: IsoDate | null | undefined): number | undefined {
  return date ? Number(date.slice(8)) : undefined;
}

function dueOf(view: HouseholdView, account: Account, payments: CardPayment[], issued: IssuedStatement | null) {
  const stated = dayOfMonth(issued?.dueDate);
  if (stated && !account.dueDay) return { dueDay: stated, dueSource: "bank" as const, shift: "none" as const };
  const dates = payments.map(({ date }) => date);
  const dueSource = sourceOf(account.dueDay, dates.length > 0);
  if (account.dueDay || dates.length === 0) {
    const afterClosing = (((account.closingDay ?? dayOfMonth(issued?.closingDate) ?? 30) + USUAL_GRACE - 1) % 30) + 1;
    return { dueDay: account.dueDay ?? afterClosing, dueSource, shift: "none" as const };
  }
  const { anchors, shift } = learnSchedule(dates, ["monthly"], { country: view.settings.country, isIncoming: false });
  const [anchor] = anchors;
  const dueDay = anchor && "day" in anchor ? anchor.day : Number((dates.at(-1) as IsoDate).slice(8));
  return { dueDay, dueSource, shift };
}

function sourceOf(declared: number | null, isShown: boolean): DaySource {
  if (declared) return "declared";
  return isShown ? "inferred" : "assumed";
}

function owedOn(view: HouseholdView, account: Account, payments: CardPayment[]): Minor | null {
  const balance = latestBalance(view, account);
  if (!balance) return null;
  const since = addDays(balance.date, payments.some(({ credit }) => credit) ? -DAYS_IN_TRANSIT : 0);
  const onTheirWay = payments.filter(({ credit, date }) => credit?.pending || (!credit && date > since));
  return 0 - balance.amountMinor - sumBy(onTheirWay, ({ amountMinor }) => amountMinor);
}

function payerOf(view: HouseholdView, card: Account, payments: CardPayment[]): Account | null {
  const isOpen = (account: Account) => account.closedOn === null && account.currency === card.currency;
  const last = payments.findLast(({ debit }) => debit)?.debit?.account;
  if (last && isOpen(last)) return last;
  if (!last && payments.length > 0) return null;
  // Nothing shows who will pay, but somebody must.
  const candidates = view.accounts.filter((account) => isSpendable(account) && isOpen(account));
  return candidates.find(({ owner }) => owner === card.owner) ?? candidates[0] ?? null;
}
