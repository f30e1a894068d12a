import { applyRate } from "../../../base/money/apply-rate.ts";
import { costsOf, type LettingRules, propertiesIn, rentOf, taxOn } from "./regime.ts";

const FINANCE_RELIEF_PCT = 20;

const SENTENCES = { company: "A company's rents fall under corporation tax." };

export const BRITISH_LETTING: LettingRules = {
  regimes: [
    {
      id: "property-income",
      title: "Property income",
      years: [2025, 2026],
      source: "ITTOIA 2005 s. 272A and 274A",
      confirmed: false,
      terms:
        "Rents less running costs are taxed. Interest is not deducted: 20% of it, up to the profit, comes off the tax.",
      documents: ["The rent records and invoices", "The lender's yearly statement of interest"],
      obstacle: (_, { asset }) =>
        asset.through_company ? { status: "not_eligible", reason: SENTENCES.company } : null,
      figures(inquiry) {
        const properties = propertiesIn(inquiry).filter(({ asset }) => !asset.through_company);
        const [rent, { running, finance }] = [rentOf(inquiry, properties), costsOf(inquiry, properties)];
        const taxable = Math.max(0, rent - running);
        const [tax, relief] = [taxOn(inquiry, taxable), applyRate(Math.min(finance, taxable), FINANCE_RELIEF_PCT)];
        return { properties, rent, deducted: running, taxable, incomeTax: tax && Math.max(0, tax - relief) };
      },
    },
  ],
  sentences: SENTENCES,
};
