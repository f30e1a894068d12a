import { done, skipped } from "../../../shared/actions/daily-run/step.ts";
import { takeSnapshot } from "../../../shared/analysis/wealth/snapshots.ts";
import { message } from "../../../shared/base/messages/message.ts";
import type { HostStep } from "../host-step.ts";

/** Records the net worth. Hourly, so that the day keeps its last figure. */
export const snapshotStep: HostStep = {
  name: "net_worth",
  title: message("step.net_worth"),
  hourly: true,
  async run(services) {
    return (await takeSnapshot(services))
      ? done(message("step.net_worth.recorded"))
      : skipped(message("step.net_worth.none"));
  },
};
