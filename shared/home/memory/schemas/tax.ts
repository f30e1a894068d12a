import { z } from "zod";
import { rule } from "../../../base/messages/issues.ts";
import { percent, positive, size, unknownAllowed, year } from "./parts.ts";

export const schoolLevel = z
  .enum(["none", "preschool", "primary", "lower_secondary", "upper_secondary", "higher"])
  .describe("In France, a collège is lower_secondary and a lycée upper_secondary");

/** The yearly amounts of the `tax` block. */
export const TAX_AMOUNTS = {
  income: size.describe("Taxable income. In the US, adjusted gross income; in Italy, that of the person who claims"),
  work_income: size.describe("Pay of the person who claims"),
  previous_work_income: size.describe("That person's pay in the year before"),
  highest_income: size.describe("Income of the better-paid parent"),
  childcare_aid: size.describe("Childcare paid for by benefits, an employer or a care account"),
  employer_pension: size.describe("Paid into the pension fund through the payslip, the employer's share included"),
  mortgage_interest: size.describe("On the main home, from the lender's certificate. Wins over the schedule"),
  other_itemized: size.describe("US: itemized deductions other than gifts and mortgage interest"),
};

const facts = unknownAllowed({
  ...TAX_AMOUNTS,
  marginal_rate_pct: percent.describe("The rate on the last unit of income"),
  filing_status: z.enum(["single", "joint", "separate", "head_of_household"]),
  parts: positive.describe("France: the household's number of parts"),
  itemizes: z.boolean().describe("US: deductions are itemized"),
  home_help_since: year.describe("France: the first year in which the household itself employed help"),
  disability: z.boolean().describe("A member has a recognised disability"),
});

/** What a tax return knows and a bank does not. An item of `years` wins over the rest, for its year. */
export const taxSchema = z.strictObject({
  ...facts,
  years: z
    .array(z.strictObject({ year, ...facts }))
    .refine((items) => new Set(items.map((item) => item.year)).size === items.length, rule("check.tax_year_twice"))
    .nullish(),
});

export type TaxFacts = Omit<z.infer<typeof taxSchema>, "years">;
