import { sumBy } from "../../../base/collections/group.ts";
import { applyRate } from "../../../base/money/apply-rate.ts";
import { byTheTable, type Claim, ruledOut, shareCeiling } from "../claim.ts";
import { childrenOf, type Inquiry } from "../inquiry.ts";
import { FRENCH_LETTING } from "../letting/france.ts";
import { RENTAL_SCHEME } from "../letting/french-scheme.ts";
import type { Assessment, TaxTable, Years } from "../rule.ts";

const YEARS: Years = [2025, 2026];
const GIFT_PCT = 66;
const IN_NEED = { raisedOn: "2025-10-14", ceilingBefore: 1000 };
const HOME_HELP = { perDependant: 1500, mostAdded: 3000, firstYear: 3000, disability: 20_000 };
const SCHOOL: Record<string, number> = { lower_secondary: 61, upper_secondary: 153, higher: 183 };
const PENSION_ROOM: Record<number, [least: number, most: number]> = { 2025: [4637, 37_094], 2026: [4710, 37_680] };
const OVERALL_LIMIT = 10_000;

const SENTENCES = {
  primary: "No child is in secondary or higher education.",
  todays_level: "The school levels are those recorded now. Check that they held on 31 December of this year.",
  least_room: "The ceiling is one person's, without any room left from earlier years.",
};

export const FRANCE: TaxTable = {
  currency: "EUR",
  years: YEARS,
  // biome-ignore format: a table
  scales: [{ years: [2025, 2025], perPart: true, bands: [[11_600, 11], [29_579, 30], [84_577, 41], [181_917, 45]] }],
  rules: [
    {
      id: "gifts-in-need",
      title: "Gifts for people in need",
      kind: "reduction",
      years: YEARS,
      source: "CGI art. 200, 1 ter; loi 2026-103 art. 28",
      confirmed: true,
      terms: "75% of up to 2,000 (1,000 for gifts before 14 October 2025), then 66% like other gifts.",
      documents: ["The charity's tax receipt, which says whether the 75% rate applies"],
      wording: {
        pattern:
          /\b(rest\w+ du coeur|secours (populaire|catholique)|croix rouge|banques? alimentaires?|armee du salut)\b/,
        among: ["charity.donations", "other.uncategorized"],
      },
      ratePct: 75,
      ceiling: 2000,
      ceilingShare: { pct: 20, of: "income" },
      assess: giftsInNeed,
    },
    {
      id: "gifts",
      title: "Gifts to charities",
      kind: "reduction",
      years: YEARS,
      source: "CGI art. 200",
      confirmed: true,
      terms: "66% of gifts, up to 20% of taxable income. If the receipt gives 75%, tag the gift tax-gifts-in-need.",
      documents: ["The charity's tax receipt (reçu fiscal)"],
      categories: ["charity.donations"],
      ratePct: GIFT_PCT,
      ceilingShare: { pct: 20, of: "income" },
      assess: gifts,
    },
    {
      id: "home-help",
      title: "Employment at home",
      kind: "credit",
      refundable: true,
      years: YEARS,
      source: "CGI art. 199 sexdecies",
      confirmed: true,
      terms:
        "50% of up to 12,000, plus 1,500 a dependant to 15,000; 3,000 more in the first year; 20,000 with a disability. " +
        "Aid, and any credit already advanced (avance immédiate), come off.",
      documents: ["The yearly tax certificate from Urssaf or the agency", "The contract and payslips, or the invoices"],
      wording: {
        pattern: /\b((cn)?cesu|(aide|menage|emploi|garde) a domicile|services? a la personne|shiva|acadomia)\b/,
      },
      cashOnlyFor: [],
      ratePct: 50,
      ceiling: 12_000,
      limited: true,
      assess: homeHelp,
    },
    {
      id: "childcare",
      title: "Childcare outside the home",
      kind: "credit",
      refundable: true,
      years: YEARS,
      source: "CGI art. 200 quater B",
      confirmed: true,
      terms: "50% of up to 3,500 for each child under 6 on 1 January, net of aid and without meals.",
      documents: ["The yearly certificate of the nursery or Pajemploi", "The statement of the aid received"],
      categories: ["kids.childcare"],
      wording: { pattern: /\b(pajemploi|assistante maternelle|halte garderie)\b/ },
      ratePct: 50,
      ceiling: 3500,
      perChildAged: [0, 6],
      netOf: "childcare_aid",
      limited: true,
    },
    {
      id: "school",
      title: "Children in education",
      kind: "reduction",
      years: YEARS,
      source: "CGI art. 199 quater F",
      confirmed: true,
      terms: "A flat 61 for a child at collège, 153 at lycée and 183 in higher education, on 31 December.",
      documents: ["Each child's certificate of enrolment"],
      concerns: (inquiry) => pupilsOf(inquiry).length > 0,
      assess: school,
    },
    {
      id: "union-dues",
      title: "Union dues",
      kind: "credit",
      refundable: true,
      years: YEARS,
      source: "CGI art. 199 quater C",
      confirmed: true,
      terms: "66% of the dues, up to 1% of pay. Not for those who deduct their actual work expenses.",
      documents: ["The union's receipt"],
      wording: { pattern: /\b(cotisations? syndicales?|cfdt|cgt|cftc|unsa|cfe cgc|force ouvriere|snes fsu)\b/ },
      ratePct: 66,
      ceilingShare: { pct: 1, of: "work_income" },
    },
    {
      id: "pension",
      title: "Retirement savings (PER)",
      kind: "deduction",
      years: YEARS,
      source: "CGI art. 163 quatervicies",
      confirmed: true,
      terms:
        "Payments come off income, up to 10% of last year's pay: between 4,637 and 37,094 in 2025, 4,710 and 37,680 in 2026. " +
        "From 2026, not after the age of 70.",
      documents: ["The plan's yearly tax statement", "The last tax notice, which gives the room left"],
      wording: {
        pattern: /\b(perin|perp|epargne retraite|(versement|vers|contrat|adhesion)( \w+)? per|per individuel)\b/,
      },
      ceilingShare: { pct: 10, of: "previous_work_income" },
      assess: pension,
    },
    RENTAL_SCHEME,
  ],
  limit: {
    years: YEARS,
    source: "CGI art. 200-0 A",
    confirmed: false,
    terms: "These breaks give at most 10,000 together. That gifts, education, dues and PER lie outside is unconfirmed.",
    apply({ money }, limited) {
      const [threshold, used] = [money(OVERALL_LIMIT), sumBy(limited, ({ saving }) => saving ?? 0)];
      return { threshold, used, lost: Math.max(0, used - threshold) };
    },
  },
  letting: FRENCH_LETTING,
  notes: [],
  sentences: SENTENCES,
};

function giftsInNeed(claim: Claim): Assessment {
  const { payments, paid, money, rule } = claim;
  const early = sumBy(payments, ({ entry, spent }) => (entry.date < IN_NEED.raisedOn ? (spent ?? 0) : 0));
  const spent = paid - Math.max(0, early - money(IN_NEED.ceilingBefore));
  const higher = byTheTable(claim, { spent, ceiling: money(rule.ceiling ?? 0) });
  const over = paid - (higher.eligible ?? 0);
  const rest = over > 0 ? Math.min(over, shareCeiling(claim) ?? over) : 0;
  return { ...higher, eligible: paid - over + rest, saving: (higher.saving ?? 0) + applyRate(rest, GIFT_PCT) };
}

function gifts(claim: Claim): Assessment {
  const [whole, inNeed] = [shareCeiling(claim), claim.earlier.get("gifts-in-need")];
  // What gifts for people in need exceeded their own ceiling by has used some of this one.
  const used = Math.max(0, (inNeed?.eligible ?? 0) - (inNeed?.ceiling ?? 0));
  return byTheTable(claim, { ceiling: whole === null ? null : whole - used });
}

function homeHelp(claim: Claim): Assessment {
  const { facts, year, view, rule, money } = claim;
  if (facts.disability) return byTheTable(claim, { ceiling: money(HOME_HELP.disability) });
  const seniors = view.members.filter(({ birth_year }) => year - (birth_year ?? year) > 65);
  const added = Math.min(HOME_HELP.mostAdded, (childrenOf(claim).length + seniors.length) * HOME_HELP.perDependant);
  const ceiling = money((rule.ceiling ?? 0) + added + (facts.home_help_since === year ? HOME_HELP.firstYear : 0));
  if (claim.paid > ceiling && view.members.length === 0) claim.lacks("children");
  return byTheTable(claim, { ceiling });
}

// A child under ten is not yet at collège, so its level is not asked for.
function pupilsOf(inquiry: Inquiry) {
  return childrenOf(inquiry).filter(({ birth_year }) => birth_year == null || inquiry.year - birth_year >= 10);
}

function school(claim: Claim): Assessment {
  const levels = pupilsOf(claim).map(({ school_level }) => school_level ?? claim.lacks("school_level"));
  const flat = claim.money(sumBy(levels, (level) => SCHOOL[level ?? ""] ?? 0));
  if (flat === 0 && !levels.includes(null)) return ruledOut(SENTENCES.primary);
  if (claim.period.to < claim.view.today) claim.notes.add(SENTENCES.todays_level);
  return { ratePct: null, ceiling: null, eligible: null, saving: flat || null };
}

function pension(claim: Claim): Assessment {
  const [least = 0, most = 0] = PENSION_ROOM[claim.year]?.map(claim.money) ?? [];
  // Everybody has the least room, so pay matters only above it.
  const share = claim.paid > least || claim.facts.previous_work_income != null ? shareCeiling(claim) : null;
  claim.notes.add(SENTENCES.least_room);
  return byTheTable(claim, { ceiling: Math.min(most, Math.max(least, share ?? 0)) });
}
