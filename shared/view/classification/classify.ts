import { INTERNAL, INVESTMENT, UNCATEGORIZED } from "../../base/categories/tree.ts";
import { compareText } from "../../base/collections/group.ts";
import type { Memory } from "../../home/memory/memory.ts";
import type { Rates } from "../../ledger/rates/rates.ts";
import { purposeOf } from "../../ledger/store/accounts.ts";
import type { Account, Ledger, LedgerRow } from "../../ledger/store/ledger.ts";
import type { Recogniser } from "../merchants/recognise.ts";
import type { Recognition } from "../merchants/recognition.ts";
import { feeOf } from "../transfers/loose-pairs.ts";
import { createHolderFinder, createMentionFinder } from "../transfers/mentions.ts";
import { reconcile, type Transfers } from "../transfers/reconcile.ts";
import { createWordings, type Wordings } from "../transfers/wordings.ts";
import { buildChain, type Chain } from "./chain.ts";
import { type Matcher, matcherOf } from "./matching/annotations.ts";
import { fitParts } from "./parts.ts";
import { markPassedOnPay } from "./passed-on-pay.ts";
import type { Decision, Facts } from "./step.ts";
import { annotate, annotations } from "./steps/annotations.ts";
import { UNTIL_ROWS_ARRIVE } from "./steps/own-decision.ts";
import type { Transaction } from "./transaction.ts";

/** The ledger's rows as transactions, with the transfers among them and the reasons for their categories. */
export interface Classification {
  /** Oldest first, pending ones included. */
  transactions: readonly Transaction[];
  transfers: Transfers<Transaction>;
  wordings: Wordings<Transaction>;
  /** Every step's opinion of a transaction, from the chain that classified it. */
  explain: Chain["explain"];
  /** The memory's annotations, in order, as the chain tried them. */
  annotationMatchers: readonly Matcher[];
}

const MAY_BE_TRANSFER = [INTERNAL, INVESTMENT, ...UNTIL_ROWS_ARRIVE];
const NO_TAGS: readonly string[] = [];

/** Gives each row of the ledger its merchant, its other leg and its category. */
export function classify(ledger: Ledger, memory: Memory, recognise: Recogniser, rates: Rates): Classification {
  const transactions = recogniseRows(ledger, recognise);
  const decisions = attachDecisions(transactions, ledger.decisions);
  const wordings = createWordings(transactions);
  const transfers = followMoney({ ledger, memory, transactions, decisions }, wordings, rates);
  const { decide, below, explain } = buildChain({ ledger, memory, transactions, decisions, transfers, wordings });
  const annotationMatchers = memory.annotations.map((annotation) => matcherOf(annotation, below(annotations)));

  const settle = (transaction: Transaction) => {
    annotate(transaction, annotationMatchers);
    const verdict = decide(transaction);
    transaction.verdict = verdict;
    transaction.category = verdict && verdict.category !== UNCATEGORIZED ? verdict.category : null;
  };
  for (const transaction of transactions) if (transaction.amountMinor <= 0) settle(transaction);
  for (const transaction of transactions) if (transaction.amountMinor > 0) settle(transaction);
  for (const account of ledger.accounts)
    if (purposeOf(account) === "savings") markPassedOnPay(wordings.rowsOn(account));
  return { transactions, transfers, wordings, explain, annotationMatchers };
}

function recogniseRows(ledger: Ledger, recognise: Recogniser): Transaction[] {
  const accounts = new Map(ledger.accounts.map((account) => [account.id, account]));
  return ledger.rows
    .toSorted((a, b) => compareText(a.date, b.date) || a.id - b.id)
    .map((row) => unclassified(row, accounts.get(row.accountId) as Account, recognise(row)));
}

// Field by field: a spread here takes V8 five times as long, and gives a larger object.
function unclassified(row: LedgerRow, account: Account, recognition: Recognition): Transaction {
  return {
    id: row.id,
    accountId: row.accountId,
    date: row.date,
    otherDate: row.otherDate,
    amountMinor: row.amountMinor,
    currency: row.currency,
    description: row.description,
    counterparty: row.counterparty,
    counterpartyAccount: row.counterpartyAccount,
    reference: row.reference,
    mcc: row.mcc,
    bankCategory: row.bankCategory,
    bankType: row.bankType,
    spender: row.spender,
    security: row.security,
    pending: row.pending,
    account,
    merchant: recognition.merchant,
    operation: recognition.operation,
    suggestions: recognition.suggestions,
    category: null,
    verdict: null,
    parts: null,
    tags: NO_TAGS,
    note: null,
    annotation: null,
    event: null,
    transferWith: null,
    feeMinor: 0,
    isPayPassedOn: false,
    otherAccount: null,
  };
}

function attachDecisions(transactions: Transaction[], stored: Decision[]): Map<Transaction, Decision> {
  const byId = new Map(stored.map((decision) => [decision.transactionId, decision]));
  const decisions = new Map<Transaction, Decision>();
  for (const transaction of transactions) {
    const decision = byId.get(transaction.id);
    if (!decision) continue;
    decisions.set(transaction, decision);
    transaction.parts = decision.parts && fitParts(decision.parts, transaction.amountMinor);
    transaction.tags = decision.tags ?? NO_TAGS;
    transaction.note = decision.note;
  }
  return decisions;
}

function followMoney(facts: Omit<Facts, "transfers" | "wordings">, wordings: Wordings<Transaction>, rates: Rates) {
  const { ledger, memory, transactions, decisions } = facts;
  const members = memory.household?.members ?? [];
  const [mentionOf, isWithHolder] = [createMentionFinder(members), createHolderFinder(ledger.accounts, members)];
  // A row that the user filed as something else is no leg, and must not take a credit out of the totals with it.
  const open = transactions.filter((row) => !rulesOutTransfer(decisions.get(row)));
  const transfers = reconcile(open, { ledger, rates, wordings, mentionOf, isWithHolder });
  for (const { debit, credit, evidence } of transfers.links) {
    if (evidence === "less_fee") debit.feeMinor = feeOf({ debit, credit });
    [debit.transferWith, debit.otherAccount] = [credit, credit.account];
    [credit.transferWith, credit.otherAccount] = [debit, debit.account];
  }
  for (const [row, { account }] of transfers.moves) row.otherAccount = account;
  return transfers;
}

/** Whether the user has split a row, or given it a category that no transfer has. */
export function rulesOutTransfer(decision: Decision | undefined): boolean {
  if (!decision) return false;
  return decision.parts !== null || (decision.category !== null && !MAY_BE_TRANSFER.includes(decision.category));
}
