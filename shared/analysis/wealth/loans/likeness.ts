import { wordsOf } from "../../../base/text/words.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import { isPaymentOf } from "../../../view/classification/matching/payments.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { latestBalance } from "../../scope/balances.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { lastDueDate } from "./due-dates.ts";
import { capitalOn, type Schedule, scheduleOf } from "./schedule.ts";

/** The signs that a loan account and a liability are one debt, strongest first. */
export const SIGNS = ["payments", "balance", "name", "instalment", "description", "size"] as const;

// How far apart two amounts may be, as a share of the larger.
const SAME = 0.02;
const NEAR = 0.2;
const PLAUSIBLE = 0.5;

const RECENT_PAYMENTS = 6;
const COMMON_WORDS = "loan pret credit kredit prestito bank banque banca union the".split(" ");
const KIND_WORDS = Object.entries({
  mortgage: "mortgage home house immobilier immo habitat mutuo hypothek baufinanzierung hipoteca",
  car_loan: "car auto vehicle voiture autokredit coche",
  consumer_loan: "personal student consumer personnel conso etudiant personale ratenkredit",
});

/** The signs that a loan account is a liability's own, and how far apart their balances are, if both are known. */
export function likenessOf(view: HouseholdView, liability: Liability, account: Account) {
  const schedule = scheduleOf(liability, account.currency);
  const gap = balanceGap(view, liability, schedule, account);
  const isPaidAlike = getsItsInstalment(view, liability, schedule, account);
  const words = tellingWords(account.name);
  const kinds = KIND_WORDS.filter(([, own]) => own.split(" ").some((word) => words.includes(word)));
  const isOfItsKind = kinds.some(([kind]) => kind === liability.kind);
  const sharesWord = tellingWords([liability.id, liability.name, liability.lender].join(" ")).some((word) =>
    words.includes(word),
  );
  // The weaker signs count only when nothing speaks against them.
  const isRunning = (lastDueDate(liability) ?? view.today) >= view.today;
  const isPossible = isRunning && (gap ?? 0) <= PLAUSIBLE && (kinds.length === 0 || isOfItsKind);
  const seen = {
    payments: receivesItsPayments(view, liability, account),
    balance: gap !== null && gap <= SAME,
    name: plainName(liability.id) === plainName(account.name),
    instalment: isPossible && isPaidAlike === true,
    description: isPossible && (isOfItsKind || sharesWord) && (isPaidAlike !== false || (gap ?? 1) <= NEAR),
    size: isPossible && isPaidAlike !== false && gap !== null && gap <= NEAR,
  };
  return { signs: SIGNS.filter((sign) => seen[sign]), gap };
}

function receivesItsPayments(view: HouseholdView, { payment_match, amount_match }: Liability, account: Account) {
  if (!payment_match) return false;
  const isPayment = isPaymentOf(payment_match, amount_match);
  return view.transactions.some((row) => row.otherAccount === account && isPayment(row));
}

function balanceGap(view: HouseholdView, liability: Liability, schedule: Schedule | null, account: Account) {
  const balance = latestBalance(view, account);
  if (!balance) return null;
  const capital = schedule
    ? capitalOn(schedule, balance.date, liability)
    : minorOrNull(liability.outstanding, account.currency);
  if (capital === null) return null;
  return capital === 0 ? 1 : gapBetween(capital, Math.abs(balance.amountMinor));
}

/** Whether one of the account's latest payments is the instalment, or its capital part. Null if there is no telling. */
function getsItsInstalment(view: HouseholdView, liability: Liability, schedule: Schedule | null, account: Account) {
  const paid = view.transactions.filter((row) => row.account === account && row.amountMinor > 0);
  const fits = paid.slice(-RECENT_PAYMENTS).flatMap(({ date, amountMinor }) => {
    const row = schedule?.rows.find((each) => each.date >= date);
    const scheduled = row ? [row.payment, row.payment - row.insurance, row.principal] : [];
    const expected = scheduled.concat(minorOrNull(liability.monthly_payment, account.currency) ?? []);
    return expected.map((amount) => gapBetween(amount, amountMinor) <= SAME);
  });
  return fits.length === 0 ? null : fits.includes(true);
}

function gapBetween(a: number, b: number): number {
  return Math.abs(a - b) / Math.max(a, b);
}

function tellingWords(text: string): string[] {
  return wordsOf(text).filter((word) => word.length > 2 && !COMMON_WORDS.includes(word));
}

function plainName(text: string): string {
  return wordsOf(text)
    .filter((word) => word !== "loan")
    .join(" ");
}
