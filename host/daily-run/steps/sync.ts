import { skipped } from "../../../shared/actions/daily-run/step.ts";
import { plural } from "../../../shared/base/text/words.ts";
import { type SyncOutcome, syncBanks } from "../../../shared/ledger/banks/sync.ts";
import type { HostStep } from "../host-step.ts";

const OTHERWISE = {
  failed: "It failed.",
  needs_consent: "It needs your consent again.",
  limited: "Today's requests are used up.",
  waiting: "It waits for your consent.",
};

/** Syncs every bank link. */
export const syncStep: HostStep = {
  name: "sync",
  title: "Bank sync",
  async run(services) {
    // Even `coach schedule run` may come from a timer, and a bank must not be told that the user is there.
    const outcomes = await syncBanks(services, { attended: false });
    if (outcomes.length === 0) return skipped("No bank is linked.");
    const summary = outcomes.map(describe).join(" ");
    if (outcomes.some(({ status }) => status === "failed")) return { status: "failed", summary };
    return { status: outcomes.every(({ status }) => status === "synced") ? "ok" : "warning", summary };
  },
};

function describe({ label, status, added, message }: SyncOutcome): string {
  return `${label}: ${status === "synced" ? `${plural(added, "new transaction")}.` : (message ?? OTHERWISE[status])}`;
}
