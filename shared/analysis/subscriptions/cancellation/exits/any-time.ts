import { businessDaysIn } from "../../../../base/dates/business-days.ts";
import { dateOfDay, dayNumber, type IsoDate, laterOf } from "../../../../base/dates/dates.ts";
import type { Facts } from "../facts.ts";
import type { AnyTime } from "../rule.ts";
import { after, before } from "../span.ts";
import { type Exit, lacking, type Notice, noticeOf, statedStart } from "./exit.ts";

/** Leaving on any day, once the contract is old enough. */
export function anyTimeExit(rule: AnyTime, facts: Facts): Exit {
  const { today, start_date } = facts;
  const notice: Notice | null = rule.notice ? { ...rule.notice, source: "law" } : noticeOf(facts, rule.longestNotice);
  if (rule.minimumAge && !start_date) return { now: null, notice, feeMinor: 0, missing: ["start_date"] };

  const opens = rule.minimumAge && start_date ? after(start_date, rule.minimumAge) : null;
  const given = workingDaysAfter(laterOf(today, opens ?? today), rule.approvalDays ?? 0, facts.country);
  const end = notice && after(given, notice);
  if (opens && opens > today) {
    // A contract is at least as old as its first payment, so an inferred start can prove a yes but never a no.
    const isSure = statedStart(facts) !== null;
    const missing = lacking({ start_date: !isSure });
    return { now: isSure ? false : null, end, notice, noticeFrom: opens, freeFrom: opens, feeMinor: 0, missing };
  }
  const { missing = [], ...fee } = feeOf(rule, facts);
  return {
    now: true,
    end,
    notice,
    freeFrom: opens,
    ...fee,
    missing: [...missing, ...lacking({ notice_period_days: !notice })],
  };
}

function feeOf({ fee, freeInLast }: AnyTime, { today, commitment_end, exitFeeMinor }: Facts): Partial<Exit> {
  if (fee === "never") return { feeMinor: 0 };
  const own = { feeMinor: exitFeeMinor, missing: lacking({ exit_fee: exitFeeMinor === null }) };
  if (fee === "always" || exitFeeMinor === 0) return own;
  if (!commitment_end) return { feeAtMostMinor: exitFeeMinor, missing: ["commitment_end"] };
  const freeFrom = freeInLast ? before(commitment_end, freeInLast) : commitment_end;
  return freeFrom <= today ? { feeMinor: 0, freeFrom } : { ...own, freeFrom };
}

function workingDaysAfter(date: IsoDate, count: number, country: string | null): IsoDate {
  let day = dayNumber(date);
  for (let step = 0; step < count; step++) day = businessDaysIn(country).onOrAfter(day + 1);
  return dateOfDay(day);
}
