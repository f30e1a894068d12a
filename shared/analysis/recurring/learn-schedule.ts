import { groupBy } from "../../base/collections/group.ts";
import { type Cadence, PACE } from "../../base/dates/cadence.ts";
import { dayNumber, type IsoDate, weekdayOf } from "../../base/dates/dates.ts";
import { type Anchor, daysOff, dueDay, isCountedInDays, type Schedule, type Shift } from "./schedule.ts";

/** How many of the latest payments a schedule is learned from. */
export const RECENT_PAYMENTS = 12;

// Newer payments count for more, and no miss counts for much, so a billing day that moves is followed within months.
const FADING = 0.8;
const WORST_MISS = 4;
// "The second Tuesday" or "every 30 days" fits a few dates by chance, so it has to fit clearly better than a plain day.
const COST_OF_A_RARE_RULE = 1;
// Prepaid plans and refills run for 30, 60 or 90 days, and so creep back through the month.
const ALSO_COUNTED_IN_DAYS: Cadence[] = ["monthly", "bimonthly", "quarterly"];

/** What is needed to learn a schedule, besides its dates. */
export interface Setting {
  country: string | null;
  /** Pay comes early when banks are shut, and bills late, until the dates show otherwise. */
  isIncoming: boolean;
}

/** The schedule that best explains some dates, oldest first. Of equally good cadences, the first is taken. */
export function learnSchedule(dates: IsoDate[], cadences: Cadence[], { country, isIncoming }: Setting): Schedule {
  const recent = dates.slice(-RECENT_PAYMENTS).toReversed();
  const days = recent.map(dayNumber);
  const shifts: Shift[] = isIncoming ? ["backward", "forward", "none"] : ["forward", "backward", "none"];
  let best = { schedule: {} as Schedule, cost: Number.POSITIVE_INFINITY };
  for (const cadence of cadences) {
    const choices = anchorsFor(recent, cadence);
    for (const shift of shifts) {
      for (const schedule of schedulesNear(recent, choices, { cadence, shift, country, origin: 0, anchors: [] })) {
        const cost = costOf(schedule, days, best.cost);
        if (cost === 0) return schedule;
        if (cost < best.cost) best = { schedule, cost };
      }
    }
  }
  return best.schedule;
}

/** How badly a schedule fits some days, newest first. It stops at `limit`, since most candidates lose on the first. */
function costOf(schedule: Schedule, days: number[], limit: number): number {
  let cost = isRare(schedule) ? COST_OF_A_RARE_RULE : 0;
  for (let age = 0; age < days.length && cost < limit; age++) {
    cost += Math.min(daysOff(schedule, days[age] as number), WORST_MISS) * FADING ** age;
  }
  return cost;
}

function isRare(schedule: Schedule): boolean {
  return isCountedInDays(schedule) || schedule.anchors.some((anchor) => !("day" in anchor));
}

function anchorsFor(recent: IsoDate[], cadence: Cadence): Anchor[][] {
  if (!PACE[cadence].months) return [];
  return cadence === "semimonthly" ? anchorPairs(recent) : singleAnchors(recent);
}

function schedulesNear(recent: IsoDate[], choices: Anchor[][], blank: Schedule): Schedule[] {
  const inDays = recent.slice(0, 4).map((date) => ({ ...blank, origin: dayNumber(date) }));
  if (choices.length === 0) return inDays;
  const [latest] = recent as [IsoDate];
  const origin = (Number(latest.slice(0, 4)) - 1970) * 12 + Number(latest.slice(5, 7)) - 1;
  const anchored = choices.map((anchors) => startingNear(latest, { ...blank, origin, anchors }));
  return ALSO_COUNTED_IN_DAYS.includes(blank.cadence) ? [...anchored, ...inDays] : anchored;
}

// A payment on the 2nd may be the one of the 31st, which matters when not every month has one.
function startingNear(date: IsoDate, schedule: Schedule): Schedule {
  if (PACE[schedule.cadence].months === 1) return schedule;
  const month = schedule.origin;
  const miss = (origin: number) => Math.abs(dueDay({ ...schedule, origin }, 0) - dayNumber(date));
  const [origin = month] = [month, month - 1, month + 1].sort((a, b) => miss(a) - miss(b));
  return { ...schedule, origin };
}

function singleAnchors(recent: IsoDate[]): Anchor[][] {
  const weekdays = recent.slice(0, 2).flatMap((date) => {
    const weekday = weekdayOf(date);
    const nth = Math.ceil(dayOfMonth(date) / 7);
    return [...(nth <= 4 ? [{ weekday, nth }] : []), ...(nth >= 4 ? [{ weekday, nth: -1 }] : [])];
  });
  const isEarly = dayOfMonth(recent[0] as IsoDate) <= 10;
  const businessDays = isEarly ? [2, 3, 4, 5].map((businessDay) => ({ businessDay })) : [];
  return [...likelyDays(recent).map((day) => ({ day })), ...weekdays, ...businessDays].map((anchor) => [anchor]);
}

function anchorPairs(recent: IsoDate[]): Anchor[][] {
  const days = likelyDays(recent);
  const pairs = days.flatMap((first) =>
    days.filter((day) => day - first >= 12 && day - first <= 18).map((day) => [{ day: first }, { day }]),
  );
  if (pairs.length > 0) return pairs;
  const early = dayOfMonth(recent[0] as IsoDate) % 15 || 15;
  return [[{ day: early }, { day: early + 15 }]];
}

/** The days of the month seen, commonest first, and the month's two ends, which a shift can hide. */
function likelyDays(recent: IsoDate[]): number[] {
  const seen = [...groupBy(recent, dayOfMonth)].sort(([, a], [, b]) => b.length - a.length).map(([day]) => day);
  return [...new Set([...seen, 31, 1])];
}

function dayOfMonth(date: IsoDate): number {
  return Number(date.slice(8));
}
