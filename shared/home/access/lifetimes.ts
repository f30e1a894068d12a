import type { Records } from "../database/database.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The moment some seconds from now, as it is stored. */
export function inSeconds({ now }: Pick<Records, "now">, seconds: number): string {
  return new Date(now().getTime() + seconds * 1000).toISOString();
}

/** Whether `lastSeenAt` is old enough to be written again. Writing it at each use would make every read a write. */
export function isWorthNoting(records: Pick<Records, "now">, lastSeenAt: string | null): boolean {
  return lastSeenAt === null || lastSeenAt < inSeconds(records, -HOUR);
}
