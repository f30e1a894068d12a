import { addDays } from "../../base/dates/dates.ts";
import type { Book, DemoRow } from "./book.ts";
import type { Calendar, Day } from "./calendar.ts";
import { type Random, randomFrom } from "./random.ts";
import type { Schedule } from "./schedules.ts";
import type { AccountScript, Card, Line, Refund } from "./script.ts";
import { fillWording } from "./wording.ts";

/** A line of the tables, with the account and the card that pay it. */
export interface Payer {
  account: AccountScript;
  card?: Card;
  line: Line;
}

export type Payee = [merchant: string, wording: string];

/** Every line of an account. */
export function payersOf(account: AccountScript): Payer[] {
  const { card, direct = [] } = account;
  return [
    ...direct.map((line) => ({ account, line })),
    ...(card?.lines ?? []).map((line) => ({ account, card, line })),
  ];
}

/** Writes all the payments of one line, and their refunds. */
export function postLine(book: Book, payer: Payer, seed: number): void {
  const [category, when, , payees, refund] = payer.line;
  // Each line has its own stream, so that adding one leaves the others as they were.
  const random = randomFrom(`${seed} ${payer.account.details.name} ${category} ${Object.values(payees)}`);
  for (const day of daysOf(when, book.calendar, random)) {
    const payee = random.pick(Object.entries(payees));
    const row = paymentRow(book.calendar, payer, day, payee, random);
    book.post(row);
    if (refund && random.next() < refund.chance) book.post(refundRow(book.calendar, payer, row, payee, refund, random));
  }
}

/** The days on which a schedule's payments happen, once for each payment. */
export function daysOf(when: Schedule, calendar: Calendar, random: Random): Day[] {
  return calendar.days.flatMap((day) => Array<Day>(Math.floor(when.expected(day) + random.next())).fill(day));
}

/** The row of one payment made on a day. */
export function paymentRow(calendar: Calendar, payer: Payer, day: Day, payee: Payee, random: Random): DemoRow {
  const { account, card, line } = payer;
  const [category, when, amount] = line;
  const [merchant, wording] = payee;
  const text = fillWording(wording, day.date, random);
  const { date, pending } = bookingOf(calendar, card, when, day);
  return {
    account: account.details.name,
    date,
    otherDate: card && day.date,
    amountMinor: amount.draw(day, random),
    description: card ? fillWording(card.purchase, day.date, random, { shop: shopText(card, text) }) : text,
    pending,
    category,
    merchant,
    source: line,
  };
}

/** The date under which a bank shows a payment made on a day. */
export function bookingOf(calendar: Calendar, card: Card | undefined, when: Schedule, { date }: Day) {
  if (!card) return { date: when.early ? calendar.openOnOrBefore(date) : calendar.openOnOrAfter(date), pending: false };
  const booked = calendar.openAfter(date);
  return card.showsPending && booked > calendar.today ? { date, pending: true } : { date: booked, pending: false };
}

function refundRow(calendar: Calendar, payer: Payer, paid: DemoRow, payee: Payee, refund: Refund, random: Random) {
  const date = calendar.openOnOrAfter(addDays(paid.date, 4 + Math.floor(random.next() * 9)));
  const [merchant, wording] = refund.from ?? payee;
  const text = fillWording(wording, date, random);
  const card = refund.from ? undefined : payer.card;
  return {
    account: paid.account,
    date,
    amountMinor: Math.round(-paid.amountMinor * refund.share),
    description: card ? fillWording(card.refund, date, random, { shop: shopText(card, text) }) : text,
    pending: false,
    category: refund.from ? "income.refund" : paid.category,
    merchant,
  };
}

function shopText(card: Card, text: string): string {
  return text.slice(0, card.shopWidth).trimEnd();
}
