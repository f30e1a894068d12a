import { laterOf } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { knownUntilOf } from "../recurring/standing.ts";
import { accountsMissing, coverageOf, isOpenIn } from "../scope/coverage.ts";

export type Knowledge = ReturnType<typeof knowledgeOf>;

/** Which days some accounts' statements cover, to tell a total of zero from missing data. */
export function knowledgeOf(view: HouseholdView, accounts: Account[]) {
  const { today } = view;
  const missing = (period: Period) => accountsMissing(view, accounts, period);
  const isComplete = (period: Period) =>
    period.from <= today && accounts.some((account) => isOpenIn(view, account, period)) && missing(period).length === 0;
  const touches = (account: Account, { from, to }: Period) =>
    coverageOf(view)
      .get(account)
      ?.periods.some((known) => known.from <= to && known.to >= from);
  const lastDays = accounts.map((account) => knownUntilOf(view, account));
  const isFresh = accounts.length === 0 || missing({ from: today, to: today }).length === 0;
  return {
    /** The accounts with statements missing in a period. */
    missing,
    /** Whether every account is known for all of a period that has passed so far. */
    isComplete,
    /** Whether any statement covers any of a period. */
    isAnyKnown: (period: Period) => accounts.some((account) => touches(account, period)),
    /** Today, or the day on which the latest statement ends. */
    until: isFresh ? today : lastDays.reduce(laterOf),
  };
}
