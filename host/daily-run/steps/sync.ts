import { skipped } from "../../../shared/actions/daily-run/step.ts";
import { joined } from "../../../shared/analysis/alerts/wording.ts";
import { message } from "../../../shared/base/messages/message.ts";
import { type SyncOutcome, syncBanks } from "../../../shared/ledger/banks/sync.ts";
import type { HostStep } from "../host-step.ts";

/** Syncs every bank link. */
export const syncStep: HostStep = {
  name: "sync",
  title: message("step.sync"),
  async run(services) {
    // Even `coach schedule run` may come from a timer, and a bank must not be told that the user is there.
    const outcomes = await syncBanks(services, { attended: false });
    if (outcomes.length === 0) return skipped(message("step.sync.none"));
    const summary = joined(outcomes.map(describe));
    if (outcomes.some(({ status }) => status === "failed")) return { status: "failed", summary };
    return { status: outcomes.every(({ status }) => status === "synced") ? "ok" : "warning", summary };
  },
};

function describe({ label: bank, status, added, message: said }: SyncOutcome) {
  return said && status !== "synced"
    ? message("step.sync.said", { bank, said })
    : message("step.sync.link", { bank, status, added });
}
