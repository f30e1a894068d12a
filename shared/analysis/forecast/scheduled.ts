import { addDays, earlierOf, type IsoDate } from "../../base/dates/dates.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { occurrencesOf } from "../recurring/occurrences.ts";
import type { Series } from "../recurring/series.ts";
import type { Basis } from "./basis.ts";
import { type CashEvent, type EventDraft, placed } from "./events.ts";
import { lastDayOf } from "./instalments.ts";

// The two legs of a transfer between banks are booked up to this many days apart.
const DAYS_IN_TRANSIT = 5;

/** The pending rows, and every recurring payment and instalment up to a day. Card statements follow from these. */
export function scheduledEvents(basis: Basis, end: IsoDate): CashEvent[] {
  const on = (account: Account | null, draft: EventDraft) => {
    const opening = account && basis.accounts.get(account);
    return opening ? placed(draft, opening, basis.today) : [];
  };
  const pending = basis.unbooked.flatMap((transaction) => {
    const { date: dueDate, amountMinor, account, otherAccount, merchant } = transaction;
    return on(account, { dueDate, kind: "pending", amountMinor, otherAccount, transaction, label: merchant.name });
  });
  const recurring = basis.series.flatMap((series) => {
    const { account, otherAccount, kind, confidence, liability } = series;
    const partner = partnerOf(series, basis.series);
    // One leg foretells both, so that a transfer never moves the total. The other adds only what is in transit.
    const follows = partner !== undefined && series.direction === "in";
    const isMirrored = !follows && otherAccount?.currency === series.currency;
    const to = follows
      ? addDays(partner.nextDate as IsoDate, -DAYS_IN_TRANSIT - 1)
      : (lastDayOf(series, basis.loans) ?? end);
    return occurrencesOf(series, { from: series.nextDate as IsoDate, to: earlierOf(to, end) }).flatMap(
      ({ date, amountMinor, overdue }) => {
        const draft = { dueDate: date, kind, series, liability, overdue, confidence, label: series.merchant.name };
        const both = { ...draft, ...(otherAccount && !follows && { counted: true }) };
        const hasArrived = partner !== undefined && addDays(date, DAYS_IN_TRANSIT) < (partner.nextDate as IsoDate);
        const mirror = { ...both, amountMinor: -amountMinor, otherAccount: account };
        return [
          ...on(account, { ...both, amountMinor, otherAccount }),
          ...(isMirrored && !hasArrived ? on(otherAccount, mirror) : []),
        ];
      },
    );
  });
  const instalments = basis.unseenLoans.flatMap(({ liability, account, instalments: due }) => {
    const draft = { kind: "loan", liability, label: liability.lender ?? null, confidence: "medium" } as const;
    return due.flatMap(({ date, payment }) => on(account, { ...draft, dueDate: date, amountMinor: -payment }));
  });
  return pending.concat(recurring, instalments).filter(({ date }) => date <= end);
}

/** The series of a transfer's other leg. */
function partnerOf(series: Series, all: Series[]): Series | undefined {
  if (series.otherAccount?.currency !== series.currency) return undefined;
  const opposite = all.filter(
    (other) =>
      other.account === series.otherAccount &&
      other.otherAccount === series.account &&
      other.direction !== series.direction,
  );
  const legs = new Set(series.payments.map(({ transferWith }) => transferWith));
  return (
    opposite.find(({ payments }) => payments.some((payment) => legs.has(payment))) ??
    opposite.find(({ expectedMinor }) => expectedMinor === -series.expectedMinor)
  );
}
