import { sumBy } from "../../../base/collections/group.ts";
import { applyRate } from "../../../base/money/apply-rate.ts";
import { byTheTable, type Claim, ruledOut } from "../claim.ts";
import { hasHomeLoan, homeLoans, interestOn } from "../home-loans.ts";
import { childrenAged, type Inquiry, marginalRate } from "../inquiry.ts";
import type { Assessment, TaxTable, Years } from "../rule.ts";

const YEARS: Years = [2025, 2026];
const STANDARD_DEDUCTION: Record<number, Record<string, number>> = {
  2025: { single: 15_750, separate: 15_750, joint: 31_500, head_of_household: 23_625 },
  2026: { single: 16_100, separate: 16_100, joint: 32_200, head_of_household: 24_150 },
};
const GIFTS_FROM_2026 = { floorPct: 0.5, withoutItemizing: 1000 };
const MORTGAGE = { debt: 750_000, olderDebt: 1_000_000, olderBefore: "2017-12-16" };
const CARE = {
  perChild: 3000,
  mostChildren: 2,
  ages: [0, 13],
  step: 2000,
  fallsAbove: 15_000,
  againAbove: 75_000,
} as const;

const SENTENCES = {
  standard: "This counts only when deductions are itemized, and the household takes the standard deduction.",
  separate: "Spouses who file separately cannot usually claim this.",
  older_loan: "A loan from before 16 December 2017 is given the older limit of 1,000,000, which is unconfirmed.",
};

export const UNITED_STATES: TaxTable = {
  currency: "USD",
  years: YEARS,
  rules: [
    {
      id: "gifts",
      title: "Gifts to charities",
      kind: "deduction",
      years: YEARS,
      source: "IRC 170",
      confirmed: true,
      terms:
        "Itemized, up to 60% of adjusted gross income. From 2026 the first 0.5% of that income does not count, " +
        "and those who do not itemize may deduct 1,000 (2,000 on a joint return).",
      documents: ["A bank record of each gift", "The charity's written acknowledgment of any gift of 250 or more"],
      categories: ["charity.donations"],
      ceilingShare: { pct: 60, of: "income" },
      limited: true,
      assess: gifts,
    },
    {
      id: "mortgage-interest",
      title: "Mortgage interest",
      kind: "deduction",
      years: YEARS,
      source: "IRC 163(h)",
      confirmed: true,
      terms: "Itemized: the interest on up to 750,000 of debt, or half of that on a separate return.",
      documents: ["Form 1098 from the lender"],
      categories: ["housing.mortgage"],
      concerns: hasHomeLoan,
      limited: true,
      assess: mortgage,
    },
    {
      id: "childcare",
      title: "Child and dependent care credit",
      kind: "credit",
      years: YEARS,
      source: "IRC 21",
      confirmed: true,
      terms:
        "Care of children under 13 so that the parents can work: up to 3,000, or 6,000 for two or more, less what an " +
        "employer's care account paid (at most 5,000 in 2025, 7,500 in 2026). The rate falls with income, from 35% " +
        "(50% in 2026) to 20%.",
      documents: ["The provider's receipts and tax number, for Form 2441"],
      categories: ["kids.childcare"],
      wording: {
        pattern: /\b(day ?care|child ?care|preschool|after school)\b/,
        among: ["kids.school", "other.uncategorized"],
      },
      perChildAged: CARE.ages,
      assess: childcare,
    },
  ],
  limit: {
    years: YEARS,
    source: "IRC 63",
    confirmed: true,
    terms: "Itemizing helps only by what exceeds the standard deduction, which is the threshold.",
    apply: aboveStandardDeduction,
  },
  notes: ["Only federal tax is covered."],
  sentences: SENTENCES,
};

function gifts(claim: Claim): Assessment {
  const { year, need, money } = claim;
  if (claim.facts.itemizes !== false) {
    const floor = year >= 2026 ? applyRate(need("income") ?? 0, GIFTS_FROM_2026.floorPct) : 0;
    return ifItemized(claim, byTheTable(claim, { floor }));
  }
  if (year < 2026) return ruledOut(SENTENCES.standard);
  const ceiling = money(GIFTS_FROM_2026.withoutItemizing) * (need("filing_status") === "joint" ? 2 : 1);
  return { ...byTheTable(claim, { ceiling }), limited: false };
}

function mortgage(claim: Claim): Assessment {
  if (claim.facts.itemizes === false) return ruledOut(SENTENCES.standard);
  const loans = homeLoans(claim);
  const { interest, debt = 0 } = interestOn(claim, loans);
  const share = claim.facts.filing_status === "separate" ? 0.5 : 1;
  const isOlder = loans.every(
    ({ liability: { start_date } }) => start_date != null && start_date < MORTGAGE.olderBefore,
  );
  if (isOlder && debt > claim.money(MORTGAGE.debt * share)) claim.notes.add(SENTENCES.older_loan);
  const most = claim.money((isOlder ? MORTGAGE.olderDebt : MORTGAGE.debt) * share);
  const spent = interest !== null && debt > most ? applyRate(interest, (100 * most) / debt) : interest;
  return ifItemized(claim, byTheTable(claim, { spent }));
}

// Most households do not itemize, and then save nothing: no saving is shown until it is known.
function ifItemized({ need }: Claim, assessment: Assessment): Assessment {
  return need("itemizes") ? assessment : { ...assessment, saving: null };
}

function childcare(claim: Claim): Assessment {
  if (claim.facts.filing_status === "separate") return ruledOut(SENTENCES.separate);
  const children = Math.min(CARE.mostChildren, childrenAged(claim, CARE.ages) ?? 0);
  const ceiling = Math.max(0, claim.money(CARE.perChild * children) - (claim.need("childcare_aid") ?? 0));
  const spent = claim.paid - (claim.facts.childcare_aid ?? 0);
  return byTheTable(claim, { spent, ceiling, ratePct: careRate(claim) });
}

function careRate({ year, need, money }: Claim): number | null {
  const income = need("income");
  if (income === null) return null;
  const steps = (above: number, size: number) => Math.max(0, Math.ceil((income - money(above)) / money(size)));
  if (year < 2026) return Math.max(20, 35 - steps(CARE.fallsAbove, CARE.step));
  const first = Math.max(35, 50 - steps(CARE.fallsAbove, CARE.step));
  if (income <= money(CARE.againAbove)) return first;
  const status = need("filing_status");
  const scale = status === "joint" ? 2 : 1;
  return status && Math.max(20, first - steps(CARE.againAbove * scale, CARE.step * scale));
}

function aboveStandardDeduction(inquiry: Inquiry, limited: Assessment[]) {
  const standard = STANDARD_DEDUCTION[inquiry.year]?.[inquiry.need("filing_status") ?? ""];
  const other = inquiry.need("other_itemized") ?? 0;
  const found = sumBy(limited, ({ eligible }) => eligible ?? 0);
  const saved = sumBy(limited, ({ saving }) => saving ?? 0);
  if (standard === undefined) return { threshold: null, used: found + other, lost: 0 };
  const threshold = inquiry.money(standard);
  const gained = applyRate(Math.max(0, found + other - threshold), marginalRate(inquiry) ?? 0);
  return { threshold, used: found + other, lost: Math.max(0, saved - gained) };
}
