import { z } from "zod";
import { exampleOf } from "../../analysis/doubts/doubt.ts";
import { doubtsIn, doubtsOf, type Stake, stakesOf } from "../../analysis/doubts/doubts.ts";
import { ANSWERS, type DoubtKind, KINDS } from "../../analysis/doubts/kinds.ts";
import type { Scope } from "../../analysis/scope/scope.ts";
import type { Period } from "../../base/dates/periods.ts";
import { message } from "../../base/messages/message.ts";
import { ACCOUNT_TYPES } from "../../home/database/ledger-tables.ts";
import { countTransactions, type Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { accountName, amount, currencyCode, isoDate, merchantName, transactionRef, wording } from "../fields.ts";

const MOST_BESIDE_A_TOTAL = 5;

const doubtField = z.object({
  id: transactionRef,
  kind: z.enum(Object.keys(KINDS) as DoubtKind[]),
  question: wording,
  currency: currencyCode,
  amount,
  transaction_count: z.int(),
  last: isoDate,
  account: accountName,
  merchant: merchantName.optional(),
  other_account: accountName.optional(),
  other_merchant: merchantName.optional(),
  likelier_type: z.enum(ACCOUNT_TYPES).optional(),
  answers: z.array(z.enum(ANSWERS)),
});

export const doubtList = z
  .array(doubtField)
  .optional()
  .describe("Questions for the household whose answers may move these figures, each by up to its amount");

export type DoubtLine = z.infer<typeof doubtField>;

/** A doubt as every interface shows it. */
export function doubtLine({ doubt, entries, amountMinor, currency }: Stake): DoubtLine {
  const { id, account, merchant } = exampleOf(doubt);
  return {
    id,
    kind: doubt.kind,
    question: message(`doubt.${doubt.kind}`),
    answers: KINDS[doubt.kind],
    currency,
    amount: amountMinor,
    transaction_count: countTransactions(entries),
    last: exampleOf({ ...doubt, entries }).date,
    account: account.name,
    merchant: doubt.likelierType ? undefined : merchant.name,
    other_account: doubt.otherLeg?.account.name,
    other_merchant: doubt.otherLeg?.merchant.name,
    likelier_type: doubt.likelierType,
  };
}

/** What a person is shown beside a doubt's question: where its money moved, and the words of each answer. */
export function wordsAround({ account, other_account: other, other_merchant: merchant, answers }: DoubtLine) {
  return {
    where: other && merchant !== undefined ? message("doubt.route", { account, merchant, other }) : account,
    choices: answers.map((answer) => ({ answer, label: message(`doubt.answer.${answer}`) })),
  };
}

/** The largest doubts beside the totals of a scope and a period, if there is any. */
export function doubtsBeside(view: HouseholdView, scope: Scope, period: Partial<Period>) {
  return linesOf(doubtsIn(view, scope, period));
}

/** The doubts that bear on balances: those about the kind of an account. */
export function doubtsOnBalances(view: HouseholdView, scope: Scope) {
  return linesOf(doubtsIn(view, scope).filter(({ doubt }) => doubt.likelierType));
}

/** The doubts about some entries. Each amount counts only these entries, and not the doubt's others. */
export function doubtsAmong(view: HouseholdView, entries: readonly Entry[]) {
  if (doubtsOf(view).length === 0) return undefined;
  const found = new Set(entries.map(({ transaction }) => transaction));
  return linesOf(stakesOf(view, (row) => found.has(row)));
}

function linesOf(stakes: Stake[]) {
  return stakes.length > 0 ? stakes.slice(0, MOST_BESIDE_A_TOTAL).map(doubtLine) : undefined;
}
