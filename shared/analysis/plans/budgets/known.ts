import { sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { addMonths, daysBetween, earlierOf, type IsoMonth, laterOf, monthOf } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountsMissing, coverageOf } from "../../scope/coverage.ts";
import { historiesOf } from "../../spending/averages/history.ts";
import { usualOf } from "../../spending/averages/usual.ts";
import type { Envelope } from "./envelope.ts";

/** The accounts whose statements a budget needs, and a test of whether a month is over and covered for them. */
export const basisOfBudget = oncePer((view: HouseholdView) =>
  oncePer(({ category, scope }: Envelope) => {
    const [history] = historiesOf(view, scope);
    const { accounts } = usualOf(history, category, { before: addMonths(monthOf(view.today), 1) });
    return { accounts, covers: (month: IsoMonth) => history.covers(month, accounts) };
  }),
);

/** How many days of a period, up to today, an account's statements cover. */
export function daysKnown(view: HouseholdView, account: Account, period: Period): number {
  const daysShared = ({ from, to }: Period) => {
    const last = [to, period.to, view.today].reduce(earlierOf);
    return Math.max(0, daysBetween(laterOf(from, period.from), last) + 1);
  };
  if (accountsMissing(view, [account], period).length === 0) return daysShared(period);
  return sumBy(coverageOf(view).get(account)?.periods ?? [], daysShared);
}
