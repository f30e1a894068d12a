import { sumBy } from "../../base/collections/group.ts";
import { addDays, clampedDay, daysBetween, type IsoDate, laterOf, monthOf, weekdayOf } from "../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { CashEvent } from "./events.ts";
import { eventsOf, type Outlook } from "./outlook.ts";
import { paydaysOf, payOf } from "./payday.ts";
import type { Projection } from "./projection.ts";

/** How many days a projection must hold for `safeToSpendOf`. */
export const SAFE_TO_SPEND_DAYS = 70;

// With no payday in sight, money has to last a month.
const DAYS_WITHOUT_PAY = 30;
// Far enough to meet every monthly bill once, so that none is a surprise just after the horizon.
const DAYS_GUARDED = 35;

export type SafeToSpend = ReturnType<typeof safeToSpendOf>;

/**
 * What can be spent each day, on top of bills and usual spending, without an outlook's balance going below zero.
 * `perDay` holds up to `horizon`, and is zero in a shortfall.
 */
export function safeToSpendOf(view: HouseholdView, projection: Projection, outlook: Outlook) {
  const { today } = view;
  const accounts = outlook.accounts.map(({ account }) => account);
  const pay = paydaysOf(view, payOf(view, accounts));
  const toPay = Math.min(pay.next ? daysBetween(today, pay.next.date) : DAYS_WITHOUT_PAY, SAFE_TO_SPEND_DAYS);
  const ends = {
    payday: addDays(today, toPay - 1),
    week: addDays(today, 7 - weekdayOf(today)),
    month: clampedDay(monthOf(today), 31),
  };
  const horizon = Object.values(ends).reduce(laterOf);
  const last = daysBetween(today, horizon);

  const days = cautiousDays(outlook, Math.max(last, DAYS_GUARDED)).map((day, index) => ({
    ...day,
    pace: day.leftMinor / (Math.min(index, last) + 1),
  }));
  const firstShort = days.find(({ leftMinor }) => leftMinor < 0);
  const measure = firstShort ? "leftMinor" : "pace";
  const floor = days.reduce((lowest, day) => (day[measure] < lowest[measure] ? day : lowest));
  const perDay = Math.max(0, Math.floor(floor.pace));

  const events = eventsOf(projection, outlook).filter(({ date }) => daysBetween(today, date) < days.length);
  const until = (end: IsoDate) => {
    const count = daysBetween(today, end) + 1;
    const extraMinor = days[count - 1]?.extraMinor ?? 0;
    return windowOf(outlook, events, { end, count, extraMinor, amount: firstShort ? floor.leftMinor : perDay * count });
  };
  return {
    pay,
    horizon,
    perDay,
    /** The day that limits `perDay`, what is left on it before any extra spending, and the largest payment of its week. */
    floor: { date: floor.date, leftMinor: floor.leftMinor, event: bindingEvent(events, floor.date) },
    /** The deepest that the money goes below zero, and the first day that it is below. */
    shortfall: firstShort ? { amountMinor: -floor.leftMinor, date: firstShort.date } : null,
    accountShortfalls: outlook.accounts.flatMap(({ account, balances }) => {
      const own = balances?.slice(0, days.length) ?? [];
      const date = days[own.findIndex((balance) => balance < 0)]?.date;
      return date ? { account, amountMinor: -Math.min(...own), date } : [];
    }),
    events,
    windows: {
      today: until(today),
      this_week: until(ends.week),
      until_payday: until(ends.payday),
      this_month: until(ends.month),
    },
  };
}

// Irregular money that the forecast expects to come in is not counted on. What it expects to go out is.
function cautiousDays({ points, accounts }: Outlook, last: number) {
  let irregular = 0;
  return points.slice(0, last + 1).map(({ date, balance }, day) => {
    irregular += sumBy(accounts, ({ irregularFlows }) => irregularFlows[day] ?? 0);
    return { date, leftMinor: balance - Math.max(0, irregular), extraMinor: Math.max(0, -irregular) };
  });
}

function bindingEvent(events: CashEvent[], date: IsoDate): CashEvent | null {
  const lastWeek = events.filter(
    (event) => event.amountMinor < 0 && event.date <= date && event.date > addDays(date, -7),
  );
  return lastWeek.sort((a, b) => a.amountMinor - b.amountMinor)[0] ?? null;
}

function windowOf(
  { accounts }: Outlook,
  events: CashEvent[],
  { end, count, amount, extraMinor }: { end: IsoDate; count: number; amount: Minor; extraMinor: Minor },
) {
  const inside = events.filter(({ date, counted }) => counted && date <= end);
  const out = (...kinds: CashEvent["kind"][]) =>
    0 - sumBy(inside, ({ kind, amountMinor }) => (amountMinor < 0 && kinds.includes(kind) ? amountMinor : 0));
  const spent = accounts.map(({ everydayFlows, everyday }) => ({
    total: 0 - sumBy(everydayFlows.slice(0, count), (flow) => flow),
    share: everyday.essentialShare,
  }));
  const essentials = roundHalfAway(sumBy(spent, ({ total, share }) => total * share));
  const parts = {
    bills_and_subscriptions: out("bill", "subscription", "salary", "other_income"),
    loans: out("loan"),
    savings_and_transfers: out("transfer"),
    card_payments: out("card_payment"),
    pending: out("pending"),
    essentials,
    habits: sumBy(spent, ({ total }) => total) - essentials + extraMinor,
  };
  return {
    to: end,
    days: count,
    amount,
    money_in: sumBy(inside, ({ amountMinor }) => Math.max(0, amountMinor)),
    money_out: { ...parts, total: sumBy(Object.values(parts), (part) => part) },
  };
}
