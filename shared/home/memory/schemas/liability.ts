import { z } from "zod";
import { compareText } from "../../../base/collections/group.ts";
import { rule } from "../../../base/messages/issues.ts";
import {
  amountMatch,
  count,
  currency,
  date,
  holders,
  inOrder,
  ownName,
  pattern,
  percent,
  positive,
  size,
  slug,
  text,
  unknownAllowed,
} from "./parts.ts";

export const LIABILITY_KINDS = ["mortgage", "car_loan", "loa", "lld", "consumer_loan", "bnpl"] as const;

const rate = z.looseObject(
  unknownAllowed({
    type: z.enum(["fixed", "variable", "mixed"]),
    nominal: percent.describe("Percent a year, before any of rate_changes"),
    taeg: percent.describe("The annual percentage rate, fees included"),
    index: text,
    margin: z.number(),
    cap: percent,
  }),
);

const insurance = z.looseObject(
  unknownAllowed({
    provider: text,
    monthly: size,
    rate_pct: percent,
    basis: z.enum(["initial", "outstanding"]),
    delegated: z.boolean(),
  }),
);

const prepayment = z.strictObject({
  date,
  amount: positive,
  keep: z.enum(["payment", "term"]).describe("What stayed the same afterwards"),
});

const odometer = z
  .array(z.strictObject({ date, km: count }))
  .refine(
    (readings) =>
      readings
        .toSorted((a, b) => compareText(a.date, b.date) || a.km - b.km)
        .every(({ km }, index, sorted) => km >= (sorted[index - 1]?.km ?? 0)),
    rule("check.odometer_order"),
  );

const lease = unknownAllowed({
  first_payment: size,
  residual_value: size,
  mileage_limit_km: count.describe("Over the whole term"),
  excess_km_fee: size,
  initial_km: count,
  odometer,
});

export const liabilitySchema = z
  .looseObject({
    id: slug,
    ...ownName,
    kind: z.enum(LIABILITY_KINDS),
    ...unknownAllowed({
      lender: text,
      asset: text.describe("What it financed"),
      currency: currency.describe("The household's, if unset"),
      principal: size,
      start_date: date,
      end_date: date,
      term_months: z.int().min(1).max(1200),
      first_payment_date: date,
      payment_day: z.int().min(1).max(31),
      monthly_payment: size.describe("Insurance included"),
      outstanding: size,
      outstanding_as_of: date,
      rate,
      insurance,
      deferral: z.looseObject({ months: count, kind: z.enum(["partial", "total"]).nullish() }),
      fees: size.describe("Paid to get the loan: they count in its annual percentage rate"),
      prepayments: z.array(prepayment).describe("Early repayments of capital"),
      rate_changes: z.array(z.strictObject({ from: date, nominal: percent })),
      account: text.describe("The name of the loan's own account, if its statements are imported"),
      debited_account: text.describe("The name of the account that pays it"),
      debited_from: text,
      payment_match: pattern,
      amount_match: amountMatch,
      early_repayment_penalty: z.union([size, text]),
      documents: z.array(text),
      notes: text,
    }),
    ...holders,
    ...lease,
  })
  .superRefine(inOrder("start_date", "end_date"))
  .superRefine(inOrder("start_date", "first_payment_date"))
  .superRefine(inOrder("first_payment_date", "end_date"))
  .superRefine(inOrder("start_date", "outstanding_as_of"))
  .refine(({ deferral, term_months }) => !deferral || !term_months || deferral.months < term_months, {
    path: ["deferral", "months"],
    error: rule("check.deferral_length"),
  });

/** A loan or a lease: one file of `liabilities/`. */
export type Liability = z.infer<typeof liabilitySchema>;
