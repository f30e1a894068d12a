import { sumBy } from "../../base/collections/group.ts";
import { type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Book, DemoRow } from "./book.ts";
import type { Calendar } from "./calendar.ts";
import { bookingOf, type Payee, type Payer, payersOf, paymentRow } from "./payments.ts";
import type { Random } from "./random.ts";
import type { AccountScript, HouseholdScript } from "./script.ts";
import { fillWording } from "./wording.ts";

// A larger ledger has more merchants too, which is what makes it harder to classify and to group.
const SMALL_SHOP_SHARE = 0.25;

/** Adds so many everyday purchases, in the shape of the household's habits, and the incomes that pay for them. */
export function postCrowd(book: Book, script: HouseholdScript, count: number, random: Random): void {
  const incomes = script.crowd.incomes.map(([account, merchant, wording]) => {
    const funded = script.accounts.filter((other) => (other.statement?.paidFrom ?? other) === account);
    return { account: account.details.name, merchant, wording, slots: slotsOf(funded, book.calendar) };
  });
  const rowsPerWeight = count / sumBy(incomes, ({ slots }) => sumBy(slots, ({ weight }) => weight));

  // The fraction of a row that one slot leaves is carried to the next, so the total is exact.
  let due = 0.5;
  for (const { account, merchant, wording, slots } of incomes) {
    const spent = new Map<IsoMonth, Minor>();
    for (const { payer, day, weight } of slots) {
      for (due += weight * rowsPerWeight; due >= 1; due--) {
        const row = paymentRow(book.calendar, payer, day, payeeOf(payer, script, random), random);
        book.post(row);
        spent.set(monthOf(row.date), (spent.get(monthOf(row.date)) ?? 0) - row.amountMinor);
      }
    }
    for (const [month, amountMinor] of spent) {
      const date = `${month}-01`;
      const description = fillWording(wording, date, random);
      book.post({ account, date, amountMinor, description, pending: false, category: "income.other", merchant });
    }
  }
}

/** The oldest rows of a sorted list that have to go for `count` to remain. A transfer goes whole or stays whole. */
export function surplusOf(rows: readonly DemoRow[], count: number): Set<DemoRow> {
  const surplus = new Set<DemoRow>();
  for (const row of rows) {
    const room = rows.length - count - surplus.size;
    if (room <= 0) break;
    const legs = row.transferWith ? [row, row.transferWith] : [row];
    if (legs.length <= room) for (const leg of legs) surplus.add(leg);
  }
  return surplus;
}

/** Each kind of everyday purchase on each day that the bank shows by today, with how likely one is then. */
function slotsOf(accounts: AccountScript[], calendar: Calendar) {
  return accounts.flatMap(payersOf).flatMap((payer) => {
    const [, when] = payer.line;
    if (!payer.card || !when.habit) return [];
    const shown = calendar.days.filter((day) => bookingOf(calendar, payer.card, when, day).date <= calendar.today);
    return shown.map((day) => ({ payer, day, weight: when.expected(day) }));
  });
}

function payeeOf({ line: [category, , , payees] }: Payer, { crowd }: HouseholdScript, random: Random): Payee {
  const trades = crowd.trades[category];
  if (!trades || random.next() >= SMALL_SHOP_SHARE) return random.pick(Object.entries(payees));
  const name = random.pick(trades).replace("*", random.pick(crowd.names));
  return [name, `${name.toUpperCase()} ${random.pick(crowd.towns)}`];
}
