import { type Period, spanOf } from "../../base/dates/periods.ts";
import type { Feed } from "../store/feeds/feed.ts";
import type { ShownAccount } from "./connector.ts";
import type { LinkedAccount } from "./linked-accounts.ts";

/** A link's accounts, with each ignored one under the new id that a new consent has given it. */
export function followIgnored(linked: readonly LinkedAccount[], shown: readonly ShownAccount[]): LinkedAccount[] {
  const unknown = new Set(shown.filter(({ key }) => !linked.some((each) => each.key === key)));
  return linked.map((old) => {
    if (old.placement !== "ignored" || shown.some(({ key }) => key === old.key)) return old;
    const heir = [...unknown].find((each) => hasSameLabels(each, { account: old.details, currency: old.currency }));
    if (heir) unknown.delete(heir);
    return { ...old, key: heir?.key ?? old.key };
  });
}

/** Whether two feeds look like one account: a joint one under two logins, or a bank that was connected again. */
export function looksTheSame(a: Feed, b: Feed): boolean {
  if (hasSameLabels(a, b) && a.account.number) return true;
  const isBalanceShared = Boolean(a.balance?.amountMinor) && a.balance?.amountMinor === b.balance?.amountMinor;
  return (hasSameLabels(a, b) && isBalanceShared) || (a.currency === b.currency && shareRows(a, b));
}

function hasSameLabels(a: Omit<ShownAccount, "key">, b: Omit<ShownAccount, "key">): boolean {
  const { account: one } = a;
  const { account: other } = b;
  // The same bank can go by the name of each login, so its name counts only where there is no number.
  const isSamePlace = one.number ? one.number === other.number : !other.number && one.bank === other.bank;
  return a.currency === b.currency && one.name === other.name && isSamePlace;
}

function shareRows(a: Feed, b: Feed): boolean {
  const [ours, theirs] = [bookedIn(a, spanOfBooked(b)), bookedIn(b, spanOfBooked(a))];
  const shared = [...ours].filter(([row]) => theirs.has(row));
  // Interest or a fee can be equal in two accounts, so it is different amounts that count.
  const amounts = new Set(shared.map(([, amount]) => amount));
  return amounts.size >= 3 && shared.length >= 0.75 * Math.max(ours.size, theirs.size);
}

/** The days from a feed's oldest booked row to its newest. */
export function spanOfBooked({ rows }: Feed): Period | null {
  return spanOf(rows.filter(({ pending }) => !pending).map(({ date }) => date));
}

function bookedIn({ rows }: Feed, span: Period | null): Map<string, number> {
  const inside = rows.filter(({ date, pending }) => !pending && span && span.from <= date && date <= span.to);
  return new Map(inside.map(({ date, amountMinor }) => [`${date} ${amountMinor}`, amountMinor]));
}
