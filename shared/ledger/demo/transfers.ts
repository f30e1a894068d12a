import { addDays, addMonths, clampedDay, type IsoDate, monthOf } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Book, DemoRow } from "./book.ts";
import { daysOf } from "./payments.ts";
import type { Random } from "./random.ts";
import type { AccountScript, Move } from "./script.ts";
import { fillWording } from "./wording.ts";

// People move round sums.
const ROUND_SUM = 5_000;

interface Transfer {
  from: AccountScript;
  to: AccountScript;
  date: IsoDate;
  amountMinor: Minor;
  why?: string;
  /** In place of the sending bank's usual wording. */
  wording?: string;
  source?: Move;
}

/** Writes every transfer of a standing order. */
export function postMove(book: Book, move: Move, random: Random): void {
  const [from, to, when, amount, why] = move;
  for (const day of daysOf(when, book.calendar, random)) {
    const date = book.calendar.openOnOrAfter(day.date);
    postTransfer(book, { from, to, date, amountMinor: -amount.draw(day, random), why, source: move }, random);
  }
}

/** Pays each statement of a credit card in full. The opening balance is the statement before the first day. */
export function postCardPayments(book: Book, card: AccountScript, random: Random): void {
  if (!card.statement) return;
  const { closingDay, dueDay, paidFrom, wording } = card.statement;
  for (const month of book.calendar.months) {
    const closing = clampedDay(addMonths(month, -1), closingDay);
    const owed = -(within(book.balances(card), { to: closing }).at(-1)?.amountMinor ?? card.openingMinor);
    const date = book.calendar.openOnOrAfter(clampedDay(month, dueDay));
    if (owed > 0) postTransfer(book, { from: paidFrom, to: card, date, amountMinor: owed, wording }, random);
  }
}

/** Tops an account up before a costly month, and puts away what piles up, as a careful owner would. */
export function postCushion(book: Book, account: AccountScript, random: Random): void {
  if (!account.cushion) return;
  const { lowMinor, highMinor, reserve, why } = account.cushion;
  const { calendar } = book;
  for (const month of calendar.months) {
    const date = calendar.openOnOrAfter(`${month}-01`);
    // The days that a transfer between banks takes count too, so that next month's top-up is never late.
    const to = addDays(`${addMonths(monthOf(date), 1)}-01`, 8);
    const lowest = Math.min(...within(book.balances(account), { from: date, to }).map((day) => day.amountMinor));
    const gap = Math.ceil(Math.abs(lowest - (lowMinor + highMinor) / 2) / ROUND_SUM) * ROUND_SUM;
    if (lowest < lowMinor) postTransfer(book, { from: reserve, to: account, date, amountMinor: gap, why }, random);
    // Only a month seen to its end shows what can be spared.
    if (lowest > highMinor && to <= calendar.today)
      postTransfer(book, { from: account, to: reserve, date, amountMinor: gap, why }, random);
  }
}

function postTransfer(book: Book, transfer: Transfer, random: Random): void {
  const { from, to, date, amountMinor, why = "", wording = from.sends, source } = transfer;
  const leg = (account: AccountScript, other: AccountScript, text: string, day: IsoDate, minor: Minor): DemoRow => ({
    account: account.details.name,
    date: day,
    amountMinor: minor,
    description: fillWording(text, date, random, {
      why,
      holder: other.details.holder,
      last4: other.details.number.slice(-4),
    }),
    pending: false,
    category: "transfer.internal",
    merchant: null,
    source,
  });
  const arrival = from.details.bank === to.details.bank ? date : book.calendar.openAfter(date);
  const debit = leg(from, to, wording, date, -amountMinor);
  const credit = leg(to, from, to.receives, arrival, amountMinor);
  debit.transferWith = credit;
  credit.transferWith = debit;
  book.post(debit, credit);
}
