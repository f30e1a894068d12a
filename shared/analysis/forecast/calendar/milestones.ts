import { addDays, monthsAfter } from "../../../base/dates/dates.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import { assetLine, currencyOfItem } from "../../scope/manual-totals.ts";
import { commitmentEnd } from "../../tax/rental/commitment.ts";
import { lastDueDate } from "../../wealth/loans/due-dates.ts";
import { isLease, scheduleOf } from "../../wealth/loans/schedule.ts";
import { belongsTo } from "../upcoming/belongs.ts";
import type { EventSource } from "./event.ts";

/** A loan's last instalment, and the day on which a lease runs out. */
export const liabilityEnds: EventSource = (view, scope) =>
  view.memory.liabilities.flatMap((liability) => {
    const { id, lender, end_date, debited_account } = liability;
    const paying = recurringOf(view).find((series) => series.liability?.id === id);
    const schedule = scheduleOf(liability, currencyOfItem(view));
    const date = (isLease(liability) ? end_date : schedule?.rows.at(-1)?.date) ?? lastDueDate(liability);
    if (!date || !belongsTo(view, scope, { ...liability, account: debited_account ?? paying?.account.name })) return [];
    const kind = isLease(liability) ? "lease_end" : "loan_end";
    return { kind, key: id, date, name: lender ?? id, estimate: schedule?.approximate, about: { liability: id } };
  });

/** The day on which an asset's value grows old. One that is old already, or has no date, is due today. */
export const staleAssets: EventSource = (view, scope) =>
  view.memory.assets.flatMap((asset) => {
    const { id, value, connected, stale, as_of } = assetLine(view, asset);
    if (connected || value === null || !belongsTo(view, scope, asset)) return [];
    const months = view.config.memory.asset_stale_months;
    const lastFresh = as_of && monthsAfter(as_of, months);
    const date = lastFresh && !stale ? addDays(lastFresh, 1) : view.today;
    return { kind: "stale_asset", key: id, date, name: id, overdue: stale, about: { asset: id } };
  });

/** The last day of a let property's commitment to its tax scheme. */
export const lettingCommitments: EventSource = (view, scope) =>
  view.memory.assets.flatMap((asset) => {
    const [{ id }, date] = [asset, commitmentEnd(asset)];
    if (!date || !belongsTo(view, scope, asset)) return [];
    // A contract may have the same id.
    return { kind: "commitment_end", key: `asset ${id}`, date, name: id, about: { asset: id } };
  });

/** Goals' target dates. */
export const goalDates: EventSource = (view, scope) =>
  view.memory.goals.flatMap(({ id, title, target_date: date, account, asset }) => {
    const ties = view.memory.assets.find((each) => each.id === asset) ?? { account };
    if (!date || !belongsTo(view, scope, ties)) return [];
    return { kind: "goal_date", key: id, date, name: title ?? id, about: { goal: id } };
  });
