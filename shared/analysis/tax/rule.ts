import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Claim } from "./claim.ts";
import type { AmountFact } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LettingRules } from "./letting/regime.ts";
import type { Note } from "./notes.ts";

// The shape of a country's table. Its amounts are in major units, as the law writes them, and its texts are shown as
// they stand.

/** A credit or a reduction comes off the tax, a deduction off the income. A top-up is paid out by the state. */
export const RULE_KINDS = ["credit", "reduction", "deduction", "top_up"] as const;

/** The first and the last income year. */
export type Years = readonly [from: number, to: number];

/** The law that a rule's figures come from, and the years in which they hold. */
export interface Authority {
  years: Years;
  source: string;
  /** False if its figures were not checked against a published text. */
  confirmed: boolean;
}

/** One tax break. A payment tagged `tax-ID` always counts for it. */
export interface Rule extends Authority {
  id: string;
  title: string;
  kind: (typeof RULE_KINDS)[number];
  /** Paid out when it exceeds the tax. */
  refundable?: true;
  /** The rule in a sentence or two. */
  terms: string;
  documents: string[];

  /** Payments in these categories count. */
  categories?: string[];
  /** So do those with this wording, in lower case without accents: anywhere, or only `among` some categories. */
  wording?: { pattern: RegExp; among?: string[] };
  /** It looks at the payments of let properties, which the other rules leave alone. */
  forLetProperty?: true;
  /** Cash counts only in these categories. Unset, it always does. */
  cashOnlyFor?: string[];
  /** Whether it concerns the household even with no payment found. */
  concerns?(inquiry: Inquiry): boolean;

  /** Unset, the whole amount counts, or `assess` finds the rate. */
  ratePct?: number;
  /** The most spending that counts. */
  ceiling?: number;
  /** The ceiling holds for each child who reaches an age in this range during the year. */
  perChildAged?: readonly [from: number, to: number];
  /** The ceiling is a share of an income. */
  ceilingShare?: { pct: number; of: AmountFact };
  /** The first part of the spending, which does not count. */
  floor?: number;
  /** Spending is counted net of this. */
  netOf?: AmountFact;
  /** The relief comes in equal parts over so many years. */
  spreadOver?: number;
  /** It counts towards the table's overall limit. */
  limited?: true;
  /** For what the fields above cannot say. */
  assess?(claim: Claim): Assessment;
}

/** What a rule comes to for one household. Null is unknown, except for a ceiling, where it may also be none. */
export interface Assessment {
  ratePct: number | null;
  ceiling: Minor | null;
  /** The part of the spending that counts; for a deduction, what comes off the income. */
  eligible: Minor | null;
  saving: Minor | null;
  /** Why the household cannot claim it. */
  ruledOut?: Note;
  /** Set if the rule's own `limited` does not hold in this case. */
  limited?: boolean;
}

/** A limit on several rules together. */
interface Limit extends Authority {
  terms: string;
  /** `lost` is the saving that the limit takes away. Null if the limit does not concern the household. */
  apply(inquiry: Inquiry, limited: Assessment[]): { threshold: Minor | null; used: Minor; lost: Minor } | null;
}

/** One country's tax rules. */
export interface TaxTable {
  currency: Currency;
  years: Years;
  /** The `MM-DD` on which a tax year starts, if not 1 January. It is named after the year in which it starts. */
  yearStarts?: string;
  /** A payment counts for the first rule that finds it. */
  rules: Rule[];
  limit?: Limit;
  /** Each rate holds above its threshold. A scale `perPart` applies to the income divided by the parts. */
  scales?: { years: Years; perPart?: true; bands: [above: number, ratePct: number][] }[];
  letting?: LettingRules;
  /** Said with every result. */
  notes: string[];
  /** Every other sentence that its functions can give, so that the privacy guard knows the words. */
  sentences?: Record<string, string>;
}

/** Whether a rule, a scale or a table applies in an income year. */
export function holdsIn({ years: [from, to] }: { years: Years }, year: number): boolean {
  return from <= year && year <= to;
}
