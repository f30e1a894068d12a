import { compareText } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { currencyOfCountry } from "../../../base/money/countries.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Series } from "../../recurring/series.ts";
import { COUNTRIES } from "./countries/index.ts";
import type { Notice } from "./exits/exit.ts";
import { fitsSigning, type Offer, offersOf } from "./exits/offers.ts";
import { type Facts, factsOf, type Subject, seriesPaying } from "./facts.ts";
import type { Rule } from "./rule.ts";
import type { Fact, Note, Verdict } from "./wording.ts";

/** Whether, when and how a contract can be left. Null is unknown, or does not apply. */
export interface CancellationTerms {
  /** A key of `VERDICTS`, which holds its sentence. */
  verdict: Verdict;
  /** Whether it can be left without waiting for a term to run out. */
  canCancelNow: boolean | null;
  earliestEnd: IsoDate | null;
  notice: Notice | null;
  /** The first and the last day on which notice gives that end. */
  noticeFrom: IsoDate | null;
  noticeDeadline: IsoDate | null;
  /** The day, today or later, from which it can be left at will and for nothing. */
  freeFrom: IsoDate | null;
  /** The last day to withdraw from a new contract, if that right applies. */
  withdrawBy: IsoDate | null;
  currency: Currency | null;
  feeMinor: Minor | null;
  feeAtMostMinor: Minor | null;
  remainingMinor: Minor | null;
  /** The rule that gives the answer. */
  rule: Rule | null;
  otherRules: Rule[];
  contract: Contract | null;
  series: Series | null;
  facts: Facts;
  missing: Fact[];
  notes: Note[];
}

type Answer = Omit<CancellationTerms, "contract" | "series" | "facts" | "currency">;

/** The terms on which a contract, a series, or a contract that is only described can be left today. */
export function cancellationTermsOf(view: HouseholdView, subject: Subject): CancellationTerms {
  const contract = subject.contract ?? subject.series?.contract ?? null;
  const series = subject.series ?? (contract && seriesPaying(view, contract));
  const country = subject.country ?? view.settings.country;
  const local = country === null ? null : currencyOfCountry(country);
  const currency = series?.currency ?? (contract && view.settings.currency) ?? local ?? view.settings.currency;
  const facts = factsOf({ ...subject, contract, series }, { today: view.today, country, currency });
  const answer = answerFor(facts);
  const flags: Partial<Record<Note, boolean>> = {
    start_inferred: facts.inferred.includes("start_date"),
    renewal_inferred: facts.inferred.includes("renewal"),
    country_inferred: country !== null && !subject.country && view.settings.sources.country !== "declared",
    payments_ended: series?.status === "ended",
  };
  const notes = (Object.keys(flags) as Note[]).filter((note) => flags[note]);
  return { ...answer, contract, series, facts, currency, notes: [...answer.notes, ...notes] };
}

function answerFor(facts: Facts): Answer {
  const { country, kind, today } = facts;
  if (country === null) return answerOf("unknown_country");
  const table = COUNTRIES[country];
  if (!table) return answerOf("unsupported_country");
  if (!kind) return { ...answerOf("unknown_kind"), missing: ["kind"] };
  const ofKind = table.rules.filter(({ kinds }) => kinds.includes(kind));
  if (ofKind.length === 0) return answerOf("unsupported_kind");

  const year = Number(today.slice(0, 4));
  const isChecked = year <= table.checkedIn;
  const rules = ofKind
    .filter((rule) => rule.years[0] <= year && year <= rule.years[1] && fitsSigning(rule, facts))
    .map((rule) => ({ ...rule, confirmed: rule.confirmed && isChecked }));
  // Withdrawal, early exit and the like only add to a main rule, so without one there is no answer.
  if (!rules.some(isMain)) return answerOf("unsupported_year");
  const barred = facts.employer_plan && rules.find(({ exceptEmployerPlan }) => exceptEmployerPlan);
  if (barred) return { ...answerOf("employer_plan"), canCancelNow: false, rule: barred };

  const answer = answerFrom(offersOf(rules, facts), rules, today);
  if (answer.rule?.confirmed === false) answer.notes.push(isChecked ? "unconfirmed" : "not_rechecked");
  return answer;
}

function isMain({ exit }: Rule): boolean {
  return exit.type === "any_time" || exit.type === "term" || exit.type === "lapses";
}

function answerFrom(offers: Offer[], rules: Rule[], today: IsoDate): Answer {
  const best = offers.toSorted(byMerit)[0] as Offer;
  const isInDoubt = offers.some(({ now }) => now === null);
  const canCancelNow = best.now || (isInDoubt ? null : false);
  // Once it can be left for nothing, what the other rules would need no longer matters.
  const relevant = best.now && best.feeMinor === 0 ? [best] : offers;
  const openings = relevant.flatMap(({ freeFrom }) => (freeFrom && freeFrom >= today ? freeFrom : []));
  const withdrawal = offers.find(({ rule }) => rule.exit.type === "withdrawal");
  const isWorthTelling = (rule: Rule) => rule === withdrawal?.rule || rule.exit.type !== "withdrawal";
  return {
    ...answerOf(verdictOf(best, canCancelNow), best),
    canCancelNow,
    freeFrom: openings.sort()[0] ?? null,
    withdrawBy: withdrawal?.deadline ?? null,
    otherRules: rules.filter((rule) => rule !== best.rule && isWorthTelling(rule)),
    missing: [...new Set(relevant.flatMap(({ missing }) => missing ?? []))],
  };
}

/** An answer with the dates and fees of one offer. What the offer does not say is unknown. */
function answerOf(verdict: Verdict, offer: Partial<Offer> = {}): Answer {
  return {
    verdict,
    canCancelNow: null,
    earliestEnd: offer.end ?? null,
    notice: offer.notice ?? null,
    noticeFrom: offer.noticeFrom ?? null,
    noticeDeadline: offer.deadline ?? null,
    freeFrom: null,
    withdrawBy: null,
    feeMinor: offer.feeMinor ?? null,
    feeAtMostMinor: offer.feeAtMostMinor ?? offer.feeMinor ?? null,
    remainingMinor: offer.remainingMinor ?? null,
    rule: offer.rule ?? null,
    otherRules: [],
    missing: [],
    notes: [...(offer.notes ?? [])],
  };
}

// What is open today comes first, then what ends soonest. Among equals, the table's order holds.
function byMerit(a: Offer, b: Offer): number {
  const endOf = ({ end }: Offer) => end ?? "never";
  return (
    Number(b.now === true) - Number(a.now === true) ||
    compareText(endOf(a), endOf(b)) ||
    Number(isMain(b.rule)) - Number(isMain(a.rule))
  );
}

function verdictOf({ verdict, end, feeMinor, noticeFrom }: Offer, canCancelNow: boolean | null): Verdict {
  if (verdict) return verdict;
  if (canCancelNow) return feeMinor === 0 ? "now" : "now_with_fee";
  if (canCancelNow === null) return end ? "later_or_sooner" : "unknown";
  return noticeFrom ? "not_yet" : "later";
}
