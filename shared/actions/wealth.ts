import { z } from "zod";
import { capitalOf, loansOf } from "../analysis/wealth/loans/loan.ts";
import { addDays, type IsoDate } from "../base/dates/dates.ts";
import { userError } from "../base/errors/user-error.ts";
import { rule } from "../base/messages/issues.ts";
import { fromMajor, money } from "../base/money/amount.ts";
import { isoDate } from "../tools/fields.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { type ActionContext, defineAction } from "./define-action.ts";
import { editFile } from "./edit-file.ts";

const dated = { loan: z.string(), date: isoDate };

export const wealthActions = {
  /** What each loan was at its start, which the overview leaves out. */
  read_loan_terms: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const { liabilities } = (await services.view()).memory;
      return {
        loans: liabilities.map(({ id, lender, principal, start_date }) => ({ id, lender, principal, start_date })),
      };
    },
  }),

  record_prepayment: defineAction({
    input: z.strictObject({
      loan: z.string().describe("The loan's id"),
      date: isoDate.optional().describe("Its day; today by default"),
      amount: z.number().positive(rule("check.positive")).describe("The capital, without any penalty"),
      keep: z.enum(["payment", "term"]).describe("What stayed the same"),
    }),
    async run({ loan, date, amount, keep }, context) {
      const view = await context.services.view();
      const prepayment = { date: date ?? view.today, amount, keep };
      refuseMoreThanOwed(view, loan, prepayment);
      return append(context, loan, "prepayments", prepayment);
    },
  }),

  record_loan_rate: defineAction({
    input: z.strictObject({ ...dated, rate: z.number().min(0).max(100) }),
    run: ({ loan, date, rate }, context) => append(context, loan, "rate_changes", { from: date, nominal: rate }),
  }),

  record_odometer: defineAction({
    input: z.strictObject({ ...dated, km: z.int().min(0) }),
    run: ({ loan, ...reading }, context) => append(context, loan, "odometer", reading),
  }),
};

// One digit too many would end the loan, and take it out of the net worth and the forecast.
function refuseMoreThanOwed(view: HouseholdView, id: string, { date, amount }: { date: IsoDate; amount: number }) {
  const loan = loansOf(view).find((each) => each.id === id);
  const owed = loan && capitalOf(loan, addDays(date, -1))?.amount;
  if (!owed || fromMajor(amount, loan.currency) <= owed) return;
  throw userError("bad_amount.more_than_owed", { owed: money(owed, loan.currency) });
}

async function append(context: ActionContext, loan: string, path: string, value: object) {
  const { liabilities } = (await context.services.view()).memory;
  const liability = liabilities.find(({ id }) => id === loan);
  if (!liability)
    throw userError("unknown_liability.loan", { known: liabilities.map(({ id }) => id).join(", ") || "-" });
  return editFile(context, liability.file, [{ op: "append", path, value }]);
}
