import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { readConfig } from "../memory-sync/config-store.ts";
import { releaseClosed } from "../memory-sync/database/driver.ts";
import { installDemo } from "../memory-sync/demo.ts";
import { openHome } from "../memory-sync/home.ts";
import type { LocalPorts } from "../memory-sync/local-ports.ts";
import { openLocalPorts } from "../memory-sync/sidecar.ts";
import { lentUsage } from "../memory-sync/usage-keeper.ts";
import type { IsoDate } from "../shared/base/dates/dates.ts";
import type { DemoCountry } from "../shared/ledger/demo/options.ts";

/** Does some work on a demo household in a temporary home, which has the user's model and none of their data. */
export async function withScratchDemo(
  user: LocalPorts,
  { country, today }: { country: DemoCountry; today: IsoDate },
  work: (demo: LocalPorts) => Promise<void>,
): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), "coach-eval-"));
  const remove = () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  // A second Ctrl-C exits without unwinding.
  process.once("exit", remove);
  try {
    const home = openHome({ ...user.home.env, COACH_HOME: root, COACH_TODAY: today, COACH_KEYCHAIN: "off" });
    writeFileSync(home.config, modelSettingsOf(user));
    await installDemo(home, { country });
    const ports = await openLocalPorts(home);
    // The key is read from the user's own store each time it is needed, so it is never copied.
    const sidecar = { ...ports.sidecar, ...lentUsage(user.sidecar, "eval"), readKey: user.sidecar.readKey };
    await work({ ...ports, sidecar }).finally(() => ports.connection.close());
  } finally {
    await releaseClosed();
    process.off("exit", remove);
    remove();
  }
}

// Only the settings about models are copied: the `database` setting may point to the user's real ledger.
function modelSettingsOf({ home }: LocalPorts): string {
  const { coach, llm, privacy } = readConfig(home);
  return stringify({ coach: { ...coach, schedule_weekly: false, schedule_monthly: false }, llm, privacy });
}
