import { memoize } from "../collections/memoize.ts";

const timeFormat = memoize(
  (timeZone: string) =>
    new Intl.DateTimeFormat("en-GB", { timeZone, hour: "2-digit", minute: "2-digit", hourCycle: "h23" }),
);

/** What a clock in a time zone shows at an instant, as `HH:MM`, which sorts as text. */
export function timeIn(timeZone: string, instant: Date): string {
  return timeFormat(timeZone).format(instant);
}
