import type { IsoDate } from "../../../../base/dates/dates.ts";
import type { Minor } from "../../../../base/money/amount.ts";
import type { Facts } from "../facts.ts";
import { after, days, type Span } from "../span.ts";
import type { Fact, Note, Verdict } from "../wording.ts";

export const NOTICE_SOURCES = ["contract", "law", "legal_maximum"] as const;

export interface Notice extends Span {
  source: (typeof NOTICE_SOURCES)[number];
}

export const NO_NOTICE: Notice = { count: 0, unit: "days", source: "law" };

/** How a contract can be left under one rule. A field that is left out is unknown, or does not apply. */
export interface Exit {
  /** Whether it can be taken today without waiting for a term to run out. Null when a missing fact decides. */
  now: boolean | null;
  /** Set when `now` alone would give the wrong sentence. */
  verdict?: Verdict;
  end?: IsoDate | null;
  notice?: Notice | null;
  /** The first day on which notice counts, if that is still to come. */
  noticeFrom?: IsoDate | null;
  /** The last day on which notice gives that end. */
  deadline?: IsoDate | null;
  /** The day from which it can be left at will and for nothing. */
  freeFrom?: IsoDate | null;
  feeMinor?: Minor | null;
  feeAtMostMinor?: Minor | null;
  /** The payments of the commitment that a fee is a share of. */
  remainingMinor?: Minor | null;
  missing?: Fact[];
  notes?: Note[];
}

/** The contract's notice, cut to the longest that the law allows. That limit also stands in for an unknown one. */
export function noticeOf({ notice_period_days, today }: Facts, longest?: Span): Notice | null {
  const own = notice_period_days == null ? null : days(notice_period_days);
  if (own && (!longest || after(today, own) <= after(today, longest))) return { ...own, source: "contract" };
  return longest ? { ...longest, source: "legal_maximum" } : null;
}

/** The start date, unless it was only taken from the payments. */
export function statedStart({ start_date, inferred }: Facts): IsoDate | null {
  return inferred.includes("start_date") ? null : (start_date ?? null);
}

/** The names of the missing facts, given whether each is missing. */
export function lacking(flags: Partial<Record<Fact, boolean>>): Fact[] {
  return (Object.keys(flags) as Fact[]).filter((fact) => flags[fact]);
}
