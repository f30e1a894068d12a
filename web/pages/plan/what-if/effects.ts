import type { ToolResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { month } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";

type Effect = ToolResult<"what_if">["changes"][number];

/** Such as "€120 more". */
export function moreOrLess(major: number, currency: string, whole = false): string {
  return `${money(Math.abs(major), currency, { whole })} ${major < 0 ? "less" : "more"}`;
}

/** What one change does. */
export function effectInWords({ monthly_effect, yearly_impact, category, loan }: Effect, currency: string): string {
  const monthly = monthly_effect === 0 ? "" : `${moreOrLess(monthly_effect, currency)} a month, and `;
  const sentences = [
    category && `It now takes ${money(category.usual, currency)} a month, going by ${count(category.months, "month")}.`,
    yearly_impact === 0 && !monthly
      ? "It makes no difference within a year."
      : `The change leaves you ${monthly}${moreOrLess(yearly_impact, currency)} over a year.`,
    loan && loanInWords(loan, currency),
  ];
  return sentences.filter(Boolean).join(" ");
}

function loanInWords(loan: NonNullable<Effect["loan"]>, currency: string): string {
  const { payment_before, payment_after, end_before, end_after, insurance_saved, penalty } = loan;
  const amount = (major: number) => money(major, currency);
  const bound = loan.penalty_basis === "legal_cap" ? "at most " : "";
  const sentences = [
    end_after !== end_before &&
      `The loan ends in ${month(monthOf(end_after))} instead of ${month(monthOf(end_before))}.`,
    payment_after !== payment_before &&
      `The instalment goes from ${amount(payment_before)} to ${amount(payment_after)}.`,
    `It saves ${amount(loan.interest_saved)} of interest${insurance_saved > 0 ? ` and ${amount(insurance_saved)} of insurance` : ""}${loan.approximate ? ", at today's rate" : ""}.`,
    penalty && `A penalty of ${bound}${amount(penalty)} is not counted.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
