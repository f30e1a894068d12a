import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import { monthlyCharge } from "./amortize.ts";

/** The facts of an early repayment that the legal caps on its penalty depend on. */
export interface Repayment {
  repaid: Minor;
  /** The capital just before. */
  balance: Minor;
  /** Other early repayments in the twelve months before. */
  repaidInYear: Minor;
  ratePct: number;
  isFixedRate: boolean;
  monthsLeft: number;
  /** The interest that the repayment spares. */
  interestSpared: Minor;
}

/** The most that a lender may charge for an early repayment. Thresholds are in euro cents. */
export interface PenaltyRule {
  country: string;
  credit: "mortgage" | "consumer";
  /** It governs the contracts made from this day. */
  contractsFrom: IsoDate;
  /** The last year for which it was checked. */
  checkedFor: number;
  source: string;
  summary: string;
  cap(repayment: Repayment): Minor;
}

const share = (amount: Minor, percent: number) => roundHalfAway((amount * percent) / 100);

// Article 16 of directive 2008/48, to which each country adds its own threshold.
function consumerCap({ repaid, isFixedRate, monthsLeft, interestSpared }: Repayment): Minor {
  return isFixedRate ? Math.min(share(repaid, monthsLeft > 12 ? 1 : 0.5), interestSpared) : 0;
}

export const PENALTY_RULES: PenaltyRule[] = [
  {
    country: "FR",
    credit: "mortgage",
    contractsFrom: "1980-07-01",
    checkedFor: 2026,
    source: "Code de la consommation L313-47, L313-48 and R313-25",
    summary:
      "At most six months of interest on the sum repaid, and at most 3% of the capital before. Nothing after a sale forced by a job move, a death or a loss of work. The contract may refuse a part repayment of 10% of the loan or less.",
    cap: ({ repaid, balance, ratePct }) => Math.min(monthlyCharge(6 * repaid, ratePct), share(balance, 3)),
  },
  {
    country: "FR",
    credit: "consumer",
    contractsFrom: "2011-05-01",
    checkedFor: 2026,
    source: "Code de la consommation L312-34 and D312-15",
    summary:
      "Nothing up to 10,000 repaid in twelve months, or at a variable rate. Otherwise at most 1% of the sum repaid, or 0.5% in the last year.",
    cap: (repayment) => (repayment.repaid + repayment.repaidInYear > 10_000_00 ? consumerCap(repayment) : 0),
  },
  {
    country: "IT",
    credit: "mortgage",
    contractsFrom: "2007-02-02",
    checkedFor: 2026,
    source: "Testo unico bancario 120-ter",
    summary: "No penalty on a loan to buy or renovate a home.",
    cap: () => 0,
  },
  {
    country: "IT",
    credit: "consumer",
    contractsFrom: "2010-09-19",
    checkedFor: 2026,
    source: "Testo unico bancario 125-sexies",
    summary:
      "Nothing when a last 10,000 or less is cleared, or at a variable rate. Otherwise at most 1% of the sum repaid, or 0.5% in the last year.",
    cap: (repayment) =>
      repayment.repaid === repayment.balance && repayment.repaid <= 10_000_00 ? 0 : consumerCap(repayment),
  },
  {
    country: "DE",
    credit: "consumer",
    contractsFrom: "2010-06-11",
    checkedFor: 2026,
    source: "BGB 502",
    summary: "Nothing at a variable rate. Otherwise at most 1% of the sum repaid, or 0.5% in the last year.",
    cap: consumerCap,
  },
];

/** The ways to a new rate, and which costs each has. */
export const ROUTES = {
  renegotiation: { paysPenalty: false, paysFees: true, source: null },
  refinance: { paysPenalty: true, paysFees: true, source: null },
  rachat: { paysPenalty: true, paysFees: true, source: "Code de la consommation L313-47" },
  surroga: { paysPenalty: false, paysFees: false, source: "Testo unico bancario 120-quater" },
};

export type Route = keyof typeof ROUTES;

/** How a mortgage moves to another lender, where the country has a way of its own. */
export const MORTGAGE_MOVES: Record<string, Route> = { FR: "rachat", IT: "surroga" };

/** The right to change a mortgage's insurer at any time, for equal cover. */
export const INSURANCE_SWITCH: Record<string, string> = { FR: "Code des assurances L113-12-2 (loi Lemoine, 2022)" };
