import { type Bindings, servicesOf } from "./env.ts";

/** What the cron trigger does, every hour. The work itself is the sidecar's, so the worker stays free for pages. */
export function onSchedule(env: Bindings): Promise<void> {
  return servicesOf(env).sidecar.runWhatIsDue();
}
