import { applyRate } from "../../../base/money/apply-rate.ts";
import { byTheTable, type Claim, ruledOut } from "../claim.ts";
import { marginalRate } from "../inquiry.ts";
import { BRITISH_LETTING } from "../letting/united-kingdom.ts";
import type { Assessment, TaxTable, Years } from "../rule.ts";

const YEARS: Years = [2025, 2026];
const BASIC_PCT = 20;
const GROSSED_UP_PCT = 125;
const CHILDCARE_INCOME_LIMIT = 100_000;

const SENTENCES = { high_income: "A parent's income is above 100,000." };

export const UNITED_KINGDOM: TaxTable = {
  currency: "GBP",
  years: YEARS,
  yearStarts: "04-06",
  rules: [
    {
      id: "gifts",
      title: "Gift Aid",
      kind: "reduction",
      years: YEARS,
      source: "ITA 2007 s. 414",
      confirmed: true,
      terms: "100 given is 125 to the charity. The donor reclaims the part of their rate above 20%, on that 125.",
      documents: ["The Gift Aid declarations", "A record of each gift"],
      categories: ["charity.donations"],
      wording: { pattern: /\bgift aid\b/ },
      assess: giftAid,
    },
    {
      id: "childcare",
      title: "Tax-Free Childcare",
      kind: "top_up",
      refundable: true,
      years: YEARS,
      source: "Childcare Payments Act 2014",
      confirmed: true,
      terms:
        "The state adds 2 for every 8 paid into a childcare account, up to 2,000 a year for a child of 11 or under. " +
        "It cannot be claimed afterwards: this is what the account would have saved on bills paid directly.",
      documents: ["The childcare account's statements", "The provider's invoices"],
      categories: ["kids.childcare"],
      ratePct: 20,
      ceiling: 10_000,
      perChildAged: [0, 11],
      assess: childcare,
    },
  ],
  letting: BRITISH_LETTING,
  notes: ["Interest on the household's own home gives no relief (unconfirmed)."],
  sentences: SENTENCES,
};

function giftAid(claim: Claim): Assessment {
  const marginal = marginalRate(claim);
  const ratePct = marginal === null ? null : Math.max(0, marginal - BASIC_PCT);
  return byTheTable(claim, { spent: applyRate(claim.paid, GROSSED_UP_PCT), ratePct });
}

function childcare(claim: Claim): Assessment {
  const isTooHigh = (claim.need("highest_income") ?? 0) > claim.money(CHILDCARE_INCOME_LIMIT);
  return isTooHigh ? ruledOut(SENTENCES.high_income) : byTheTable(claim);
}
