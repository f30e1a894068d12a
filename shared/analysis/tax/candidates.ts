import { groupBy, sumBy } from "../../base/collections/group.ts";
import { byTheTable } from "./claim.ts";
import type { Missing } from "./facts.ts";
import { inquire, type TaxYear } from "./inquiry.ts";
import { type Note, TAX_NOTES } from "./notes.ts";
import { findPayments, isUntraceable, type Payment } from "./payments.ts";
import { type Assessment, holdsIn, type Rule } from "./rule.ts";

/** A rule that concerns the household, and what it comes to. */
export interface Candidate extends Assessment {
  rule: Rule;
  payments: Payment[];
  paid: number;
  missing: Missing[];
  notes: Note[];
}

/** Every rule of a tax year: those that concern the household, assessed, and the rest. */
export function candidatesOf(taxYear: TaxYear) {
  const rules = taxYear.table.rules.filter((rule) => holdsIn(rule, taxYear.year));
  const found = groupBy(findPayments(taxYear, rules), ({ rule }) => rule);
  const assessed = new Map<string, Candidate>();
  for (const rule of rules) {
    if (found.has(rule) || rule.concerns?.(inquire(taxYear)))
      assessed.set(rule.id, assess(taxYear, rule, found.get(rule) ?? [], assessed));
  }

  const candidates = [...assessed.values()].filter(({ ruledOut }) => !ruledOut);
  const limit = limitOn(taxYear, candidates);
  const known = candidates.filter(({ saving }) => saving !== null);
  const total = sumBy(known, ({ saving }) => saving ?? 0) - (limit?.lost ?? 0);
  return {
    candidates: candidates.toSorted((a, b) => (b.saving ?? -1) - (a.saving ?? -1)),
    excluded: [...assessed.values()].filter(({ ruledOut }) => ruledOut),
    unused: rules.filter(({ id }) => !assessed.has(id)),
    limit,
    total: known.length === 0 && candidates.length > 0 ? null : total,
  };
}

function assess(taxYear: TaxYear, rule: Rule, found: Payment[], earlier: ReadonlyMap<string, Assessment>): Candidate {
  const inquiry = inquire(taxYear);
  const { missing, notes } = inquiry;
  if (found.some(isUntraceable)) notes.add(TAX_NOTES.cash);
  if (found.some(({ spent }) => spent === null)) notes.add(TAX_NOTES.foreign_payments);
  const payments = found.filter((payment) => payment.spent !== null && !isUntraceable(payment));
  const paid = sumBy(payments, ({ spent }) => spent ?? 0);

  const assessment = (rule.assess ?? byTheTable)({ ...inquiry, rule, payments, paid: Math.max(0, paid), earlier });
  if (missing.length > 0 && assessment.saving !== null) notes.add(TAX_NOTES.provisional);
  if (!rule.confirmed) notes.add(TAX_NOTES.unconfirmed);
  return { limited: rule.limited, ...assessment, rule, payments, paid, missing, notes: [...notes] };
}

function limitOn(taxYear: TaxYear, candidates: Candidate[]) {
  const { limit } = taxYear.table;
  const limited = candidates.filter((candidate) => candidate.limited);
  if (!limit || !holdsIn(limit, taxYear.year) || limited.length === 0) return null;
  const inquiry = inquire(taxYear);
  const outcome = limit.apply(inquiry, limited);
  return outcome && { ...limit, ...outcome, rules: limited.map(({ rule }) => rule.id), missing: inquiry.missing };
}
