import { sumBy } from "../../../base/collections/group.ts";
import {
  addDays,
  addMonths,
  clampedDay,
  dateOfDay,
  dayNumber,
  type IsoDate,
  monthOf,
} from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { dueDay, type Schedule, slotNear } from "../../recurring/schedule.ts";
import type { Card } from "./cards.ts";
import { closingBefore, withIssued } from "./cycles.ts";

export const STATEMENT_BASES = ["closed_statement", "open_statement", "usual_payment"] as const;

/** What is left to pay on one statement. */
export interface CardStatement {
  card: Card;
  closingDate: IsoDate;
  dueDate: IsoDate;
  /** Positive. */
  amountMinor: Minor;
  /** An open statement holds charges that are still to come. */
  basis: (typeof STATEMENT_BASES)[number];
}

/** What a card will be charged beyond its booked rows. */
export interface ChargesToCome {
  /** The last day that its rows and balance account for. */
  after: IsoDate;
  /** The positive total up to the end of a day. */
  until(date: IsoDate): Minor;
}

// A statement that was missed longer ago than this has become part of the next.
const DAYS_OVERDUE = 20;
// So little left after a payment is an error in the closing day, and not a debt.
const LEFTOVER = 0.15;

/** The unpaid statements of a card that fall due up to a period's end, with the one that is overdue at its start. */
export function statementsOf(
  card: Card,
  toCome: ChargesToCome,
  period: Period,
  country: string | null,
): CardStatement[] {
  const { charges, owedMinor, partialMinor, closingDay } = card;
  const chargedUntil = (date: IsoDate) => charges.until(date) + toCome.until(date);
  const statements: CardStatement[] = [];
  let planned = 0;
  for (const { closingDate, dueDate, issued } of withIssued(datesOf(card, period, country), card.issued)) {
    const since = card.payments.filter(({ date }) => date > closingDate);
    const paid = sumBy(since, ({ amountMinor }) => amountMinor);
    const reckoned =
      owedMinor === null
        ? chargedUntil(closingDate) - chargedUntil(closingBefore(closingDate, closingDay)) - paid
        : owedMinor + chargedUntil(closingDate) - charges.until(toCome.after) - planned;
    const unpaid = issued ? issued.amountMinor - paid : reckoned;
    const most = owedMinor === null && !issued ? Number.POSITIVE_INFINITY : unpaid;
    const usual = partialMinor === null ? null : Math.max(partialMinor, issued?.minimumMinor ?? 0);
    const amountMinor = usual === null ? unpaid : Math.min(usual - paid, most);

    const isPast = dueDate <= period.from;
    const isSettled = paid > 0 && (isPast || (!issued && amountMinor <= LEFTOVER * paid));
    // A day that we only assumed cannot be missed.
    if (amountMinor <= 0 || isSettled || (dueDate < period.from && card.dueSource === "assumed")) continue;
    planned += amountMinor;
    const state = issued || closingDate <= toCome.after ? "closed_statement" : "open_statement";
    const basis = partialMinor === null ? state : "usual_payment";
    statements.push({ card, closingDate, dueDate, amountMinor, basis });
  }
  return statements;
}

function datesOf({ closingDay, dueDay: day, shift }: Card, { from, to }: Period, country: string | null) {
  const schedule: Schedule = { cadence: "monthly", origin: 0, anchors: [{ day }], shift, country };
  const first = dayNumber(addDays(from, -DAYS_OVERDUE));
  const dates: { closingDate: IsoDate; dueDate: IsoDate }[] = [];
  for (let slot = slotNear(schedule, first); dueDay(schedule, slot) <= dayNumber(to); slot++) {
    if (dueDay(schedule, slot) < first) continue;
    const month = monthOf(dateOfDay(dueDay({ ...schedule, shift: "none" }, slot)));
    const closingDate = clampedDay(addMonths(month, closingDay < day ? 0 : -1), closingDay);
    dates.push({ closingDate, dueDate: dateOfDay(dueDay(schedule, slot)) });
  }
  return dates;
}
