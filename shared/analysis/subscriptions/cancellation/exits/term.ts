import { type IsoDate, laterOf } from "../../../../base/dates/dates.ts";
import type { Facts } from "../facts.ts";
import type { Term } from "../rule.ts";
import { after, deadlineFor, firstInTime, nextInCycle, type Span } from "../span.ts";
import type { Note } from "../wording.ts";
import { type Exit, lacking, type Notice, noticeOf, statedStart } from "./exit.ts";

/** Leaving when the contract's own term allows it. */
export function termExit(rule: Term, facts: Facts): Exit {
  const notice = noticeOf(facts, rule.longestNotice);
  const { end: termEnd, notes } = commitmentOf(facts, rule.longestTerm);
  const renews = rule.afterwards === "renews" || (rule.afterwards === "as_agreed" && facts.renewal != null);
  const exit = renews ? atRenewal(facts, termEnd, notice) : openEnded(facts, termEnd ?? firstRenewal(facts), notice);
  const missing = [...(exit.missing ?? []), ...lacking({ notice_period_days: !notice })];
  return { ...exit, notice, feeMinor: exit.now === null ? null : 0, missing, notes };
}

/** The end of the minimum term, within the law's limit. Null if nothing settles it. */
export function commitmentOf(facts: Facts, longest?: Span): { end: IsoDate | null; notes: Note[] } {
  const { commitment_end, start_date, today } = facts;
  const limit = longest && start_date ? after(start_date, longest) : null;
  if (!commitment_end)
    return limit && limit <= today ? { end: limit, notes: ["term_outlived"] } : { end: null, notes: [] };
  // Against a first payment, a long commitment more likely means that the contract was signed again since.
  const isTooLong = limit !== null && limit < commitment_end && statedStart(facts) !== null;
  return isTooLong ? { end: limit, notes: ["term_capped"] } : { end: commitment_end, notes: [] };
}

// Where the law allows no second term, a recorded renewal can only be the end of the first.
function firstRenewal({ renewal, renewsEvery, inferred }: Facts): IsoDate | null {
  return renewal && renewsEvery !== 1 && !inferred.includes("renewal") ? renewal : null;
}

function openEnded({ today }: Facts, termEnd: IsoDate | null, notice: Notice | null): Exit {
  const soonest = notice && after(today, notice);
  if (!termEnd) return { now: null, verdict: "unless_committed", end: soonest, missing: ["commitment_end"] };
  if (termEnd <= (soonest ?? today)) return { now: true, end: soonest, freeFrom: termEnd };
  return {
    now: false,
    end: termEnd,
    deadline: notice && laterOf(today, deadlineFor(termEnd, notice)),
    freeFrom: termEnd,
  };
}

function atRenewal(facts: Facts, termEnd: IsoDate | null, notice: Notice | null): Exit {
  const { today, renewal, renewsEvery } = facts;
  const isCommitted = termEnd !== null && termEnd > today;
  const first = isCommitted ? termEnd : renewal;
  if (!first) return { now: null, missing: ["renewal"] };

  const soonest = notice ? firstInTime(today, notice) : today;
  if (first < soonest && !renewsEvery) return { now: false, verdict: "renewed", missing: ["renewal"] };
  const end = renewsEvery ? nextInCycle(first, renewsEvery, soonest) : first;
  const dates = { end, deadline: notice && deadlineFor(end, notice) };
  if (renewsEvery !== 1 || isCommitted) return { now: false, ...dates };
  // Renewing every month binds to nothing, unless there is a minimum term as well.
  return termEnd
    ? { now: true, ...dates }
    : { now: null, verdict: "unless_committed", ...dates, missing: ["commitment_end"] };
}
