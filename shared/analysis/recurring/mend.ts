import { compareText } from "../../base/collections/group.ts";
import { PACE, stepsIn } from "../../base/dates/cadence.ts";
import { dateOfDay, dayNumber, daysBetween } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { changeBetween } from "./amounts.ts";
import { isAtWill, natureOf } from "./nature.ts";
import { isPunctual, latestOf, type Pattern, patternFrom } from "./pattern.ts";
import { daysOff, dueDay, slotNear, slotOf } from "./schedule.ts";

/**
 * Joins the patterns of one payee that a new price, card or reference split in two, and fills their missed due days
 * with the payee's other rows.
 */
export function mend(patterns: Pattern[], rows: Transaction[]): Pattern[] {
  const taken = new Set(patterns.flatMap(({ payments }) => payments));
  const strays = rows.filter((row) => !taken.has(row));
  return joined(joined(patterns).map((pattern) => withStrays(pattern, strays, taken))).map(withoutEarlyExtra);
}

// Drops a last payment that is early and far smaller than the others. Expenses repaid just before payday would
// otherwise pass for the pay, which the forecast would then leave out.
function withoutEarlyExtra(pattern: Pattern): Pattern {
  const { payments, schedule } = pattern;
  const latest = latestOf(payments);
  const isFarLarger = ({ amountMinor }: Transaction) => amountMinor / latest.amountMinor > 2;
  if (payments.length < 4 || !payments.slice(-4, -1).every(isFarLarger)) return pattern;
  const before = patternFrom(payments.slice(0, -1), [schedule.cadence], schedule.country);
  const day = dayNumber(latest.date);
  const isEarly = dueDay(before.schedule, slotNear(before.schedule, day)) > day;
  return isEarly && before.fixed && isPunctual(before) ? before : pattern;
}

function joined(patterns: Pattern[]): Pattern[] {
  const result: Pattern[] = [];
  for (const later of patterns.toSorted((a, b) => compareText(firstOf(a).date, firstOf(b).date))) {
    const leap = (earlier: Pattern) => distance(latestOf(earlier.payments), firstOf(later));
    const [earlier] = result.filter((each) => continues(each, later)).sort((a, b) => leap(a) - leap(b));
    if (earlier) result[result.indexOf(earlier)] = withPayments(later, earlier.payments);
    else result.push(later);
  }
  return result;
}

function continues(earlier: Pattern, later: Pattern): boolean {
  const { cadence } = later.schedule;
  const [last, first] = [latestOf(earlier.payments), firstOf(later)];
  if (earlier.schedule.cadence !== cadence || last.date >= first.date) return false;
  const gap = daysBetween(last.date, first.date);
  const steps = stepsIn(gap, cadence);
  if (steps === 1 && daysOff(earlier.schedule, dayNumber(first.date)) <= 2) return true;
  // A new card often means a new billing day, or a payment missed.
  return distance(last, first) <= 0.25 && gap <= (PACE[cadence].months ? 100 : 45);
}

function withStrays(pattern: Pattern, strays: Transaction[], taken: Set<Transaction>): Pattern {
  if (strays.length === 0) return pattern;
  const { payments, schedule } = pattern;
  const bySlot = new Map(payments.map((payment) => [slotOf(schedule, payment.date), payment]));
  const [first = 0, last = 0] = [firstOf(pattern), latestOf(payments)].map(({ date }) => slotOf(schedule, date));
  const added: Transaction[] = [];
  const fill = (slot: number, neighbour: Transaction | undefined, isInside = false) => {
    const stray = neighbour && strayFor(dueDay(schedule, slot), neighbour, isInside, strays, taken);
    if (!stray) return false;
    added.push(stray);
    taken.add(stray);
    bySlot.set(slot, stray);
    return true;
  };
  for (let slot = first + 1; slot < last; slot++) if (!bySlot.has(slot)) fill(slot, bySlot.get(slot - 1), true);
  for (let slot = last + 1; fill(slot, bySlot.get(slot - 1)); ) slot++;
  for (let slot = first - 1; fill(slot, bySlot.get(slot + 1)); ) slot--;
  return added.length > 0 ? withPayments(pattern, added) : pattern;
}

// The unclaimed row that best fills a due day. The more often the payee is paid at other times, the closer the row must
// be to that day and to the amount of `like`.
function strayFor(due: number, like: Transaction, isInside: boolean, strays: Transaction[], taken: Set<Transaction>) {
  const around = (days: number) =>
    within(strays, { from: dateOfDay(due - days), to: dateOfDay(due + days) }).filter((row) => !taken.has(row));
  const isQuiet = around(45).filter((row) => distance(like, row) <= 0.6).length <= 3;
  const fits = (row: Transaction) => {
    if (row.amountMinor === like.amountMinor) return true;
    if (isAtWill(natureOf(like)) && !isQuiet) return false;
    if (isInside && row.date === dateOfDay(due) && row.account === like.account) return distance(like, row) <= 0.6;
    return isQuiet && Math.abs(dayNumber(row.date) - due) <= 2 && distance(like, row) <= 0.4;
  };
  return around(4)
    .filter(fits)
    .sort((a, b) => distance(like, a) - distance(like, b))[0];
}

function withPayments({ payments, schedule }: Pattern, more: Transaction[]): Pattern {
  const all = [...payments, ...more].sort((a, b) => compareText(a.date, b.date));
  return patternFrom(all, [schedule.cadence], schedule.country);
}

function distance(a: Transaction, b: Transaction): number {
  return Math.abs(changeBetween(a.amountMinor, b.amountMinor));
}

function firstOf({ payments }: Pattern): Transaction {
  return payments[0] as Transaction;
}
