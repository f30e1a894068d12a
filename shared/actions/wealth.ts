import { z } from "zod";
import { capitalOf, loansOf } from "../analysis/wealth/loans/loan.ts";
import { addDays, type IsoDate } from "../base/dates/dates.ts";
import { UserError } from "../base/errors/user-error.ts";
import { formatMinor, fromMajor } from "../base/money/amount.ts";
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
    input: z.strictObject({ ...dated, amount: z.number().positive(), keep: z.enum(["payment", "term"]) }),
    async run({ loan, ...prepayment }, context) {
      refuseMoreThanOwed(await context.services.view(), loan, prepayment);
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
  throw new UserError(
    "bad_amount",
    `Only ${formatMinor(owed, loan.currency)} was owed before that day. Lower the amount.`,
  );
}

async function append(context: ActionContext, loan: string, path: string, value: object) {
  const liability = (await context.services.view()).memory.liabilities.find(({ id }) => id === loan);
  if (!liability) throw new UserError("unknown_liability", "There is no such loan. Reload the page.");
  await editFile(context, liability.file, [{ op: "append", path, value }]);
  return {};
}
