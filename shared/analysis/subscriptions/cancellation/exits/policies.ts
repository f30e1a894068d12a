import { laterOf } from "../../../../base/dates/dates.ts";
import type { Facts } from "../facts.ts";
import type { LongPolicy } from "../rule.ts";
import { after, deadlineFor, firstInTime, months, nextInCycle } from "../span.ts";
import { type Exit, NO_NOTICE, statedStart } from "./exit.ts";

/** Leaving a policy of many years on an anniversary, before its term is over. */
export function longPolicyExit({ years, notice, noticeOnlyAfter }: LongPolicy, facts: Facts): Exit | null {
  const { today, commitment_end } = facts;
  if (!commitment_end || commitment_end <= after(today, months(12))) return null;
  const start = statedStart(facts);
  if (!start) return { now: null, missing: ["start_date"] };

  const opens = after(start, months(12 * years));
  const noticeFrom = noticeOnlyAfter && opens > today ? opens : null;
  const end = nextInCycle(start, 12, laterOf(opens, firstInTime(noticeFrom ?? today, notice)));
  if (end >= commitment_end) return null;
  return {
    now: false,
    end,
    notice: { ...notice, source: "law" },
    noticeFrom,
    deadline: deadlineFor(end, notice),
    feeMinor: 0,
  };
}

/** A policy that cannot renew by itself. */
export function lapseExit({ renewal, commitment_end, today }: Facts): Exit {
  const end = commitment_end && commitment_end >= today ? commitment_end : renewal;
  return { now: false, verdict: "lapses", end, notice: NO_NOTICE, feeMinor: 0, missing: end ? [] : ["renewal"] };
}
