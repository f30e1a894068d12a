import { isPaymentOf } from "../classification/matching/payments.ts";
import type { HouseholdView } from "../household/view.ts";
import { accountNamed, isDebt } from "../ledger/accounts.ts";
import type { Account } from "../ledger/ledger.ts";
import type { Liability } from "../memory/schemas/liability.ts";
import { latestBalance } from "../reports/balances.ts";
import { currencyOfItem, minorOrNull } from "../reports/manual-totals.ts";
import { wordsOf } from "../text/words.ts";
import { capitalOn, isLease, scheduleOf } from "./schedule.ts";

export const LINK_BASES = ["declared", "payments", "balance", "name"] as const;

/** A liability's own account in the ledger. Any basis but `declared` is an inference. */
export interface Link {
  account: Account;
  basis: (typeof LINK_BASES)[number];
}

type Evidence = (view: HouseholdView, liability: Liability, account: Account) => boolean;

const BALANCE_TOLERANCE = 0.02;

// Strongest first.
const EVIDENCE: [Link["basis"], Evidence][] = [
  ["payments", receivesItsPayments],
  ["balance", owesTheSame],
  ["name", isNamedAlike],
];

/** The account of each liability that has one: the one that its file names, else the only one that fits it alone. */
export function linksOf(view: HouseholdView): Map<Liability, Link> {
  const links = new Map<Liability, Link>();
  const isFree = (account: Account) => ![...links.values()].some((link) => link.account === account);
  const loans = view.memory.liabilities.filter((liability) => !isLease(liability));
  for (const liability of loans) {
    const account = liability.account ? accountNamed(view.accounts, liability.account) : undefined;
    // Naming the paying account here by mistake must not turn its cash into the loan's capital.
    if (account && isDebt(account) && isFree(account)) links.set(liability, { account, basis: "declared" });
  }
  for (const [basis, fits] of EVIDENCE) {
    const accounts = view.accounts.filter((account) => account.type === "loan" && !account.closedOn && isFree(account));
    const pairs = loans
      .filter((liability) => !liability.account && !links.has(liability))
      .flatMap((liability) => accounts.map((account) => ({ liability, account })))
      .filter(({ liability, account }) => account.currency === currencyOfItem(view, liability.currency))
      .filter(({ liability, account }) => fits(view, liability, account));
    for (const { liability, account } of pairs) {
      const rivals = pairs.filter((pair) => pair.liability === liability || pair.account === account);
      if (rivals.length === 1) links.set(liability, { account, basis });
    }
  }
  return links;
}

function receivesItsPayments(view: HouseholdView, { payment_match, amount_match }: Liability, account: Account) {
  if (!payment_match) return false;
  const isPayment = isPaymentOf(payment_match, amount_match);
  return view.transactions.some((row) => row.otherAccount === account && isPayment(row));
}

function owesTheSame(view: HouseholdView, liability: Liability, account: Account) {
  const balance = latestBalance(view, account);
  if (!balance) return false;
  const schedule = scheduleOf(liability, account.currency);
  const capital = schedule
    ? capitalOn(schedule, balance.date, liability)
    : minorOrNull(liability.outstanding, account.currency);
  return capital ? Math.abs(capital + balance.amountMinor) <= capital * BALANCE_TOLERANCE : false;
}

function isNamedAlike(_: HouseholdView, { id }: Liability, { name }: Account) {
  const telling = (text: string) =>
    wordsOf(text)
      .filter((word) => word !== "loan")
      .join(" ");
  return telling(id) === telling(name);
}
