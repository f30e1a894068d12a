import { PACE } from "../../../base/dates/cadence.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { isInsurance, type Kind, kindOf } from "./kinds.ts";
import { after, months, nextInCycle } from "./span.ts";
import type { Fact } from "./wording.ts";

/** Facts as people state them, with amounts in major units. */
export interface Stated {
  kind?: Kind | null;
  start_date?: IsoDate | null;
  renewal?: IsoDate | null;
  commitment_end?: IsoDate | null;
  notice_period_days?: number | null;
  monthly_amount?: number | null;
  exit_fee?: number | null;
  subsidised_device?: boolean | null;
  sold_at_distance?: boolean | null;
  employer_plan?: boolean | null;
  /** A date, or `never`. */
  reminder_sent?: string | null;
}

/** What is asked about: a contract's file, its payments, facts that overrule both, or any mix of them. */
export interface Subject {
  contract?: Contract | null;
  series?: Series | null;
  stated?: Stated;
  country?: string;
}

/** All that is known of a contract on a day. */
export interface Facts extends Omit<Stated, "monthly_amount" | "exit_fee"> {
  today: IsoDate;
  country: string | null;
  /** The months between two renewals. */
  renewsEvery: number | null;
  /** Not rounded, so that a yearly price loses nothing. */
  monthlyMinor: number | null;
  exitFeeMinor: Minor | null;
  inferred: Fact[];
}

/** The series that pays a contract: the largest that goes on, else one that has ended. */
export function seriesPaying(view: HouseholdView, contract: Contract): Series | null {
  const own = recurringOf(view).filter((series) => series.direction === "out" && series.contract?.id === contract.id);
  return own.find(({ status }) => status !== "ended") ?? own[0] ?? null;
}

/** Joins what is stated, what the file says and what the payments show, in that order of trust. */
export function factsOf(subject: Subject, context: Pick<Facts, "today" | "country"> & { currency: Currency | null }) {
  const { contract = null, series = null, stated = {} } = subject;
  const { today, country, currency } = context;
  const said = { ...(contract && recordedIn(contract)), ...withoutBlanks(stated) };
  const { kind, inferred: isKindInferred } = stated.kind
    ? { kind: stated.kind, inferred: false }
    : kindOf(contract, series);
  const start_date = said.start_date ?? series?.payments[0]?.date;
  const renewsEvery = isInsurance(kind) ? 12 : cycleOf(said.renewal, billingMonths(contract, series), today);
  const anchor = said.renewal ?? impliedRenewal(said, renewsEvery, series);
  const renewal = anchor && renewsEvery ? nextInCycle(anchor, renewsEvery, today) : anchor;
  const minor = (major?: number | null) => (major != null && currency ? fromMajor(major, currency) : null);
  const inferred = {
    kind: isKindInferred,
    start_date: start_date && !said.start_date,
    renewal: renewal && renewal !== said.renewal,
  };
  return {
    ...said,
    today,
    country,
    kind,
    start_date,
    renewal: renewal && renewal >= today ? renewal : null,
    renewsEvery,
    monthlyMinor: minor(stated.monthly_amount) ?? monthlyOf(minor(contract?.billing?.amount), contract, series),
    exitFeeMinor: minor(said.exit_fee),
    inferred: (Object.keys(inferred) as (keyof typeof inferred)[]).filter((fact) => inferred[fact]),
  } satisfies Facts;
}

function recordedIn({ start_date, renewal, commitment_end, notice_period_days, cancellation }: Contract): Stated {
  const { exit_fee, subsidised_device, sold_at_distance, employer_plan, reminder_sent } = cancellation ?? {};
  const dates = { start_date, renewal, commitment_end, notice_period_days, reminder_sent };
  return { ...dates, exit_fee, subsidised_device, sold_at_distance, employer_plan };
}

function withoutBlanks(stated: Stated): Stated {
  return Object.fromEntries(Object.entries(stated).filter(([, value]) => value != null));
}

function billingMonths(contract: Contract | null, series: Series | null): number | null {
  const cadence = contract?.billing?.period ?? series?.cadence;
  return cadence ? (PACE[cadence].months ?? null) : null;
}

// A renewal that lies further off than the next bill belongs to a longer term, whose length nothing tells.
function cycleOf(renewal: IsoDate | null | undefined, billedEvery: number | null, today: IsoDate): number | null {
  if (billedEvery === null || billedEvery === 12) return billedEvery;
  return renewal && renewal > after(today, months(billedEvery)) ? null : billedEvery;
}

// The first of many monthly payments says nothing of an anniversary. A yearly payment does.
function impliedRenewal(said: Stated, renewsEvery: number | null, series: Series | null): IsoDate | null {
  if (renewsEvery !== 12) return null;
  if (said.start_date) return after(said.start_date, months(12));
  return series?.cadence === "yearly" ? series.nextDate : null;
}

function monthlyOf(billed: Minor | null, contract: Contract | null, series: Series | null): number | null {
  const every = billingMonths(contract, series);
  if (billed !== null && every !== null) return billed / every;
  return series && Math.abs(series.yearlyMinor) / 12;
}
