import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openHome } from "../../memory-sync/home.ts";
import { openLocalPorts } from "../../memory-sync/sidecar.ts";
import { withView } from "../../shared/view/household/load.ts";

/** Does some work with the services of an empty home, which is then removed. Without `today`, the clock tells. */
export async function inNewHome(today, work) {
  const root = mkdtempSync(join(tmpdir(), "coach-bench-"));
  const ports = await openLocalPorts(openHome({ COACH_HOME: root, COACH_KEYCHAIN: "off", COACH_TODAY: today }));
  const result = await work(withView(ports));
  ports.connection.close();
  rmSync(root, { recursive: true, force: true });
  return result;
}
