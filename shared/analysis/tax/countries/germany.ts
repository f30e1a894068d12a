import type { Rule, TaxTable, Years } from "../rule.ts";

const YEARS: Years = [2024, 2026];
const TRANSFER = "The invoice, and the bank's record of the transfer";

const CHILDCARE = {
  id: "childcare",
  title: "Childcare",
  kind: "deduction",
  source: "EStG § 10 (1) no. 5",
  confirmed: true,
  documents: [TRANSFER],
  categories: ["kids.childcare"],
  wording: { pattern: /\b(kita|kindergarten|kinderkrippe|kinderbetreuung|tagesmutter|kitagebuhr\w*)\b/ },
  cashOnlyFor: [],
  ceiling: 6000,
  perChildAged: [0, 14],
  netOf: "childcare_aid",
} satisfies Partial<Rule>;

const AT_HOME = {
  kind: "reduction",
  years: YEARS,
  confirmed: true,
  cashOnlyFor: [],
  ratePct: 20,
} satisfies Partial<Rule>;

export const GERMANY: TaxTable = {
  currency: "EUR",
  years: YEARS,
  rules: [
    {
      ...CHILDCARE,
      years: [2024, 2024],
      terms: "Two thirds of the costs come off income, at most 4,000 for each child under 14. Never if paid in cash.",
      ratePct: 200 / 3,
    },
    {
      ...CHILDCARE,
      years: [2025, 2026],
      terms: "80% of the costs come off income, at most 4,800 for each child under 14. Never if paid in cash.",
      ratePct: 80,
    },
    {
      id: "gifts",
      title: "Gifts to charities",
      kind: "deduction",
      years: YEARS,
      source: "EStG § 10b",
      confirmed: true,
      terms: "Gifts come off income, up to 20% of it.",
      documents: ["The charity's receipt (Zuwendungsbestätigung)"],
      categories: ["charity.donations"],
      wording: { pattern: /\bspende\b/ },
      ceilingShare: { pct: 20, of: "income" },
    },
    {
      ...AT_HOME,
      id: "home-help",
      title: "Household services",
      source: "EStG § 35a (2)",
      terms: "20% of the labour comes off the tax, at most 4,000. A mini-job has its own limit of 510.",
      documents: [TRANSFER],
      wording: {
        pattern: /\b(haushaltshilfe|putzhilfe|reinigungskraft|gartenpflege|winterdienst|pflegedienst|helpling)\b/,
      },
      ceiling: 20_000,
    },
    {
      ...AT_HOME,
      id: "tradesmen",
      title: "Tradesmen's labour",
      source: "EStG § 35a (3)",
      terms:
        "20% of the labour comes off the tax, at most 1,200. Materials do not count, and a payment does not show them: " +
        "this is the most it can be.",
      documents: ["The invoice, with the labour shown apart", "The bank's record of the transfer"],
      categories: ["housing.renovation"],
      wording: { pattern: /\b(handwerker\w*|schornsteinfeger\w*|malerbetrieb|malermeister|heizungswartung)\b/ },
      ceiling: 6000,
    },
  ],
  notes: ["Interest on the household's own home gives no relief (unconfirmed)."],
};
