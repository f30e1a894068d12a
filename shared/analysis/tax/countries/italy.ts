import { sumBy } from "../../../base/collections/group.ts";
import { applyRate } from "../../../base/money/apply-rate.ts";
import { byTheTable, type Claim, ruledOut } from "../claim.ts";
import { hasHomeLoan, homeLoans, interestOn } from "../home-loans.ts";
import { childrenOf, type Inquiry } from "../inquiry.ts";
import { ITALIAN_LETTING } from "../letting/italy.ts";
import type { Assessment, Rule, TaxTable, Years } from "../rule.ts";

const YEARS: Years = [2025, 2026];
const PENSION_ROOM: Record<number, number> = { 2025: 5164.57, 2026: 5300 };
// biome-ignore format: a table
const SPENDING_LIMITS = [[100_000, 8000], [75_000, 14_000]] as const;
const PCT_BY_CHILDREN = [50, 70, 85, 100];
const LIMIT_STARTS = "2025-01-01";

const SENTENCES = { second_home: "The mortgage is not on the main home." };

const TRACE = "Proof of a traceable payment";
const DETRAZIONE = {
  kind: "reduction",
  years: YEARS,
  ratePct: 19,
  cashOnlyFor: [],
  limited: true,
} satisfies Partial<Rule>;
const WORKS = {
  ...DETRAZIONE,
  source: "TUIR art. 16-bis; L. 199/2025",
  confirmed: true,
  documents: ["The invoices", "The special transfer (bonifico parlante)", "The building permit or notice"],
  categories: ["housing.renovation"],
  ceiling: 96_000,
  spreadOver: 10,
};

export const ITALY: TaxTable = {
  currency: "EUR",
  years: YEARS,
  // biome-ignore format: a table
  scales: [
    { years: [2025, 2025], bands: [[0, 23], [28_000, 35], [50_000, 43]] },
    { years: [2026, 2026], bands: [[0, 23], [28_000, 33], [50_000, 43]] },
  ],
  rules: [
    {
      ...DETRAZIONE,
      id: "health",
      title: "Health costs",
      source: "TUIR art. 15, 1 c",
      confirmed: true,
      terms: "19% of the costs above 129.11. Cash counts only for medicines, and for public or accredited care.",
      documents: ["The invoices, and pharmacy receipts that bear the tax code"],
      categories: ["health.pharmacy", "health.doctors", "health.optician"],
      wording: { pattern: /\bticket sanitario\b/ },
      cashOnlyFor: ["health.pharmacy", "health.optician"],
      floor: 129.11,
      limited: undefined,
    },
    {
      ...DETRAZIONE,
      id: "mortgage-interest",
      title: "Interest on the main home's mortgage",
      source: "TUIR art. 15, 1 b",
      confirmed: true,
      terms: "19% of up to 4,000 of interest. The capital repaid does not count.",
      documents: ["The lender's yearly certificate of interest", "The deeds of the loan and of the purchase"],
      categories: ["housing.mortgage"],
      concerns: hasHomeLoan,
      ceiling: 4000,
      assess: mortgage,
    },
    {
      ...DETRAZIONE,
      id: "nursery",
      title: "Nursery fees",
      source: "L. 203/2008 art. 2, 6",
      confirmed: true,
      terms: "19% of up to 632 a child. Not together with the nursery bonus.",
      documents: ["The nursery's receipts", TRACE],
      wording: { pattern: /\b(asilo nido|retta nido|nido d infanzia)\b/ },
      ceiling: 632,
      perChildAged: [0, 3],
    },
    {
      ...DETRAZIONE,
      id: "school",
      title: "School costs",
      source: "TUIR art. 15, 1 e-bis",
      confirmed: true,
      terms: "19% of up to 1,000 a pupil, for fees, meals and trips.",
      documents: ["The receipts, in the pupil's name", TRACE],
      categories: ["kids.school"],
      wording: { pattern: /\b(mensa|retta|refezione|gita) scolastica\b/ },
      ceiling: 1000,
      perChildAged: [3, 19],
    },
    {
      ...DETRAZIONE,
      id: "sport",
      title: "Children's sport",
      source: "TUIR art. 15, 1 i-quinquies",
      confirmed: true,
      terms: "19% of up to 210 for each child aged 5 to 18. Tag an adult's own sport tax-none.",
      documents: ["The club's receipt, in the child's name", TRACE],
      categories: ["leisure.sports_activities"],
      wording: {
        pattern: /\b(asd|ssd|polisportiva|scuola (calcio|nuoto))\b/,
        among: ["kids.activities_toys", "kids.school", "other.uncategorized"],
      },
      ceiling: 210,
      perChildAged: [5, 18],
    },
    {
      ...DETRAZIONE,
      id: "life-insurance",
      title: "Life or accident insurance",
      source: "TUIR art. 15, 1 f",
      confirmed: false,
      terms: "19% of up to 530 of premiums that cover death or lasting disability.",
      documents: ["The insurer's yearly certificate", TRACE],
      categories: ["insurance.life"],
      wording: { pattern: /\b(polizza|assicurazione) (vita|infortuni)\b/ },
      ceiling: 530,
    },
    {
      ...DETRAZIONE,
      id: "transport",
      title: "Public transport passes",
      source: "TUIR art. 15, 1 i-decies",
      confirmed: true,
      terms: "19% of up to 250 of season tickets, for the whole family.",
      documents: ["The pass", TRACE],
      wording: { pattern: /\babbonament[oi]\b/, among: ["transport.public_transport", "travel.trains"] },
      ceiling: 250,
    },
    {
      ...DETRAZIONE,
      id: "vet",
      title: "Veterinary costs",
      source: "TUIR art. 15, 1 c-bis",
      confirmed: false,
      terms: "19% of the costs between 129.11 and 550.",
      documents: ["The invoices", TRACE],
      wording: { pattern: /\bveterinari[aeo]?\b/ },
      floor: 129.11,
      ceiling: 550,
    },
    {
      ...DETRAZIONE,
      id: "gifts",
      title: "Gifts to charities",
      source: "D.Lgs. 117/2017 art. 83",
      confirmed: false,
      terms: "30% of up to 30,000 given to a registered third-sector body. Other bodies have other rates.",
      documents: ["The charity's receipt", TRACE],
      categories: ["charity.donations"],
      ratePct: 30,
      ceiling: 30_000,
    },
    {
      id: "pension",
      title: "Pension fund",
      kind: "deduction",
      years: YEARS,
      source: "TUIR art. 10, 1 e-bis; L. 199/2025",
      confirmed: true,
      terms: "Payments come off income, up to 5,164.57 in 2025 and 5,300 in 2026, the employer's share included.",
      documents: ["The fund's yearly statement"],
      wording: { pattern: /\b(fondo pensione|previdenza (complementare|integrativa))\b/ },
      assess: pension,
    },
    {
      ...WORKS,
      id: "renovation",
      title: "Renovation of the main home",
      terms:
        "50% of up to 96,000, in ten yearly parts (36% for works paid in 2027). The parts of earlier years' works are not counted here. " +
        "For another home, tag the payment tax-renovation-other.",
      ratePct: 50,
    },
    {
      ...WORKS,
      id: "renovation-other",
      title: "Renovation of another home",
      terms: "36% of up to 96,000 a home, in ten yearly parts (30% for works paid in 2027).",
      forLetProperty: true,
      ratePct: 36,
    },
  ],
  limit: {
    years: YEARS,
    source: "TUIR art. 16-ter",
    confirmed: true,
    terms:
      "Above 75,000 of income, at most 14,000 of spending counts (8,000 above 100,000), scaled from half with no child " +
      "to all with three. Health is exempt. The further cuts above 120,000 are not counted.",
    apply: limitSpending,
  },
  letting: ITALIAN_LETTING,
  notes: ["Tax is personal in Italy: the figures treat all payments as those of one taxpayer."],
  sentences: SENTENCES,
};

function mortgage(claim: Claim): Assessment {
  const all = homeLoans(claim);
  const isMain = (id: string | null | undefined) => claim.view.memory.assets.find((each) => each.id === id)?.main_home;
  const loans = all.filter(({ liability }) => isMain(liability.asset) !== false);
  const isCertified = claim.facts.mortgage_interest != null;
  if (all.length > 0 && loans.length === 0 && !isCertified) return ruledOut(SENTENCES.second_home);
  if (!isCertified && loans.some(({ liability }) => !isMain(liability.asset))) claim.lacks("main_home");
  const isOld =
    loans.length > 0 && loans.every(({ liability }) => (liability.start_date ?? LIMIT_STARTS) < LIMIT_STARTS);
  return { ...byTheTable(claim, { spent: interestOn(claim, loans).interest }), limited: !isOld };
}

function pension(claim: Claim): Assessment {
  const room = claim.money(PENSION_ROOM[claim.year] ?? 0) - (claim.need("employer_pension") ?? 0);
  return byTheTable(claim, { ceiling: Math.max(0, room) });
}

function limitSpending(inquiry: Inquiry, limited: Assessment[]) {
  const { money, facts } = inquiry;
  const used = sumBy(limited, ({ eligible }) => eligible ?? 0);
  const pct = PCT_BY_CHILDREN[childrenOf(inquiry).length] ?? 100;
  if (facts.income == null) {
    // Spending under the lowest limit is safe at any income.
    if (used <= applyRate(money(SPENDING_LIMITS[0][1]), pct)) return null;
    return { threshold: inquiry.lacks("income"), used, lost: 0 };
  }
  const base = SPENDING_LIMITS.find(([above]) => (facts.income ?? 0) > money(above))?.[1];
  if (!base) return null;

  // The taxpayer chooses which spending to drop, and drops that with the lowest rate.
  const threshold = applyRate(money(base), pct);
  let [excess, lost] = [Math.max(0, used - threshold), 0];
  for (const { eligible, ratePct } of limited.toSorted((a, b) => (a.ratePct ?? 0) - (b.ratePct ?? 0))) {
    const dropped = Math.min(excess, eligible ?? 0);
    lost += applyRate(dropped, ratePct ?? 0);
    excess -= dropped;
  }
  return { threshold, used, lost };
}
