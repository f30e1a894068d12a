import { groupBy } from "../../shared/collections/group.ts";
import type { Config } from "../../shared/config/config.ts";
import { addDays, weekdayOf } from "../../shared/dates/dates.ts";
import type { StoredBackup } from "../../shared/ports/backups.ts";

type Keep = Pick<Config["backup"], "keep_days" | "keep_weeks" | "keep_months">;

const dayOf = ({ at }: StoredBackup) => at.slice(0, 10);

/**
 * The daily backups to remove, from a list that is newest first. The last of each of the latest days, weeks and
 * months stays. Only periods that have a backup count, so a long pause never empties the folder.
 */
export function outgrown(backups: readonly StoredBackup[], keep: Keep): StoredBackup[] {
  const daily = backups.filter(({ isDaily }) => isDaily);
  const lastOfEach = (periodOf: (backup: StoredBackup) => string, count: number) =>
    [...groupBy(daily, periodOf).values()].slice(0, count).map(([newest]) => newest);
  const kept = new Set([
    ...lastOfEach(dayOf, keep.keep_days),
    ...lastOfEach((backup) => addDays(dayOf(backup), -weekdayOf(dayOf(backup))), keep.keep_weeks),
    ...lastOfEach(({ at }) => at.slice(0, 7), keep.keep_months),
  ]);
  return daily.filter((backup) => !kept.has(backup));
}
