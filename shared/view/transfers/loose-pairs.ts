import { addDays, daysBetween } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import { amountFinder } from "./equal-amounts.ts";
import { isOdd, isPurchase, isTelling, type Meeting } from "./evidence.ts";
import { type Leg, MAX_DAYS_APART, type Pair, SLOWEST_PAYMENT_DAYS, signOfTrade } from "./leg.ts";

// The sums are in euros, pounds or dollars.
const FEE = { share: 0.04, most: 50, leastSent: 20 };

/** Pairs that miss the usual rule by a little: they took longer, or less arrived than left. `legs` are oldest first. */
export function findLoosePairs<Row extends Leg>(legs: readonly Row[]): Pair<Row>[] {
  const credits = legs.filter(({ amountMinor }) => amountMinor > 0);
  const debits = legs.filter(({ amountMinor }) => amountMinor < 0);
  return [...slowPairs(debits, credits), ...pairsLessFee(debits, credits)].filter(
    ({ debit, credit }) => debit.account !== credit.account,
  );
}

/** What a transfer lost on its way. In two currencies, that cannot be told from the rate. */
export function feeOf({ debit, credit }: Pair): Minor {
  return debit.currency === credit.currency ? Math.max(0, -debit.amountMinor - credit.amountMinor) : 0;
}

/** Whether a slow pair, or one with a fee, has evidence firm enough to link it. `alike` are the pairs on its route. */
export function isBorneOut(meeting: Meeting, alike: readonly Pair[]): boolean {
  const { credit, mentions, recurrence, isLikeLinked } = meeting;
  if (isLikeLinked || mentions.includes("number") || mentions.includes("last_digits")) return true;
  if (feeOf(meeting) > 0)
    return mentions.includes("name") || mentions.includes("bank") || (!!recurrence && riseAndFallTogether(alike));
  return recurrence === "in_step" || (credit.account.type === "credit" && (!!recurrence || isOdd(meeting)));
}

/** Whether a loose pair that is not borne out is still worth a question. Rent may be a little more than some pay. */
export function isSuggestive({ debit, credit, recurrence }: Meeting): boolean {
  return !!recurrence && recurrence !== "twice" && [debit, credit].some(({ account }) => account.type !== "checking");
}

// A card or a broker may credit a payment at once and collect it a week later, and a bank's bill service is as slow.
function slowPairs<Row extends Leg>(debits: Row[], credits: Row[]): Pair<Row>[] {
  const debitsOf = amountFinder(debits, SLOWEST_PAYMENT_DAYS, SLOWEST_PAYMENT_DAYS);
  return credits
    .flatMap((credit) => debitsOf(-credit.amountMinor, credit).map((debit) => ({ debit, credit })))
    .filter((pair) => Math.abs(daysBetween(pair.debit.date, pair.credit.date)) > MAX_DAYS_APART && isTelling(pair));
}

function pairsLessFee<Row extends Leg>(debits: Row[], credits: Row[]): Pair<Row>[] {
  const mayMove = (leg: Leg) => !["credit", "loan"].includes(leg.account.type) && !signOfTrade(leg);
  const arrived = credits.filter(mayMove);
  const sent = debits.filter((debit) => mayMove(debit) && !isPurchase(debit));
  return arrived.flatMap((credit) => {
    // A payment app credits a top-up before the bank books it.
    const days = { from: addDays(credit.date, -MAX_DAYS_APART), to: addDays(credit.date, 3) };
    const fitting = within(sent, days).filter((debit) => differByFee({ debit, credit }));
    // Among several sums that are all about right, none stands out.
    return fitting.length > 3 ? [] : fitting.map((debit) => ({ debit, credit }));
  });
}

function differByFee(pair: Pair): boolean {
  const [fee, sent, { currency }] = [feeOf(pair), -pair.debit.amountMinor, pair.debit];
  if (fee === 0 || fee > FEE.share * sent) return false;
  return fee <= scaledThreshold(FEE.most, currency) && sent >= scaledThreshold(FEE.leastSent, currency);
}

// Two level sums that are near each other once are so every month. Sums that change by far more than a fee are not.
function riseAndFallTogether(pairs: readonly Pair[]): boolean {
  const sizes = [...new Set(pairs.map(({ credit }) => credit))].map(({ amountMinor }) => amountMinor);
  return sizes.length >= 3 && Math.max(...sizes) > Math.min(...sizes) * (1 + 3 * FEE.share);
}
