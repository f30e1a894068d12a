import { z } from "zod";
import { CAPITAL_BASES, loansOf } from "../../../analysis/wealth/loans/loan.ts";
import { message } from "../../../base/messages/message.ts";
import { LIABILITY_KINDS } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { amount, currencyCode, isoDate, itemId, wording } from "../../fields.ts";
import { type Warning, warning } from "../../warnings.ts";

export const liabilityId = itemId("liability");

/** An amount as an argument, in major units. */
export const typedAmount = z.number().min(0).max(1e12);
export const typedRate = z.number().min(0).max(100);

// The description lists the fields' names so that they are in the product's vocabulary, which the guard lets through.
export const missingFacts = z
  .array(wording)
  .describe(
    "Fields or arguments to supply, such as rate.nominal, principal, start_date, term_months, outstanding, payment_day, payment_match, initial_km, odometer, excess_km_fee",
  );

/** The fields that give a loan's present state, in every tool that lists loans. */
export const standing = {
  liability: liabilityId,
  kind: z.enum(LIABILITY_KINDS),
  currency: currencyCode,
  ended: z.boolean(),
  missing: missingFacts,
  approximate: z.boolean().describe("The rate may move, so the future is an estimate at today's"),
  rate_pct: z.number().nullable(),
  capital_due: amount.nullable(),
  capital_basis: z.enum(CAPITAL_BASES).nullable(),
  capital_as_of: isoDate.nullable(),
  monthly_payment: amount.nullable().describe("The next one, insurance included"),
  next_date: isoDate.nullable(),
  end_date: isoDate.nullable(),
  instalments_left: z.int().nullable(),
  interest_left: amount.nullable(),
  insurance_left: amount.nullable().describe("Null if the loan's file records no insurance"),
};

/** Warns where a loan account's link to a liability is only inferred, or is missing and may count a debt twice. */
export function linkWarnings(view: HouseholdView): Warning[] {
  const loans = loansOf(view);
  const unlinked = loans.filter(({ link }) => !link);
  const ofAccounts = view.accounts
    .filter(({ type, closedOn }) => type === "loan" && !closedOn)
    .flatMap((account) => {
      const link = loans.find((loan) => loan.link?.account === account)?.link;
      if (link) return link.basis === "declared" ? [] : warning("loan_link_inferred", { account: account.name });
      return unlinked.length > 0 ? warning("loan_may_count_twice", { account: account.name }) : [];
    });
  const misnamed = view.memory.liabilities.filter(
    ({ id, account }) => account && unlinked.some((loan) => loan.id === id),
  );
  return [
    ...ofAccounts,
    ...misnamed.map(({ file }) =>
      warning("loan_account_unknown", { file, detail: message("loan.see_file", { file }) }),
    ),
  ];
}
