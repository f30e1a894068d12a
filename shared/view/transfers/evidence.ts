import { groupOf, REFUND } from "../../base/categories/tree.ts";
import { sumBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import { wordsOf } from "../../base/text/words.ts";
import { purposeOf } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { readAsOneExchange } from "./exchanges.ts";
import { isWordedAsMove, isWordedAsOwnMove, type Leg, type Pair, signOfTrade, sureSuggestion } from "./leg.ts";
import type { Mention } from "./mentions.ts";
import type { Recurrence } from "./routes.ts";
import { fundsPurchase, isWallet, isWalletsOwn } from "./wallets.ts";
import type { Wordings } from "./wordings.ts";

/** Two rows that may be one transfer, with the evidence that the rest of the ledger gives about them. */
export interface Meeting extends Pair {
  /** How the debit points to the credit's account, and how the credit points back. */
  mentions: [Mention | null, Mention | null];
  recurrence: Recurrence | undefined;
  /** The user linked another pair that is worded like this one. */
  isLikeLinked: boolean;
  /** Some route recurs between the two accounts, in either direction. */
  areAccountsTied: boolean;
  /** Some route recurs into the credit's account. */
  hasUsualPayer: boolean;
  wordings: Wordings;
}

/** The weight from which a pair is linked without asking. Under 0, it is not even a doubt. */
export const STRONG = 3;

const NEVER_A_LEG = new Set<Leg["operation"]>(["bank_fee", "interest", "cheque"]);
const RECURRENCE = { twice: 5, often: 7, in_step: 10 };

/** What speaks for one transfer, and how much. The weights add up, and the heaviest is given as the reason. */
const FOR = {
  like_linked: ({ isLikeLinked }) => (isLikeLinked ? 20 : 0),
  account_number: ({ mentions }) => (mentions.includes("number") ? 14 : mentions.includes("last_digits") ? 6 : 0),
  shared_reference: (pair) => (shareReference(pair) ? 8 : 0),
  exchange: (pair) => (readAsOneExchange(pair) ? 8 : 0),
  wallet_move: weighWallet,
  recurring: ({ recurrence }) => (recurrence ? RECURRENCE[recurrence] : 0),
  account_name: ({ mentions }) => (mentions.includes("name") ? 4 : mentions.includes("bank") ? 2 : 0),
  loan_payment: ({ credit }) => (credit.account.type === "loan" ? 4 : 0),
  cash_movement: (pair) => (isAtMachine(pair) ? 4 : 0),
  card_payment: (pair) => (isWordedAsCardPayment(pair) ? 3 : 0),
  card_credit: (pair) => (!isWordedAsCardPayment(pair) && mayPayCard(pair) ? 3 : 0),
  holder_name: ({ mentions }) =>
    sumBy(mentions, (mention) => (mention === "holder" ? 3 : Number(mention === "part_of_holder"))),
  own_wording: ({ debit, credit }) => weighWording(debit) + weighWording(credit),
  // Little but the household's own money enters or leaves a savings account.
  savings_move: (pair) => (touches(pair, isPutAside) ? (isTelling(pair) ? 3 : 1) : 0),
  same_words: (pair) => (shareWords(pair) ? 2 + weighInstant(pair) : 0),
  usual_accounts: (pair) => (pair.areAccountsTied && isTelling(pair) && !touches(pair, hasOwnRule) ? 3 : 0),
} satisfies Record<string, (meeting: Meeting) => number>;

export type PairEvidence = keyof typeof FOR | "less_fee";

/** Evidence that lies in how the money moves. The user's "no" to one such pair holds for all that are worded like it. */
export const FROM_SHAPE: readonly PairEvidence[] = [
  "recurring",
  "savings_move",
  "same_words",
  "usual_accounts",
  "less_fee",
];

/** Whether a row can be a leg at all. */
export function couldBeLeg({ operation, security }: Leg): boolean {
  return security === null && !NEVER_A_LEG.has(operation);
}

/** The weight of the evidence that two rows are one transfer, less that against it, and the heaviest reason. */
export function weigh(meeting: Meeting): { weight: number; evidence: PairEvidence } {
  let [weight, heaviest, evidence] = [Number(isOdd(meeting)) - against(meeting), 0, "same_words" as PairEvidence];
  for (const name of Object.keys(FOR) as (keyof typeof FOR)[]) {
    const part = FOR[name](meeting);
    weight += part;
    if (part > heaviest) [heaviest, evidence] = [part, name];
  }
  return { weight, evidence };
}

/** Whether a pair may be a payment between checking accounts: no shop, pay or refund shows, only a word or a name. */
export function mayBeBetweenPeople({ debit, credit }: Pair): boolean {
  const isPlain = (leg: Leg) => leg.account.type === "checking" && weighTrade(leg, "holder") <= 2;
  return !isPurchase(debit) && debit.operation !== "direct_debit" && [debit, credit].every(isPlain);
}

/** Whether a pair's amount is large or uneven enough that two rows seldom share it by chance. */
export function isTelling(pair: Pair): boolean {
  return isOdd(pair) || -pair.debit.amountMinor >= scaledThreshold(50, pair.debit.currency);
}

/** Whether a card's credit pays back a purchase there. The bank may call it a transfer all the same. */
export function isRefundOnCard(credit: Leg, wordings: Wordings): boolean {
  if (credit.account.type !== "credit" || isWordedAsOwnMove(credit)) return false;
  const purchase = wordings.refundedBy(credit);
  return purchase !== undefined && !isWordedAsMove(purchase);
}

function against(meeting: Meeting): number {
  const { debit, credit, mentions, wordings } = meeting;
  if (isAtMachine(meeting)) return touches(meeting, ({ type }) => type === "cash") ? 0 : Number.POSITIVE_INFINITY;
  const weighSide = (leg: Leg, mention: Mention | null) => (isWalletsOwn(leg, wordings) ? 0 : weighTrade(leg, mention));
  const isRefund = isRefundOnCard(credit, wordings);
  return (
    weighSide(debit, mentions[0]) +
    weighSide(credit, mentions[1]) +
    (isRefund && meeting.recurrence !== "in_step" ? 9 : 0) +
    (isPurchase(debit) ? 3 : 0) +
    (credit.operation === "purchase" ? 5 : 0) +
    (isUnlikelyOrder(meeting) ? 2 : 0)
  );
}

// A partner's transfer to the joint account may say "rent", so a word weighs less than a brand.
function weighTrade(leg: Leg, mention: Mention | null): number {
  const stranger = leg.merchant.kind === "person" && mention === null ? 2 : 0;
  const sign = signOfTrade(leg);
  if (!sign) return stranger;
  if (sign.category === "income.salary") return 11;
  const isFirm = leg.merchant.kind === "brand" || leg.merchant.kind === "business";
  return stranger + (isFirm || sign.category === REFUND || sign.source === "merchant_code" ? 5 : 2);
}

/** Whether a debit buys something. Topping up an account at a bank or a broker by card is only worded so. */
export function isPurchase(debit: Leg): boolean {
  const isByCard = debit.operation === "purchase" || (debit.account.type === "credit" && !isWordedAsMove(debit));
  return isByCard && !namesBank(debit);
}

// Only a card, a lender, a wallet or a savings plan collects its money, and may book it before the bank does.
function isUnlikelyOrder({ debit, credit }: Pair): boolean {
  if (credit.account.type !== "checking") return false;
  return debit.operation === "direct_debit" || daysBetween(debit.date, credit.date) < -1;
}

function weighWording(leg: Leg): number {
  return isWordedAsOwnMove(leg) || namesBank(leg) ? 2 : Number(isWordedAsMove(leg));
}

function namesBank(leg: Leg): boolean {
  const sign = sureSuggestion(leg);
  return sign?.source === "brand" && (groupOf(sign.category) === "transfer" || sign.category === "debt.credit_card");
}

function isWordedAsCardPayment({ debit, credit }: Pair): boolean {
  return credit.account.type === "credit" && (isWordedAsMove(credit) || debit.operation === "card_payment");
}

// A card that is always paid one way gets few other payments, so another credit needs a word to show that it is one.
function mayPayCard(meeting: Meeting): boolean {
  const { credit, recurrence, hasUsualPayer } = meeting;
  return credit.account.type === "credit" && (recurrence !== undefined || (!hasUsualPayer && isTelling(meeting)));
}

// A wallet that is empty draws the price of each purchase from the bank, whose row then names the shop.
function weighWallet(meeting: Meeting): number {
  const { debit, credit, wordings } = meeting;
  const inWallet = [credit, debit].find(({ account }) => isWallet(account));
  if (!inWallet || inWallet.merchant.kind === "person") return 0;
  if (fundsPurchase(inWallet, wordings)) return 10;
  if (isWalletsOwn(inWallet, wordings)) return 4;
  return isTelling(meeting) ? 3 : 1;
}

function touches({ debit, credit }: Pair, holds: (account: Account) => boolean): boolean {
  return holds(debit.account) || holds(credit.account);
}

function isPutAside(account: Account): boolean {
  return purposeOf(account) === "savings" || account.type === "investment";
}

function hasOwnRule(account: Account): boolean {
  return account.type !== "checking" || isPutAside(account);
}

// A "withdrawal" from savings or a wallet goes to the bank, and so may one that has no other word.
function isAtMachine({ debit, credit }: Pair): boolean {
  const isCash = (leg: Leg) => leg.operation === "atm" && !isWallet(leg.account) && !isPutAside(leg.account);
  const isSure = (leg: Leg) => (sureSuggestion(leg)?.confidence ?? 0) > 0.9;
  const withPocket = touches({ debit, credit }, ({ type }) => type === "cash");
  return [debit, credit].some((leg) => isCash(leg) && (withPocket || isSure(leg)));
}

/** Whether a pair's amount is uneven, such as 83.17, and over 2,000 minor units. */
export function isOdd({ debit, credit }: Pair): boolean {
  return debit.currency === credit.currency && credit.amountMinor > 2000 && credit.amountMinor % 50 !== 0;
}

// Partners know each other's accounts under any name. One note on two transfers of one day outweighs that.
function weighInstant(pair: Pair): number {
  const { debit, credit } = pair;
  const isInstant =
    debit.date === credit.date && [debit, credit].every((leg) => isWordedAsMove(leg) && !isWordedAsOwnMove(leg));
  return isInstant && isTelling(pair) && mayBeBetweenPeople(pair) ? 3 : 0;
}

// The sender's name or note stands on both legs. So does a shop's on a purchase and its refund, which are not meant.
function shareWords({ debit, credit, wordings }: Meeting): boolean {
  if (isPurchase(debit) || credit.account.type === "credit" || debit.merchant.kind === "brand") return false;
  if (debit.merchant.unnamed || credit.merchant.unnamed) return false;
  return wordings.namesMerchantOf(debit, credit) || wordings.namesMerchantOf(credit, debit);
}

// Nine digits or more, so that a date written without separators does not pass for one.
function shareReference({ debit, credit }: Pair): boolean {
  const references = wordsOf(debit.description).filter((word) => /^[1-9]\d{8,}$/.test(word));
  return references.length > 0 && wordsOf(credit.description).some((word) => references.includes(word));
}
