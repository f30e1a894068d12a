import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { fromMajor, percentOf } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Member } from "../../../home/memory/schemas/household.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";

export const RHYTHMS = ["weekly", "biweekly", "monthly"] as const;

/** What a child received, as pocket money or as extras. A parent's top-up is a transfer to the household, and income here. */
export function summariseMoneyIn(view: HouseholdView, child: Member, entries: Entry[]) {
  const received = entries.filter(
    ({ amountMinor, flow, transaction }) =>
      amountMinor > 0 && flow !== "spending" && transaction.otherAccount?.owner !== child.id,
  );
  const isPocketMoney = ({ transaction }: Entry) =>
    allowanceOf(view, transaction) !== undefined || isNearDeclared(child, transaction);
  const [pocket, extra] = [received.filter(isPocketMoney), received.filter((entry) => !isPocketMoney(entry))];
  const latest = pocket.at(-1)?.transaction;
  const cadence = latest && allowanceOf(view, latest)?.cadence;
  return {
    received: totalOf(received),
    pocket_money: {
      total: totalOf(pocket),
      share_pct: percentOf(totalOf(pocket), totalOf(received)),
      latest_amount: pocket.at(-1)?.amountMinor ?? null,
      rhythm: RHYTHMS.find((rhythm) => rhythm === cadence) ?? child.pocket_money?.period ?? null,
      sources: bySource(pocket),
    },
    extras: {
      total: totalOf(extra),
      share_pct: percentOf(totalOf(extra), totalOf(received)),
      sources: bySource(extra),
    },
  };
}

function allowanceOf(view: HouseholdView, credit: Transaction): Series | undefined {
  const series = seriesOf(view, credit);
  const isAllowance =
    series?.fixed &&
    series.payments.length >= 3 &&
    series.flow !== "income" &&
    RHYTHMS.some((rhythm) => rhythm === series.cadence);
  return isAllowance ? series : undefined;
}

function isNearDeclared({ pocket_money }: Member, { amountMinor, currency }: Transaction): boolean {
  if (!pocket_money) return false;
  const declared = fromMajor(pocket_money.amount, currency);
  return Math.abs(amountMinor - declared) <= Math.max(declared * 0.05, scaledThreshold(0.5, currency));
}

function bySource(entries: Entry[]) {
  return [...groupBy(entries, ({ transaction }) => transaction.otherAccount ?? transaction.merchant.name)]
    .map(([source, own]) => ({
      ...(typeof source === "string" ? { payer: source } : { account: source.name, member: source.owner }),
      total: totalOf(own),
      count: own.length,
    }))
    .sort((a, b) => b.total - a.total);
}

function totalOf(entries: Entry[]): number {
  return sumBy(entries, ({ amountMinor }) => amountMinor);
}
