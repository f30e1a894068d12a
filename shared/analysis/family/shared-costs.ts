import { isUnder } from "../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { addMonths, monthOf } from "../../base/dates/dates.ts";
import { type Period, periodOfMonth, within } from "../../base/dates/periods.ts";
import { percentOf } from "../../base/money/amount.ts";
import { shareOut } from "../../base/money/shares.ts";
import type { HouseholdFile } from "../../home/memory/schemas/household.ts";
import { accountNamed } from "../../ledger/store/accounts.ts";
import { inMerchant } from "../../view/classification/matching/payments.ts";
import { attributorOf } from "../../view/household/attribution.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";

type Allocation = NonNullable<HouseholdFile["allocations"]>[number];

/** Each allocation with its costs in a period and who owes what. A cost goes to the first allocation that matches. */
export function splitCosts(view: HouseholdView, period: Period) {
  const allocations = (view.memory.household?.allocations ?? []).map((allocation) => ({
    allocation,
    matches: testOf(view, allocation),
  }));
  const spent = within(view.entries, period).filter(
    ({ flow, transaction }) => flow === "spending" && !transaction.pending,
  );
  const byAllocation = groupBy(spent, (entry) => allocations.find(({ matches }) => matches(entry))?.allocation);
  const isOwnCurrency = ({ currency }: Entry) => currency === view.settings.currency;
  return {
    splits: allocations.map(({ allocation }) =>
      splitOne(view, allocation, (byAllocation.get(allocation) ?? []).filter(isOwnCurrency)),
    ),
    unallocated: costOf((byAllocation.get(undefined) ?? []).filter(isOwnCurrency)),
    leavesOutCurrencies: !spent.every(isOwnCurrency),
  };
}

function splitOne(view: HouseholdView, allocation: Allocation, entries: Entry[]) {
  const weights = weightsOf(view, allocation);
  const sharers = [...weights.keys()];
  // The account's owner paid, whoever it was spent on. Attribution rules decide only for an account with no owner.
  const byPayer = groupBy(
    entries,
    ({ transaction }) => transaction.account.owner ?? attributorOf(view)(transaction).member,
  );
  const paidBy = (payer: string | null) => costOf(byPayer.get(payer) ?? []);
  const [cost, totalWeight] = [costOf(entries), sumBy(weights.values(), (weight) => weight)];
  const cut = (amount: number) => (totalWeight > 0 ? shareOut(amount, [...weights.values()]) : []);
  const [owed, fairShare] = [cut(cost), cut(sumBy(sharers, paidBy))];

  return {
    id: allocation.id,
    title: allocation.title ?? null,
    method: allocation.method ?? "equal",
    cost,
    transaction_count: entries.length,
    paid_jointly: paidBy("joint"),
    paid_by_others: [...byPayer.keys()]
      .filter((payer) => payer !== "joint" && !weights.has(payer ?? ""))
      .map((member) => ({ member, paid: paidBy(member) })),
    members: owed.map((share, index) => {
      const member = sharers[index] as string;
      const paid = paidBy(member);
      return {
        member,
        share_pct: percentOf(weights.get(member) ?? 0, totalWeight),
        share,
        paid,
        settlement: paid - (fairShare[index] ?? 0),
      };
    }),
  };
}

function weightsOf(view: HouseholdView, { method, among, shares }: Allocation): Map<string, number> {
  if (method === "custom")
    return new Map(Object.entries(shares ?? {}).map(([member, pct]) => [member, Math.round(pct * 10_000)]));
  const sharers = among ?? view.members.filter(({ role }) => role === "adult").map(({ id }) => id);
  return new Map(sharers.map((member) => [member, method === "income" ? yearsIncomeOf(view, member) : 1]));
}

function yearsIncomeOf(view: HouseholdView, member: string): number {
  const month = monthOf(view.today);
  const year = { from: `${addMonths(month, -12)}-01`, to: periodOfMonth(addMonths(month, -1)).to };
  const isTheirs = ({ flow, currency, transaction }: Entry) =>
    flow === "income" &&
    currency === view.settings.currency &&
    !transaction.pending &&
    attributorOf(view)(transaction).member === member;
  const income = sumBy(within(view.entries, year).filter(isTheirs), ({ amountMinor }) => amountMinor);
  return Math.max(0, income);
}

function testOf(view: HouseholdView, { match }: Allocation): (entry: Entry) => boolean {
  const account = match.account ? accountNamed(view.accounts, match.account) : undefined;
  const isMerchant = match.merchant_key ? inMerchant(match.merchant_key) : () => true;
  return ({ category, transaction }) =>
    [match.category, match.group].every((wanted) => wanted == null || isUnder(category, wanted)) &&
    (match.tag == null || transaction.tags.includes(match.tag)) &&
    (match.account == null || transaction.account === account) &&
    isMerchant(transaction);
}

function costOf(entries: Entry[]): number {
  return 0 - sumBy(entries, ({ amountMinor }) => amountMinor);
}
