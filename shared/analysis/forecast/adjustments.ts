import { PACE } from "../../base/dates/cadence.ts";
import { dayNumber, type IsoDate } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Basis } from "./basis.ts";
import { type CashEvent, placed } from "./events.ts";

/** How a what-if differs from the forecast. Nothing before today changes. A change on a card flows into its statements. */
export interface Adjustments {
  /** Extra payments, signed like the ledger. */
  events?: { date: IsoDate; account: Account; amountMinor: Minor; label?: string }[];
  /** Multiplies the payments of a series or a liability, by its id, that are due in a period. 0 drops them. */
  scaled?: ({ id: string; factor: number } & Partial<Period>)[];
  /** Spends that much more a month in a period, or less if negative, spread over its days. */
  everyday?: ({ account: Account; monthlyMinor: Minor } & Partial<Period>)[];
}

/** The scheduled events after a what-if's changes: some scaled or dropped, and its extra payments added. */
export function adjustedEvents(
  basis: Basis,
  events: CashEvent[],
  { events: extra = [], scaled = [] }: Adjustments,
): CashEvent[] {
  const kept = events.flatMap((event) => {
    const { series, liability, dueDate, assumed } = event;
    const changes = scaled.filter(
      ({ id, from = dueDate, to = dueDate }) =>
        !assumed && (id === series?.id || id === liability?.id) && from <= dueDate && dueDate <= to,
    );
    const amountMinor = roundHalfAway(changes.reduce((amount, { factor }) => amount * factor, event.amountMinor));
    return amountMinor === 0 ? [] : { ...event, amountMinor };
  });
  const added = extra.flatMap(({ date, account, amountMinor, label = null }) => {
    const opening = basis.accounts.get(account);
    return opening ? placed({ dueDate: date, kind: "adjustment", amountMinor, label }, opening, basis.today) : [];
  });
  return kept.concat(added);
}

/** How much more an account spends on a `dayNumber`. Today is left as it is, so 30 days hold 30 days of change. */
export function extraSpending(basis: Basis, { everyday = [] }: Adjustments, account: Account, day: number): number {
  let extra = 0;
  for (const { account: own, monthlyMinor, from, to } of everyday) {
    const applies = day > dayNumber(basis.today) && (!from || day >= dayNumber(from)) && (!to || day <= dayNumber(to));
    if (own === account && applies) extra += monthlyMinor / PACE.monthly.days;
  }
  return extra;
}
