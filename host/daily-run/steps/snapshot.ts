import { done, skipped } from "../../../shared/actions/daily-run/step.ts";
import { takeSnapshot } from "../../../shared/analysis/wealth/snapshots.ts";
import type { HostStep } from "../host-step.ts";

/** Records the net worth. Hourly, so that the day keeps its last figure. */
export const snapshotStep: HostStep = {
  name: "net_worth",
  title: "Net worth",
  hourly: true,
  async run(services) {
    return (await takeSnapshot(services))
      ? done("Today's figure is recorded.")
      : skipped("There is no balance or asset to record, or a file of the memory cannot be read.");
  },
};
