import { sumBy } from "../../base/collections/group.ts";
import { userError } from "../../base/errors/user-error.ts";
import { type Minor, money, parseAmount } from "../../base/money/amount.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Part, Transaction } from "../classification/transaction.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import type { Id } from "./lookup.ts";
import { requireCategory, requireTransaction } from "./lookup.ts";
import { storeDecision } from "./store.ts";

/** A part as the user gives it. Its amount needs no sign; one part may have none, and takes the rest. */
export interface TypedPart {
  category: string;
  amount?: string;
}

/** Splits a transaction between categories, or with null makes it whole again. Gives the row as it is now. */
export async function split(services: Services, id: Id, typed: TypedPart[] | null): Promise<Transaction> {
  await writeLedger(services.db, async () => {
    const view = await services.view();
    const transaction = requireTransaction(view, id);
    const parts = typed && partsOf(view, transaction, typed);
    return { statements: storeDecision(services.db, transaction.id, { parts }), result: null };
  });
  return requireTransaction(await services.view(), id);
}

function partsOf(view: HouseholdView, transaction: Transaction, typed: TypedPart[]): Part[] {
  if (typed.length < 2) throw userError("bad_split.one_part");
  const sizes = typed.map(({ amount }) => (amount === undefined ? null : sizeOf(amount, transaction)));
  const open = sizes.filter((size) => size === null).length;
  if (open > 1) throw userError("bad_split.two_rests");

  const whole = Math.abs(transaction.amountMinor);
  const rest = whole - sumBy(sizes, (size) => size ?? 0);
  const { id, currency } = transaction;
  const sums = { id, sum: money(whole - rest, currency), whole: money(whole, currency) };
  if (open === 1 && rest <= 0) throw userError("bad_split.no_rest", sums);
  if (open === 0 && rest !== 0) throw userError("bad_split.sum", sums);

  return typed.map(({ category }, index) => ({
    amountMinor: Math.sign(transaction.amountMinor) * (sizes[index] ?? rest),
    category: requireCategory(view, category),
  }));
}

function sizeOf(text: string, { amountMinor, currency }: Transaction): Minor {
  const minor = parseAmount(text, currency);
  if (minor === 0) throw userError("bad_split.zero");
  if (minor < 0 && amountMinor > 0) throw userError("bad_split.sign", { text });
  return Math.abs(minor);
}
