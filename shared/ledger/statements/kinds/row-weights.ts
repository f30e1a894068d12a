import { groupBy } from "../../../base/collections/group.ts";
import type { KindWeights } from "../../../base/money/statement.ts";
import { CARD_PAYMENT, INTEREST } from "../table/row-words.ts";
import { phraseOf } from "../table/vocabulary.ts";
import { settlementsIn } from "./cycles.ts";
import { isMonthly, isRound, levelSeries, type Move, type Shape, stepOf, totalOf } from "./shape.ts";
import { tellsOfTrade } from "./told-trades.ts";
import { weigh } from "./weights.ts";
import { BANK_DEBIT, PAY } from "./words.ts";

/** The evidence for each kind in an account's rows. Checking stays at zero, and the others start below it. */
export function weighRows(shape: Shape): KindWeights {
  // A file's name alone does not outweigh a life of shopping and bills.
  const isEveryday = shape.outs.length >= 10;
  return {
    // A wallet's funding would otherwise pass for a card's payments, one for each purchase.
    credit: -2 - weighFunding(shape) + weighPurchases(shape) + weighCardCredits(shape) + weighCardDetails(shape),
    savings: -2 + weighSavings(shape),
    loan: -3 + weighLoan(shape),
    wallet: -2 + weighFunding(shape) + weigh([isEveryday && hasLevelPay(shape), -3]),
    investment: isBroker(shape) ? 8 : -2 + weigh([isEveryday, -5]),
  };
}

// A wallet or a bank account may pay for a fund now and then, and a shop may count its goods in units.
function isBroker({ moves, outs }: Shape): boolean {
  return (
    shareOf(moves, ({ row }) => row.security) >= 0.2 || shareOf(outs, ({ row }) => tellsOfTrade(row.description)) >= 0.5
  );
}

const shareOf = (moves: Move[], holds: (move: Move) => unknown) => moves.filter(holds).length / (moves.length || 1);

const says = (words: RegExp) => (move: Move) =>
  words.test(move.phrase) || words.test(phraseOf(move.row.bankType ?? ""));

/** A card pays for many small things. Rent, cash and transfers, which are round or level and large, leave a bank. */
function weighPurchases({ outs, credits, days }: Shape): number {
  const spent = totalOf(outs);
  const isMany = new Set(outs.map(({ size }) => size)).size >= 6;
  const round = totalOf(outs.filter(({ size }) => isRound(size)));
  const standing = totalOf(levelSeries(outs).filter(isMonthly).flat());
  const largest = Math.max(0, ...outs.map(({ size }) => size));
  return weigh(
    [isMany, 1.5],
    [isMany && round < spent * 0.1, 1],
    [round > spent * 0.25, -2.5],
    [standing > spent * 0.4, -2.5],
    [largest > spent * 0.45, -1],
    [isMany && credits.length === 0 && days >= 14, 1.5],
    [isMany && credits.length === 0 && days > 45, 2],
  );
}

/** What comes in on a card follows what was spent. Pay keeps its own size and rhythm. */
function weighCardCredits(shape: Shape): number {
  const { outs, credits, days, moves } = shape;
  const settlements = settlementsIn(shape);
  const settling = new Set(settlements.map(({ credit }) => credit));
  const cycles = settlements.filter(({ rows }) => rows >= 3).length;
  // Cash back and interest are too small to be a payment or pay.
  const largest = Math.max(0, ...credits.map(({ size }) => size));
  const large = credits.filter(({ size }) => size * 10 >= largest);
  const others = large.filter((credit) => !settling.has(credit));
  const odd = others.filter(({ size }) => !isRound(size));
  const payers = [...groupBy(others, ({ party }) => party).values()];
  // A payment in a file's first two months may be for purchases from before its start.
  const unexplained = odd.filter(({ day }) => day - (moves[0]?.day ?? 0) > 60).length;
  const isFollowing = followsBills(large, outs);
  return weigh(
    // Among many credits, one can equal a run of purchases by chance.
    [cycles * 4 >= large.length, Math.min(cycles * 4, 10)],
    [settlements.length * 2 >= large.length, Math.min((settlements.length - cycles) * 2, 6)],
    [levelSeries(odd).length > 0, -4],
    [payers.some(isSteady), -1.5],
    [payers.length >= 3, -1.5],
    // Purchases near a cycle's end may be billed in the next, so a card's payments need not add up to the cent.
    [settlements.length === 0 && !isFollowing, -Math.min(unexplained, 2)],
    [settlements.length === 0 && isFollowing, 1],
    // A spending account is topped up with the same round sum, where a card's payment follows its bill.
    [large.length > 0 && !isFollowing && large.every(({ size }) => isRound(size)), -1],
    [totalOf(credits) > totalOf(outs) * (days > 45 ? 1.7 : 2.5), -2],
  );
}

function followsBills(payments: Move[], outs: Move[]): boolean {
  const [paid, spent] = [totalOf(payments), totalOf(outs)];
  const varies = new Set(payments.map(({ size }) => size)).size * 2 > payments.length;
  return varies && isMonthly(payments) && Math.abs(paid - spent) < spent * 0.4;
}

function isSteady(moves: Move[]): boolean {
  const sizes = moves.map(({ size }) => size).filter((size) => !isRound(size));
  if (sizes.length < 2) return false;
  return Math.max(...sizes) <= Math.min(...sizes) * 1.06 || [7, 14, 15].includes(Math.round(stepOf(moves)));
}

function weighCardDetails(shape: Shape): number {
  const { moves, outs, credits } = shape;
  const bankDebits = outs.filter(says(BANK_DEBIT)).length;
  return weigh(
    [shareOf(outs, ({ row }) => row.bankType === "Sale") > 0.8, 2],
    [shareOf(outs, ({ row }) => row.mcc) > 0.8, 2],
    [shareOf(moves, ({ row }) => row.counterpartyAccount) > 0.15, -4],
    [credits.some(says(CARD_PAYMENT)), 3.5],
    [credits.some(says(PAY)), -3.5],
    [bankDebits * 20 > outs.length, bankDebits > 1 ? -3 : -1.5],
  );
}

/** Savings have few rows: round transfers, mostly inward, and a little interest. */
function weighSavings({ moves, outs, credits, days }: Shape): number {
  const interest = interestIn(moves, credits);
  const interestDays = new Set(interest.map(({ day }) => day));
  // Tax on the interest is taken on the same day.
  const rest = moves.filter(({ day, size }) => isRound(size) || !interestDays.has(day));
  const oddOuts = rest.filter(({ isIn, size }) => !isIn && !isRound(size));
  const isQuiet = rest.length <= 3 + days / 5;
  const isTransfers = isQuiet && (rest.length === 0 || shareOf(rest, ({ size }) => isRound(size)) >= 0.7);
  const isFilling = days >= 20 && credits.length >= 2 && credits.length > outs.length * 1.5;
  return weigh(
    [isTransfers && (isFilling || interest.length > 0), 3],
    [isQuiet && interest.length >= 2, 2.5],
    [isQuiet && credits.some(says(INTEREST)), 1.5],
    [oddOuts.length > 2 + days / 30, -4],
    [levelSeries(outs).length > 1, -2],
    [outs.length > 3 && outs.length > rest.length * 0.5, -3],
    [new Set(rest.map(({ party }) => party)).size > 4 + days / 30, -2],
    [credits.some(says(PAY)), -3],
  );
}

/** Small odd credits, a month or more apart. One alone counts only at the turn of a month, or if it says so. */
function interestIn(moves: Move[], credits: Move[]): Move[] {
  const largest = Math.max(0, ...moves.map(({ size }) => size));
  const small = credits.filter(({ size }) => size % 100 !== 0 && (size * 4 < largest || size < 5000));
  const isLone = (move: Move) => /-(?:01|2[89]|3.)$/.test(move.row.date) || says(INTEREST)(move);
  return [...groupBy(small, ({ party }) => party).values()]
    .filter((own) => (own.length > 1 ? stepOf(own) >= 25 : own.some(isLone)))
    .flat();
}

/** A loan has level repayments, and beside them little but its interest. */
function weighLoan({ moves, outs }: Shape): number {
  const ins = moves.filter(({ isIn }) => isIn);
  const repayments = levelSeries(ins).filter(isMonthly).flat();
  if (repayments.length < ins.length * 0.7 || repayments.length === 0) return -2;
  const size = repayments[0]?.size ?? 0;
  const charges = outs.filter((out) => out.size < size);
  const isAlone = outs.length - charges.length <= 1 && charges.length <= repayments.length + 1;
  const sizes = charges.map((charge) => charge.size);
  const isInterest = isMonthly(charges) && new Set(sizes).size > 1 && Math.max(...sizes) < Math.min(...sizes) * 1.3;
  return weigh(
    [!isAlone, -4],
    [isAlone, isRound(size) ? 1 : 2.5],
    [isAlone && isInterest, 3],
    [ins.some(says(PAY)), -4],
  );
}

const hasLevelPay = ({ credits }: Shape) => levelSeries(credits.filter(({ size }) => !isRound(size))).length > 0;

/** A wallet draws each purchase's amount from a bank on the same day. */
function weighFunding({ moves, outs }: Shape): number {
  const drawn = new Set(moves.filter(({ isIn }) => isIn).map(({ day, size }) => `${day} ${size}`));
  const funded = outs.filter(({ day, size }) => !isRound(size) && drawn.has(`${day} ${size}`)).length;
  return weigh([funded >= 3 && funded * 2 >= outs.length, 10]);
}
