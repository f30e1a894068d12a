import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";

type Effect = ToolResult<"what_if">["changes"][number];

/** Such as "€120 more". */
export function moreOrLess(major: number, currency: string, whole = false): string {
  return t("plan.effect.difference", { amount: money(Math.abs(major), currency, { whole }), less: major < 0 });
}

/** The effect of one change of a scenario, in sentences. */
export function effectInWords({ monthly_effect, yearly_impact, category, loan }: Effect, currency: string): string {
  const [monthly, yearly] = [moreOrLess(monthly_effect, currency), moreOrLess(yearly_impact, currency)];
  const once = yearly_impact === 0 ? "plan.effect.none" : "plan.effect.yearly";
  const sentences = [
    category && t("plan.effect.usual", { amount: money(category.usual, currency), months: category.months }),
    t(monthly_effect === 0 ? once : "plan.effect.monthly", { monthly, yearly }),
    ...(loan ? loanInWords(loan, currency) : []),
  ];
  return sentences.filter(Boolean).join(" ");
}

function loanInWords(loan: NonNullable<Effect["loan"]>, currency: string) {
  const { payment_before, payment_after, end_before, end_after, insurance_saved, penalty, approximate } = loan;
  const amount = (major: number) => money(major, currency);
  const saved = { interest: amount(loan.interest_saved), insurance: amount(insurance_saved) };
  return [
    end_after !== end_before &&
      t("plan.effect.loan_end", { after: month(monthOf(end_after)), before: month(monthOf(end_before)) }),
    payment_after !== payment_before &&
      t("plan.effect.instalment", { before: amount(payment_before), after: amount(payment_after) }),
    t("plan.effect.saves", { ...saved, insured: insurance_saved > 0, approximate }),
    penalty && t("plan.effect.penalty", { basis: loan.penalty_basis, amount: amount(penalty) }),
  ];
}
