import { sumBy } from "../../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { fromMajor, type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { PENALTY_RULES, type PenaltyRule, type Repayment } from "./penalty-rules.ts";
import { capitalOn, type Schedule } from "./schedule.ts";
import { rateOn } from "./terms.ts";

export const PENALTY_BASES = ["contract", "legal_cap", "no_rule"] as const;

/**
 * The penalty for repaying a sum on a day: the contract's if it can be worked out, never above the law's cap. With
 * the basis `legal_cap` the contract may ask less. The amount is null if neither the file nor the country's law says.
 */
export function penaltyFor(
  liability: Liability,
  schedule: Schedule,
  { date, amount }: { date: IsoDate; amount: Minor },
  country: string | null,
): { amount: Minor | null; basis: (typeof PENALTY_BASES)[number]; rule: PenaltyRule | null } {
  const repayment = repaymentOf(liability, schedule, date, amount);
  const rule = ruleFor(liability, schedule.currency, date, country);
  const cap = rule?.cap(repayment) ?? null;
  const agreed = agreedPenalty(liability, repayment.repaid, schedule.currency);
  if (agreed !== null && (cap === null || agreed <= cap)) return { amount: agreed, basis: "contract", rule };
  return { amount: cap, basis: rule ? "legal_cap" : "no_rule", rule };
}

function ruleFor(liability: Liability, currency: Currency, date: IsoDate, country: string | null) {
  // A loan in another currency was most likely made under another country's law.
  if (currency !== "EUR") return null;
  const credit = liability.kind === "mortgage" ? "mortgage" : "consumer";
  const made = liability.start_date ?? liability.first_payment_date ?? date;
  const local = PENALTY_RULES.filter((rule) => rule.country === country);
  return local.find((rule) => rule.credit === credit && rule.contractsFrom <= made) ?? null;
}

function repaymentOf(liability: Liability, schedule: Schedule, date: IsoDate, amount: Minor): Repayment {
  const balance = capitalOn(schedule, date, liability);
  const repaid = Math.min(amount, balance);
  const left = within(schedule.rows, { from: addDays(date, 1) });
  const recent = (liability.prepayments ?? []).filter((each) => each.date <= date && each.date > addDays(date, -365));
  return {
    repaid,
    balance,
    repaidInYear: sumBy(recent, (each) => fromMajor(each.amount, schedule.currency)),
    ratePct: rateOn(liability, date) ?? schedule.terms.ratePct,
    isFixedRate: liability.rate?.type !== "variable",
    monthsLeft: left.length,
    interestSpared: balance && roundHalfAway(sumBy(left, (row) => row.interest) * (repaid / balance)),
  };
}

// A sum or a bare percentage can be worked out. Any other wording is never guessed at.
function agreedPenalty({ early_repayment_penalty: stated }: Liability, repaid: Minor, currency: Currency) {
  if (typeof stated === "number") return fromMajor(stated, currency);
  const percent = /^(\d{1,2}(?:[.,]\d+)?) ?%$/.exec(stated?.trim() ?? "")?.[1];
  return percent ? roundHalfAway((repaid * Number(percent.replace(",", "."))) / 100) : null;
}
