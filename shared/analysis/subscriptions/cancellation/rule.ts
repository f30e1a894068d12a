import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Kind } from "./kinds.ts";
import type { Span } from "./span.ts";
import type { METHODS } from "./wording.ts";

/** The first days of a new contract, in which it can be undone. */
export interface Withdrawal {
  type: "withdrawal";
  within: Span;
  /** Only when it was made online, by phone or at the door. */
  distanceOnly: boolean;
}

/** A right to leave on any day. */
export interface AnyTime {
  type: "any_time";
  /** How old the contract must be. */
  minimumAge?: Span;
  /** A notice that the law fixes. */
  notice?: Span;
  longestNotice?: Span;
  /** Working days that a third party has to agree in, before the notice starts. */
  approvalDays?: number;
  /** When the contract's own exit fee may be charged. */
  fee: "never" | "during_term" | "always";
  /** The last stretch of the term, in which it may not. */
  freeInLast?: Span;
}

/** The contract's own term, within the law's limits. */
export interface Term {
  type: "term";
  longestTerm?: Span;
  longestNotice?: Span;
  /** What follows the first term: no term at all, new terms, or whichever the contract says. */
  afterwards: "open" | "renews" | "as_agreed";
}

/** A right to leave during the commitment for a share of the payments that remain. */
export interface EarlyExit {
  type: "early_exit";
  minimumAge: Span;
  longestTerm: Span;
  longestNotice: Span;
  percent: number;
  percentWithDevice: number;
}

/** A right to leave a policy of many years on one of its anniversaries. */
export interface LongPolicy {
  type: "long_policy";
  years: number;
  notice: Span;
  /** Set when notice cannot be given before those years are over. */
  noticeOnlyAfter?: true;
}

/** What follows when the provider does not remind the customer of a renewal as it must. */
export interface Reminder {
  type: "reminder";
  longestNotice?: Span;
  /** How long before the notice deadline it may be sent at the earliest, and must be at the latest. */
  earliest?: Span;
  latest: Span;
  /** The time that a late reminder leaves. Without it, a late reminder counts as none. */
  grace?: Span;
}

export type Mechanism = Withdrawal | AnyTime | Term | EarlyExit | LongPolicy | Reminder | { type: "lapses" };

/**
 * One way out of a contract. Its texts reach models, and their words are never hidden as names, so a law goes by its
 * number and not by its author: a household may share that surname.
 */
export interface Rule {
  id: string;
  kinds: Kind[];
  /** The first and the last year in which it is applied. */
  years: [first: number, last: number];
  /** Set when it holds only for contracts made in a period. */
  signed?: { from?: IsoDate; before?: IsoDate };
  /** Set when an employer's compulsory plan is left out. */
  exceptEmployerPlan?: true;
  /** Set when the contract's own exit fee is due on top, whenever it ends. */
  closingCosts?: true;
  /** In the country's language, as a letter cites it. Null where only the contract decides. */
  law: string | null;
  /** Whether the figures were read in the law's text or in a legal guide. docs/topics/cancelling.md says where. */
  confirmed: boolean;
  summary: string;
  method: keyof typeof METHODS;
  exit: Mechanism;
}

/** A country's rules. */
export interface CountryRules {
  language: "fr" | "it" | "de" | "en";
  /** In a later year, every rule is reported as unconfirmed. */
  checkedIn: number;
  rules: Rule[];
}
