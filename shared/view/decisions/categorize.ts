import type { CategoryId } from "../../base/categories/tree.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import { namesCounterparty } from "../classification/similar.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import type { RowLesson } from "./followers.ts";
import { earlierTeachers, followersOf, handedOn } from "./followers.ts";
import type { Id } from "./lookup.ts";
import { requireCategory, requireTransaction } from "./lookup.ts";
import { decisionOn, storeDecision } from "./store.ts";

/**
 * Gives a transaction a category, in place of any earlier one or split; null takes the user's choice back.
 * Unless `only` is set, it `teaches`: similar rows follow, present and future, also those corrected before.
 * `changed` holds the rows whose category is now another, this one included.
 */
export async function categorize(services: Services, id: Id, categoryText: string | null, { only = false } = {}) {
  const { before, teaches } = await writeLedger(services.db, async () => {
    const view = await services.view();
    const transaction = requireTransaction(view, id);
    const category = categoryText === null ? null : requireCategory(view, categoryText);
    const teaches = category !== null && !only && namesCounterparty(transaction);
    const lesson = teaches ? view.ledger.revision : null;
    const others = teaches ? refiled(view, transaction, category) : released(view, transaction, category === null);
    return {
      statements: [
        ...others.flatMap(({ id, ...change }) => storeDecision(services.db, id, change)),
        ...storeDecision(services.db, transaction.id, { category, lesson, parts: null }),
      ],
      result: { before: view, teaches },
    };
  });
  const after = await services.view();
  return { transaction: requireTransaction(after, id), teaches, changed: changedBetween(before, after) };
}

// The rows that taught before have a category of their own, which would outrank the new lesson. They share it instead.
function refiled(view: HouseholdView, teacher: Transaction, category: CategoryId): RowLesson[] {
  const sharing = earlierTeachers(view, teacher, category);
  // So does a booked row when the teacher is pending, in case the bank drops that one.
  const isSafe = ({ pending, merchant }: Transaction) => !pending && merchant.key === teacher.merchant.key;
  const keeper = ![teacher, ...sharing].some(isSafe) && followersOf(view, teacher).findLast(isSafe);
  return [...sharing, ...(keeper ? [keeper] : [])].map(({ id }) => ({ id, category, lesson: view.ledger.revision }));
}

/** The changes to other rows when a row stops teaching: a lesson taken back ends, and any other moves to one of them. */
function released(view: HouseholdView, row: Transaction, isTakenBack: boolean): RowLesson[] {
  const { lesson = null } = decisionOn(view, row.id) ?? {};
  if (lesson === null) return [];
  if (isTakenBack) {
    const sharing = view.ledger.decisions.filter((decision) => decision.lesson === lesson);
    return sharing.map(({ transactionId }) => ({ id: transactionId, category: null, lesson: null }));
  }
  return handedOn(view, [row]);
}

function changedBetween(before: HouseholdView, after: HouseholdView): Transaction[] {
  const earlier = new Map(before.transactions.map((transaction) => [transaction.id, transaction]));
  return after.transactions.filter(({ id, category, parts }) => {
    const was = earlier.get(id);
    return was !== undefined && (was.category !== category || (was.parts === null) !== (parts === null));
  });
}
