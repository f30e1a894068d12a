import { REVERSED, TO_PEOPLE } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { median } from "../../../base/collections/statistics.ts";
import { daysBetween, type IsoMonth } from "../../../base/dates/dates.ts";
import { roundHalfAway } from "../../../base/money/amount.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { seriesKindOf } from "../../recurring/kind.ts";
import type { History } from "../averages/history.ts";
import type { Sheet } from "../averages/sheet.ts";

const LATEST = 6;

/** The transfers made twice or more with one party in some months, whatever their amounts. Largest total first. */
export function repeatedTransfers(history: History, months: IsoMonth[]) {
  const transfers = months.flatMap((month) => transfersOn(history.sheet(month)));
  // A transfer between two accounts that are both in view is listed once, from the sending side.
  const sent = new Set(transfers.flatMap(({ transaction, amountMinor }) => (amountMinor < 0 ? [transaction] : [])));
  const once = transfers.filter(({ transaction: { transferWith } }) => !(transferWith && sent.has(transferWith)));
  return [...groupBy(once, routeOf).values()]
    .filter((group) => group.length > 1)
    .map(describeGroup)
    .sort((a, b) => b.total - a.total);
}

const transfersOn = oncePer(({ entries }: Sheet) =>
  entries.filter(
    ({ flow, transaction }) =>
      transaction.category === TO_PEOPLE ||
      (transaction.category !== REVERSED && seriesKindOf(transaction, flow) === "transfer"),
  ),
);

function routeOf({ amountMinor, transaction: { account, otherAccount, merchant } }: Entry): string {
  return `${Math.sign(amountMinor)} ${account.id} ${otherAccount ? otherAccount.id : `to ${merchant.key}`}`;
}

function describeGroup(group: Entry[]) {
  const { amountMinor, transaction } = group.at(-1) as Entry;
  const sizes = group.map((entry) => Math.abs(entry.amountMinor)).sort((a, b) => a - b);
  const gaps = group.slice(1).map(({ date }, index) => daysBetween((group[index] as Entry).date, date));
  return {
    direction: amountMinor < 0 ? ("out" as const) : ("in" as const),
    counterparty: transaction.merchant.name,
    account: transaction.account.name,
    other_account: transaction.otherAccount?.name,
    count: group.length,
    total: sumBy(sizes, (size) => size),
    typical_amount: roundHalfAway(median(sizes) ?? 0),
    low: sizes[0] ?? 0,
    high: sizes.at(-1) ?? 0,
    typical_gap_days: Math.round(median(gaps) ?? 0),
    dates: group.slice(-LATEST).map(({ date }) => date),
    evidence: group.slice(-LATEST).map((entry) => entry.transaction.id),
  };
}
