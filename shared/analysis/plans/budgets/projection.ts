import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { addMonths, daysBetween, type IsoMonth } from "../../../base/dates/dates.ts";
import { type Period, periodOfMonth, within } from "../../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { occurrencesOf } from "../../recurring/occurrences.ts";
import { recurringOf, seriesOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { spentOn } from "../../spending/averages/sheet.ts";
import type { Envelope } from "./envelope.ts";
import { daysKnown } from "./known.ts";

// One shop on the 1st says nothing of the month's pace.
const DAYS_FOR_A_PACE = 3;

/** What the recurring series will still charge to a budget in a month, late payments included. */
export function stillDue(view: HouseholdView, envelope: Envelope, month: IsoMonth): Minor {
  const { from, to } = periodOfMonth(month);
  return sumBy(recurringOf(view), (series) => {
    const share = shareOfLatest(series, envelope);
    if (share === 0) return 0;
    const due = occurrencesOf(series, { from: series.nextDate ?? from, to }).filter(
      ({ date, overdue }) => date >= from || overdue,
    );
    return roundHalfAway(-share * sumBy(due, ({ amountMinor }) => amountMinor));
  });
}

/** The spending outside any series that a month's unseen days will bring, at each account's own daily pace. */
export function everydayToCome(view: HouseholdView, { entries }: Envelope, month: IsoMonth): Minor {
  const [previous, current] = [periodOfMonth(addMonths(month, -1)), periodOfMonth(month)];
  const everyday = within(entries, { from: previous.from, to: view.today }).filter(
    ({ transaction }) => !seriesOf(view, transaction),
  );
  const open = [...groupBy(everyday, ({ transaction }) => transaction.account)].filter(
    ([{ closedOn }]) => closedOn === null || closedOn > view.today,
  );
  const toCome = sumBy(open, ([account, own]) => {
    const [now, before] = [paceOf(view, account, own, current), paceOf(view, account, own, previous)];
    const { perDay } = now.days < DAYS_FOR_A_PACE && before.days > now.days ? before : now;
    return perDay * (daysBetween(current.from, current.to) + 1 - now.days);
  });
  return Math.max(0, roundHalfAway(toCome));
}

function paceOf(view: HouseholdView, account: Account, entries: Entry[], period: Period) {
  const days = daysKnown(view, account, period);
  return { days, perDay: days === 0 ? 0 : spentOn(within(entries, period)) / days };
}

/** The share of a series' latest payment that fell in a budget. It allows for a split and an exchange rate. */
function shareOfLatest({ payments }: Series, { entries }: Envelope): number {
  const latest = payments.at(-1);
  if (!latest?.amountMinor) return 0;
  const own = within(entries, { from: latest.date, to: latest.date }).filter(
    ({ transaction }) => transaction === latest,
  );
  return sumBy(own, ({ amountMinor }) => amountMinor) / latest.amountMinor;
}
