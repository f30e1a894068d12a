import { userError } from "../../../base/errors/user-error.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { isDebt } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { latestBalance } from "../../scope/balances.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { monthlyCharge } from "./amortize.ts";
import { hasEnded, type Loan, loansOf } from "./loan.ts";
import { standingOf } from "./overview.ts";
import { rowsAfter } from "./scenarios.ts";
import { absent, isLease } from "./schedule.ts";

/** What the user says of a card, in major units. It overrules what a bank link gives. */
export interface CardTerms {
  account: string;
  rate_pct?: number;
  minimum_payment?: number;
}

/** A loan or a card, with what a payoff plan needs of it as far as that is known. */
export interface KnownDebt {
  liability?: string;
  account?: string;
  kind: Liability["kind"] | Account["type"];
  currency: Currency;
  owed: Minor | null;
  ratePct: number | null;
  payment: Minor | null;
  missing: string[];
}

/** Every debt that still runs, each once. `ratePct` serves the cards that `cards` gives no rate. */
export function debtsOf(view: HouseholdView, cards: CardTerms[], ratePct?: number): KnownDebt[] {
  const loans = loansOf(view);
  const accounts = view.accounts.filter(
    (account) => isDebt(account) && !account.closedOn && !loans.some(({ link }) => link?.account === account),
  );
  if (cards.some(({ account }) => !accounts.some(({ name }) => name === account))) {
    throw userError("bad_arguments.payoff_cards");
  }
  const termsOf = ({ name, type }: Account) => {
    const own = cards.find(({ account }) => account === name);
    return { ...own, rate_pct: own?.rate_pct ?? (type === "credit" ? ratePct : undefined) };
  };
  return [
    ...loans
      .filter((loan) => !isLease(loan.liability) && !hasEnded(loan, view.today))
      .map((loan) => ofLoan(view, loan)),
    ...accounts.map((account) => ofAccount(view, account, termsOf(account))),
  ].filter(({ owed }) => owed === null || owed > 0);
}

function ofLoan({ today }: HouseholdView, loan: Loan): KnownDebt {
  const { liability, kind, currency, capital_due, rate_pct, monthly_payment } = standingOf(loan, today);
  const next = loan.schedule && rowsAfter(loan.schedule.rows, today).find(({ principal }) => principal > 0);
  const insurance = minorOrNull(loan.liability.insurance?.monthly, currency) ?? 0;
  const stated = monthly_payment === null ? null : Math.max(0, monthly_payment - insurance);
  const payment = next ? next.payment - next.insurance : stated;
  const missing = absent({ outstanding: capital_due, "rate.nominal": rate_pct, monthly_payment: payment });
  return { liability, kind, currency, owed: capital_due, ratePct: rate_pct, payment, missing };
}

function ofAccount(view: HouseholdView, account: Account, terms: Omit<CardTerms, "account">): KnownDebt {
  const { name, type, currency } = account;
  const balance = latestBalance(view, account);
  const bank = view.ledger.banks.lastSynced.get(account.id);
  const [owed, ratePct] = [balance && 0 - balance.amountMinor, terms.rate_pct ?? bank?.aprPct ?? null];
  // An issuer gives zero once the month's minimum is paid, which says nothing of the next.
  const minimum = minorOrNull(terms.minimum_payment, currency) ?? (bank?.minimumMinor || null);
  // With no minimum given, the card only keeps up with its interest until its turn comes.
  const payment = minimum ?? (owed !== null && owed > 0 && ratePct !== null ? monthlyCharge(owed, ratePct) : null);
  const missing = absent({ balance: owed, rate_pct: ratePct, minimum_payment: minimum });
  return { account: name, kind: type, currency, owed, ratePct, payment, missing };
}
