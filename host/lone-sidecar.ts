import { stopDailyRuns } from "../memory-sync/daily-run.ts";
import type { Home } from "../memory-sync/home.ts";
import type { LocalPorts } from "../memory-sync/local-ports.ts";
import { ensureKey } from "../memory-sync/secrets.ts";
import { startSidecarServer } from "../memory-sync/server.ts";
import { choosePort } from "./port.ts";
import { claimHome } from "./server.ts";

/** The secret of a sidecar whose worker runs elsewhere. It lasts, since that worker is not restarted with it. */
export function sidecarSecret(home: Home): Promise<string> {
  return ensureKey(home, "sidecar_secret");
}

/** Starts the sidecar alone, as the home's one server. */
export async function startLoneSidecar(ports: LocalPorts, port: number) {
  const { home } = ports;
  const unlock = claimHome(home);
  const { url, close } = await startSidecarServer(ports, await choosePort(port), await sidecarSecret(home));
  return {
    url,
    async stop() {
      await stopDailyRuns(home);
      close();
      unlock();
    },
  };
}
