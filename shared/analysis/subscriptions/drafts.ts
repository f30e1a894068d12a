import { compareText } from "../../base/collections/group.ts";
import { minorToDecimal, toMajor } from "../../base/money/amount.ts";
import { wordsOf } from "../../base/text/words.ts";
import { BILLING_PERIODS, type Contract } from "../../home/memory/schemas/contract.ts";
import { isPaymentOf } from "../../view/classification/matching/payments.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { latestOf } from "../recurring/pattern.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";
import { serviceKindOf } from "./groups.ts";

/** The fields that payments may leave unknown. */
export const GAPS = ["billing", "renewal", "commitment_end", "notice_period_days"] as const;

/** A contract as far as its payments tell it. */
export interface ContractDraft {
  /** More than one when nothing tells them apart. */
  series: Series[];
  file: string;
  contract: Contract;
  /** The fields that only the papers can fill. */
  missing: (typeof GAPS)[number][];
}

const NOTE = "Drafted from the payments. start_date is the first payment seen, so the contract may be older.";
const DEFAULT_TOLERANCE_PCT = 3;

/** The draft for a series with no contract. Null if any pattern would also take payments that belong elsewhere. */
export function draftFor(view: HouseholdView, series: Series): ContractDraft | null {
  const pattern = `^${series.merchant.name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`;
  const isNamed = isPaymentOf(pattern);
  const namesakes = recurringOf(view).filter(
    (other) => other === series || ((other.status !== "ended" || other.contract) && other.payments.some(isNamed)),
  );
  const canSeparate = namesakes.every(({ fixed }) => fixed);
  const merged = namesakes.filter((other) => !canSeparate || priceOf(other) === priceOf(series));
  if (merged.some((other) => other.contract || !serviceKindOf(other))) return null;

  const rivals = namesakes.filter((other) => !merged.includes(other));
  const id = freeId(view, series, rivals.length > 0);
  const billing = merged.length === 1 ? billingOf(series) : null;
  const contract = {
    id,
    provider: series.merchant.name,
    kind: serviceKindOf(series),
    merchant_match: pattern,
    ...(rivals.length > 0 && { amount_match: amountMatchOf(series, rivals) }),
    start_date: merged.flatMap(({ payments }) => payments[0]?.date ?? []).sort(compareText)[0],
    ...(billing && { billing }),
    notes: NOTE,
  };
  const missing = GAPS.filter((gap) => gap !== "billing" || !billing);
  return { series: merged, file: `contracts/${id}.yaml`, contract, missing };
}

function priceOf({ payments }: Series): number {
  return -latestOf(payments.filter(({ pending }) => !pending)).amountMinor;
}

function billingOf({ cadence, expectedMinor, currency }: Series): Contract["billing"] {
  const period = BILLING_PERIODS.find((each) => each === cadence);
  return period && { amount: toMajor(-expectedMinor, currency), period };
}

// The tolerance stops halfway to the nearest other price.
function amountMatchOf(series: Series, rivals: Series[]): Contract["amount_match"] {
  const price = priceOf(series);
  const gap = Math.min(...rivals.map((rival) => Math.abs(priceOf(rival) - price)));
  const halfway = Math.floor((gap * 5000) / price) / 100;
  const amount = toMajor(price, series.currency);
  return halfway < DEFAULT_TOLERANCE_PCT ? { amount, tolerance_pct: halfway } : { amount };
}

function freeId({ memory }: HouseholdView, series: Series, needsPrice: boolean): string {
  const price = needsPrice ? minorToDecimal(priceOf(series), series.currency) : "";
  const name = wordsOf(series.merchant.name).filter((word) => /^[a-z0-9]+$/.test(word));
  const id = [name.join("-").slice(0, 40), ...wordsOf(price)].join("-");
  const isTaken = `contracts/${id}.yaml` in memory.files || memory.contracts.some((other) => other.id === id);
  if (name.length === 0) return `contract-${series.id.slice(4)}`;
  return isTaken ? `${id}-${series.id.slice(4)}` : id;
}
