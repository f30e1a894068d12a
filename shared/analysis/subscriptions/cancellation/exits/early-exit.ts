import { laterOf } from "../../../../base/dates/dates.ts";
import { roundHalfAway } from "../../../../base/money/amount.ts";
import type { Facts } from "../facts.ts";
import type { EarlyExit } from "../rule.ts";
import { after, before, monthsUntil } from "../span.ts";
import { type Exit, lacking, type Notice, noticeOf, statedStart } from "./exit.ts";
import { commitmentOf } from "./term.ts";

/** Leaving during the commitment, for a share of the payments that remain. */
export function earlyExit(rule: EarlyExit, facts: Facts): Exit | null {
  const { end: termEnd, notes } = commitmentOf(facts, rule.longestTerm);
  const notice = noticeOf(facts, rule.longestNotice) as Notice;
  const soonest = after(facts.today, notice);
  if (!termEnd || termEnd <= soonest) return null;
  // The months count from the commitment, which may be younger than the first payment.
  const start = statedStart(facts);
  if (!start) return { now: null, missing: ["start_date"] };

  const opens = after(start, rule.minimumAge);
  if (termEnd <= opens) return null;
  const end = laterOf(opens, soonest);
  const fee = feeOf(rule, facts, monthsUntil(end, termEnd));
  return {
    now: opens <= soonest,
    end,
    notice,
    deadline: opens > soonest ? before(opens, notice) : null,
    freeFrom: fee.feeMinor === 0 ? opens : null,
    ...fee,
    notes: fee.feeAtMostMinor ? [...notes, "fee_estimate"] : notes,
  };
}

function feeOf({ percent, percentWithDevice }: EarlyExit, facts: Facts, monthsLeft: number): Partial<Exit> {
  const { monthlyMinor, subsidised_device } = facts;
  const remaining = monthlyMinor === null ? null : monthlyMinor * monthsLeft;
  const highest = subsidised_device === false ? percent : percentWithDevice;
  const share = remaining === null ? null : roundHalfAway((remaining * highest) / 100);
  const atMost = highest === 0 ? 0 : share;
  const isDeviceUnknown = subsidised_device == null && percent !== percentWithDevice;
  return {
    feeMinor: isDeviceUnknown ? null : atMost,
    feeAtMostMinor: atMost,
    remainingMinor: remaining === null ? null : roundHalfAway(remaining),
    missing: lacking({ subsidised_device: isDeviceUnknown, monthly_amount: atMost === null }),
  };
}
