import { sumBy } from "../../base/collections/group.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { formatMinor, type Minor, parseAmount } from "../../base/money/amount.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Part, Transaction } from "../classification/transaction.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import { requireCategory, requireTransaction } from "./lookup.ts";
import { storeDecision } from "./store.ts";

/** A part as the user gives it. Its amount needs no sign; one part may have none, and takes the rest. */
export interface TypedPart {
  category: string;
  amount?: string;
}

/** Splits a transaction between categories, or with null makes it whole again. Gives the row as it is now. */
export async function split(services: Services, id: number | string, typed: TypedPart[] | null): Promise<Transaction> {
  await writeLedger(services.db, async () => {
    const view = await services.view();
    const transaction = requireTransaction(view, id);
    const parts = typed && partsOf(view, transaction, typed);
    return { statements: storeDecision(services.db, transaction.id, { parts }), result: null };
  });
  return requireTransaction(await services.view(), id);
}

function partsOf(view: HouseholdView, transaction: Transaction, typed: TypedPart[]): Part[] {
  if (typed.length < 2) refuse("A split needs two parts or more. For one category, use `coach categorize`.");
  const sizes = typed.map(({ amount }) => (amount === undefined ? null : sizeOf(amount, transaction)));
  const open = sizes.filter((size) => size === null).length;
  if (open > 1) refuse("Only one part can take the rest. Give the others an amount, as in food.groceries=12.50.");

  const whole = Math.abs(transaction.amountMinor);
  const rest = whole - sumBy(sizes, (size) => size ?? 0);
  const shown = (minor: Minor) => formatMinor(minor, transaction.currency);
  const sums = `The amounts add up to ${shown(whole - rest)}, and transaction ${transaction.id} is ${shown(whole)}`;
  if (open === 1 && rest <= 0) refuse(`${sums}, which leaves nothing for the rest. Lower an amount.`);
  if (open === 0 && rest !== 0) refuse(`${sums}. Mend an amount, or leave one out to give that part the rest.`);

  return typed.map(({ category }, index) => ({
    amountMinor: Math.sign(transaction.amountMinor) * (sizes[index] ?? rest),
    category: requireCategory(view, category),
  }));
}

function sizeOf(text: string, { amountMinor, currency }: Transaction): Minor {
  const minor = parseAmount(text, currency);
  if (minor === 0) refuse("A part cannot be zero. Leave it out.");
  if (minor < 0 && amountMinor > 0) refuse(`"${text}" is money out, and the transaction is money in. Drop the sign.`);
  return Math.abs(minor);
}

function refuse(message: string): never {
  throw new UserError("bad_split", message);
}
