import { and, eq, or } from "drizzle-orm";
import { addDays, daysBetween } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { userError } from "../../base/errors/user-error.ts";
import { money } from "../../base/money/amount.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { transferDecisions } from "../../home/database/decision-tables.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import { rulesOutTransfer } from "../classification/classify.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import { isWordedAsMove, type Pair } from "../transfers/leg.ts";
import type { Id } from "./lookup.ts";
import { requireTransaction } from "./lookup.ts";
import { decisionOn } from "./store.ts";

// A transfer may lose a fee on its way. A wider gap is more likely a mistyped id, and would hide real spending.
const LARGEST_FEE_SHARE = 0.1;
const DAYS_APART = 31;

/** Links two rows, in either order, as one transfer. Their currencies may differ. Gives them as they are now. */
export function linkTransfer(services: Services, one: Id, other: Id): Promise<Pair<Transaction>> {
  return decidePair(services, true, (view) => {
    const pair = pairOf(requireTransaction(view, one), requireTransaction(view, other));
    checkAmounts(pair);
    checkFree(view, pair.debit, pair.credit);
    checkFree(view, pair.credit, pair.debit);
    return pair;
  });
}

/** Says for good that two rows are not one transfer. One id is enough if it is linked. */
export function unlinkTransfer(services: Services, one: Id, other?: Id): Promise<Pair<Transaction>> {
  return decidePair(services, false, (view) => {
    const leg = requireTransaction(view, one);
    const partner = other === undefined ? leg.transferWith : requireTransaction(view, other);
    if (!partner) throw userError("bad_transfer.not_linked", { id: one });
    return pairOf(leg, partner);
  });
}

/** The rows within a month of a transaction that it could be linked to, likeliest first. */
export function possiblePartners(view: HouseholdView, row: Transaction): Transaction[] {
  const near = within(view.transactions, { from: addDays(row.date, -DAYS_APART), to: addDays(row.date, DAYS_APART) });
  const free = near.filter(
    (other) =>
      other.account !== row.account &&
      other.amountMinor * row.amountMinor < 0 &&
      other.transferWith === null &&
      amountsFit(pairOf(row, other)) &&
      !rulesOutTransfer(decisionOn(view, other.id)),
  );
  const isExact = (other: Transaction) => other.currency === row.currency && other.amountMinor === -row.amountMinor;
  const rank = (other: Transaction) => 2 * Number(isExact(other)) + Number(isWordedAsMove(other));
  const distance = ({ date }: Transaction) => Math.abs(daysBetween(row.date, date));
  return free.sort((a, b) => rank(b) - rank(a) || distance(a) - distance(b));
}

async function decidePair(services: Services, linked: boolean, choose: (view: HouseholdView) => Pair<Transaction>) {
  const { debit, credit } = await writeLedger(services.db, async () => {
    const pair = choose(await services.view());
    return { statements: storePair(services.db, pair, linked), result: pair };
  });
  const view = await services.view();
  return { debit: requireTransaction(view, debit.id), credit: requireTransaction(view, credit.id) };
}

function storePair(db: Database, { debit, credit }: Pair, linked: boolean): SqlStatement[] {
  const { outId, inId } = transferDecisions;
  const store = db
    .insert(transferDecisions)
    .values({ outId: debit.id, inId: credit.id, linked })
    .onConflictDoUpdate({ target: [outId, inId], set: { linked } });
  if (!linked) return [store];
  // Either leg may have an earlier link that has no effect, because its other leg has since been given a category.
  const earlier = and(eq(transferDecisions.linked, true), or(eq(outId, debit.id), eq(inId, credit.id)));
  return [db.delete(transferDecisions).where(earlier), store];
}

function pairOf(one: Transaction, other: Transaction): Pair<Transaction> {
  const [debit, credit] = one.amountMinor < 0 ? [one, other] : [other, one];
  const both = { one: one.id, other: other.id, account: debit.account.name };
  if (debit.amountMinor >= 0 || credit.amountMinor <= 0) throw userError("bad_transfer.direction", both);
  if (debit.account === credit.account) throw userError("bad_transfer.one_account", both);
  return { debit, credit };
}

function amountsFit({ debit, credit }: Pair): boolean {
  const gap = Math.abs(debit.amountMinor + credit.amountMinor);
  return debit.currency !== credit.currency || gap <= -debit.amountMinor * LARGEST_FEE_SHARE;
}

function checkAmounts({ debit, credit }: Pair): void {
  if (amountsFit({ debit, credit })) return;
  const [left, arrived] = [money(-debit.amountMinor, debit.currency), money(credit.amountMinor, credit.currency)];
  throw userError("bad_transfer.amounts", { left, arrived });
}

function checkFree(view: HouseholdView, { id, transferWith }: Transaction, partner: Transaction): void {
  if (transferWith && transferWith !== partner) throw userError("bad_transfer.linked", { id, other: transferWith.id });
  if (rulesOutTransfer(decisionOn(view, id))) throw userError("bad_transfer.categorised", { id });
}
