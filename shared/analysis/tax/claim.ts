import type { Minor } from "../../base/money/amount.ts";
import { applyRate } from "../../base/money/apply-rate.ts";
import { childrenAged, type Inquiry, marginalRate } from "./inquiry.ts";
import { type Note, TAX_NOTES } from "./notes.ts";
import type { Payment } from "./payments.ts";
import type { Assessment, Rule } from "./rule.ts";

/** One rule, and the payments found for it. */
export interface Claim extends Inquiry {
  rule: Rule;
  payments: Payment[];
  /** Net of refunds. */
  paid: Minor;
  /** What the rules before it in the table came to. */
  earlier: ReadonlyMap<string, Assessment>;
}

/** Figures that a rule's own `assess` gives `byTheTable` in place of those in the country's table. */
interface Overrides {
  spent?: Minor | null;
  ceiling?: Minor | null;
  floor?: Minor;
  ratePct?: number | null;
}

/** Applies a rule's rate, floor and ceiling to the spending. */
export function byTheTable(claim: Claim, overrides: Overrides = {}): Assessment {
  const { rule, money } = claim;
  const children = rule.perChildAged ? childrenAged(claim, rule.perChildAged) : 1;
  if (children === 0) return ruledOut(TAX_NOTES.no_child);
  const { spent = claim.paid, floor = money(rule.floor ?? 0), ratePct = rule.ratePct ?? 100 } = overrides;
  if (children === null) return { ratePct, ceiling: null, eligible: null, saving: null };

  const { ceiling = ceilingOf(claim, children) } = overrides;
  if (spent === null) return { ratePct, ceiling, eligible: null, saving: null };
  const net = spent - (rule.netOf ? (claim.need(rule.netOf) ?? 0) : 0);
  const counted = Math.max(0, Math.min(net, ceiling ?? net) - floor);
  const eligible = applyRate(counted, 100 / (rule.spreadOver ?? 1));
  if (ratePct === null) return { ratePct, ceiling, eligible, saving: null };

  const relief = applyRate(counted, ratePct / (rule.spreadOver ?? 1));
  if (rule.kind !== "deduction") return { ratePct, ceiling, eligible, saving: relief };
  const marginal = marginalRate(claim);
  return { ratePct, ceiling, eligible: relief, saving: marginal === null ? null : applyRate(relief, marginal) };
}

/** The answer for a household that cannot claim a rule. */
export function ruledOut(reason: Note): Assessment {
  return { ratePct: null, ceiling: null, eligible: 0, saving: 0, ruledOut: reason };
}

/** A rule's ceiling where it is a share of an income. Null if that income is not known. */
export function shareCeiling({ rule: { ceilingShare }, need }: Claim): Minor | null {
  const income = ceilingShare ? need(ceilingShare.of) : null;
  return ceilingShare && income !== null ? applyRate(income, ceilingShare.pct) : null;
}

function ceilingOf(claim: Claim, children: number): Minor | null {
  if (claim.rule.ceiling === undefined) return shareCeiling(claim);
  const each = claim.money(claim.rule.ceiling);
  if (children > 1 && claim.paid > each) claim.notes.add(TAX_NOTES.shared_ceiling);
  return each * children;
}
