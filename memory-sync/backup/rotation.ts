import { groupBy } from "../../shared/base/collections/group.ts";
import { addDays, weekdayOf } from "../../shared/base/dates/dates.ts";
import type { Config } from "../../shared/home/config/config.ts";
import type { Holdings, StoredBackup } from "../../shared/home/ports/backups.ts";

type Keep = Pick<Config["backup"], "keep_days" | "keep_weeks" | "keep_months">;

const LATEST_OF_THE_DAY = 5;

const dayOf = ({ at }: StoredBackup) => at.slice(0, 10);

/**
 * The daily backups to remove, from a list that is newest first: those that the `keep_` settings no longer keep, if a
 * later one holds at least as much. Those dated in the future stay, since it may be the clock that is wrong.
 */
export function outgrown(backups: readonly StoredBackup[], keep: Keep): StoredBackup[] {
  const daily = backups.filter(({ isDaily, isFuture }) => isDaily && !isFuture);
  const kept = keptByCalendar(daily, keep);
  const isCaughtUp = ({ holds }: StoredBackup, index: number) =>
    daily.slice(0, index).some((later) => holds && later.holds && covers(later.holds, holds));
  return daily.filter((backup, index) => !kept.has(backup) && isCaughtUp(backup, index));
}

// Only periods that have a backup count, so a long pause never empties the folder.
function keptByCalendar(daily: StoredBackup[], keep: Keep): Set<StoredBackup | undefined> {
  const latest = (periodOf: (backup: StoredBackup) => string, count: number) =>
    [...groupBy(daily, periodOf).values()].slice(0, count);
  const days = latest(dayOf, keep.keep_days);
  const weeks = latest((backup) => addDays(dayOf(backup), -weekdayOf(dayOf(backup))), keep.keep_weeks);
  const months = latest(({ at }) => at.slice(0, 7), keep.keep_months);
  return new Set([
    ...[...days, ...weeks, ...months].map(([last]) => last),
    ...days.map((day) => day.at(-1)),
    ...(days[0]?.slice(0, LATEST_OF_THE_DAY) ?? []),
  ]);
}

// Whether a later backup holds at least as much. One of a ledger that was started afresh never covers the old ledger.
function covers(later: Holdings, earlier: Holdings): boolean {
  return (
    (later.ledger === earlier.ledger || earlier.transactions + earlier.decisions === 0) &&
    later.transactions >= earlier.transactions &&
    later.decisions >= earlier.decisions &&
    later.memory >= earlier.memory
  );
}
