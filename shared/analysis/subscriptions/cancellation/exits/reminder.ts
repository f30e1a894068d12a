import { daysBetween, type IsoDate, laterOf } from "../../../../base/dates/dates.ts";
import type { Facts } from "../facts.ts";
import type { Reminder } from "../rule.ts";
import { after, before, deadlineFor, months, type Span } from "../span.ts";
import { type Exit, NO_NOTICE, noticeOf, statedStart } from "./exit.ts";

/** Leaving because the provider's renewal reminder came late or never. */
export function reminderExit(rule: Reminder, facts: Facts): Exit | null {
  const { reminder_sent: sent, renewal, renewsEvery, today } = facts;
  if (!renewal || renewsEvery === 1) return null;
  const renewed = lastRenewal(facts);
  const free = { now: true, end: today, notice: NO_NOTICE, feeMinor: 0 };
  if (sent === "never") {
    if (renewed) return free;
    return statedStart(facts) ? null : { now: null, missing: ["start_date"] };
  }

  const notice = noticeOf(facts, rule.longestNotice);
  if (!sent) {
    const isDeadlinePast = rule.grace && notice && deadlineFor(renewal, notice) < today;
    // A provider is taken to have done its duty, so this asks for the fact without putting the answer in doubt.
    return renewed || isDeadlinePast ? { now: false, missing: ["reminder_sent"] } : null;
  }
  if (!notice) return { now: false, missing: ["notice_period_days"] };
  const isLateFor = (date: IsoDate) => sent > before(deadlineFor(date, notice), rule.latest);
  if (rule.grace) {
    const about = renewed && daysBetween(renewed, sent) < daysBetween(sent, renewal) ? renewed : renewal;
    return isLateFor(about) ? graceExit(about, after(sent, rule.grace), today) : null;
  }
  // A reminder from after the last renewal is about the next, and one from a year before it about an earlier one.
  if (!renewed || sent > renewed || sent < before(renewed, months(12))) return null;
  return isLateFor(renewed) || isEarly(sent, deadlineFor(renewed, notice), rule.earliest) ? free : null;
}

function graceExit(renewal: IsoDate, deadline: IsoDate, today: IsoDate): Exit | null {
  if (deadline < today) return null;
  return { now: renewal <= today, end: laterOf(renewal, today), notice: NO_NOTICE, deadline, feeMinor: 0 };
}

function isEarly(sent: IsoDate, deadline: IsoDate, earliest?: Span): boolean {
  return earliest !== undefined && sent < before(deadline, earliest);
}

function lastRenewal({ renewal, renewsEvery, start_date, commitment_end, today }: Facts): IsoDate | null {
  if (commitment_end && commitment_end > today) return null;
  const previous = renewal && renewsEvery ? before(renewal, months(renewsEvery)) : commitment_end;
  const begun = start_date ?? (commitment_end && before(commitment_end, months(1)));
  return previous && begun && begun < previous ? previous : null;
}
