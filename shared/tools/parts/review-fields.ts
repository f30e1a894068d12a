import { z } from "zod";
import { addMonths, type IsoDate, type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { accountName, amount, categoryId, isoDate, merchantName, transactionRef } from "../fields.ts";
import { basisFields } from "./history-results.ts";

/** The totals of a period by flow. */
export const flowFields = {
  income: amount,
  spending: amount,
  net: amount.describe("Income less spending"),
  savings_rate_pct: z.number().nullable().describe("Net as a share of income"),
  saved: amount.describe("Moved into savings"),
  transfers: amount.describe("Signed net of transfers, which are neither income nor spending"),
  uncategorized_in: amount.describe("Money in that is not yet known to be income"),
};

/** The totals by flow, with the parts that reports show apart, such as one-offs and refunds. */
export const tallyFields = {
  ...flowFields,
  one_offs: amount.describe("Part of spending"),
  refunds: amount.describe("Already taken off spending"),
  debt_service: amount.describe("Paid on loans and leases"),
  loan_principal: amount.describe("The capital repaid within spending, by the loans' schedules"),
  debt_without_schedule: amount.describe(
    "Debt service whose capital is unknown. If not zero, loan_principal is a floor",
  ),
  savings_rate_with_principal_pct: z.number().nullable(),
  unconnected_in: amount.describe("From own accounts with no statement for it"),
  unconnected_out: amount.describe("To own accounts with no statement for it"),
};

export const paymentField = z.object({
  ref: transactionRef,
  date: isoDate,
  merchant: merchantName,
  account: accountName,
  category: categoryId,
  amount: amount.describe("Spending is positive"),
});

export const oneOffsField = z.object({ total: amount, largest: z.array(paymentField) });

export const upToDayField = z.int().optional().describe("The month is not over, so others count only up to this day");

export const basisField = z.object({ ...basisFields, up_to_day: upToDayField }).describe("What usual rests on");

/** The month to look back on: the one asked for, else the last that is over. */
export function monthAskedFor(month: IsoMonth | undefined, today: IsoDate): IsoMonth {
  if (month === undefined) return addMonths(monthOf(today), -1);
  if (month <= monthOf(today)) return month;
  throw userError("bad_arguments.review_month", { month, latest: monthOf(today) });
}
