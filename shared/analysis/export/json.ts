import type { TypedRate } from "../../ledger/rates/rates.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { hiddenTransactions, isDropped } from "../../view/decisions/remove.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** One JSON object with all that the household has stored or decided, written a record to a line. */
export function* jsonLines(
  view: HouseholdView,
  rates: TypedRate[],
  records: Record<string, readonly unknown[]> = {},
): Generator<string> {
  const { ledger, settings, today } = view;
  const head = { format: "household-coach", version: 1, exportedOn: today, currency: settings.currency };
  yield `{\n${Object.entries(head)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
    .join(",\n")}`;
  yield* list("accounts", view.accounts);
  yield* list("balances", ledger.balances);
  yield* list("importedPeriods", ledger.importedPeriods);
  yield* list("categories", ledger.ownCategories);
  yield* list("labels", labelsOf(view));
  yield* list("modelLabels", ledger.merchantLabels);
  yield* list("decisions", [...ledger.decisions, ...ledger.hidden.decisions]);
  yield* list("transferDecisions", ledger.transferDecisions);
  yield* list("seriesDecisions", ledger.seriesDecisions);
  yield* list("dismissed", [...ledger.dismissed]);
  yield* list("hiddenWords", ledger.words.hidden);
  yield* list("freedWords", ledger.words.freed);
  yield* list("subscriptionOffers", ledger.alternatives);
  yield* list("subscriptionDecisions", ledger.subscriptionDecisions);
  yield* list("rates", rates);
  for (const [name, items] of Object.entries(records)) yield* list(name, items);
  yield* list("memory", Object.entries(view.memory.files), ([file, content]) => ({ file, ...content }));
  yield* list("transactions", view.transactions, recordOf);
  yield* list("removedTransactions", hiddenTransactions(view), (row) => ({
    ...recordOf(row),
    droppedByBank: isDropped(view, row),
  }));
  yield "\n}\n";
}

function* list<Item>(name: string, items: readonly Item[], show = (item: Item): unknown => item): Generator<string> {
  yield `,\n  "${name}": [`;
  for (const [index, item] of items.entries()) yield `${index > 0 ? "," : ""}\n    ${JSON.stringify(show(item))}`;
  yield items.length > 0 ? "\n  ]" : "]";
}

function recordOf(transaction: Transaction) {
  return {
    id: transaction.id,
    date: transaction.date,
    amountMinor: transaction.amountMinor,
    currency: transaction.currency,
    description: transaction.description,
    merchant: transaction.merchant.name,
    category: transaction.category,
    account: transaction.account.name,
    accountId: transaction.accountId,
    pending: transaction.pending,
    parts: transaction.parts,
    tags: transaction.tags,
    note: transaction.note,
    transferWith: transaction.transferWith?.id ?? null,
    otherDate: transaction.otherDate,
    counterparty: transaction.counterparty,
    counterpartyAccount: transaction.counterpartyAccount,
    reference: transaction.reference,
    mcc: transaction.mcc,
    bankCategory: transaction.bankCategory,
    bankType: transaction.bankType,
    spender: transaction.spender,
    security: transaction.security,
  };
}

/** The category that each of the user's corrections gave a merchant, oldest first. */
function labelsOf({ ledger, transactions }: HouseholdView) {
  const lessons = ledger.decisions.filter(({ lesson }) => lesson !== null);
  const teaching = new Set(lessons.map(({ transactionId }) => transactionId));
  const merchants = new Map(
    transactions.filter(({ id }) => teaching.has(id)).map(({ id, merchant }) => [id, merchant]),
  );
  return lessons
    .sort((a, b) => Number(a.lesson) - Number(b.lesson))
    .map(({ transactionId, category }) => ({ merchant: merchants.get(transactionId)?.name, category, transactionId }));
}
