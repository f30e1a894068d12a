import { once } from "node:events";
import type { Command } from "commander";
import { choosePort } from "../../host/port.ts";
import { claimHome } from "../../host/server.ts";
import { stopDailyRuns } from "../../memory-sync/daily-run.ts";
import { ensureKey } from "../../memory-sync/secrets.ts";
import { startSidecarServer } from "../../memory-sync/server.ts";

import { addExamples, addSubcommand } from "../flags.ts";
import { print } from "../output.ts";
import { currentHome, type LocalServices, withServices } from "../services.ts";
import { stopSignal } from "../signals.ts";
import { parsePort } from "./serve.ts";

const USUAL_PORT = 8791;
// Stored, and not made anew at each start, since the deployed worker is not restarted with the sidecar.
const SECRET = "sidecar_secret";

export default function addSidecarCommand(program: Command): void {
  const sidecar = addExamples(program.command("sidecar"), "--port 8791")
    .option("--port <number>", "the loopback port for your tunnel", parsePort, USUAL_PORT)
    .action(({ port }: { port: number }) => withServices((services) => serve(services, port)));
  const example = "| npx wrangler secret put SIDECAR_SECRET";
  addSubcommand(sidecar, "secret", "Print the secret that the worker must send it", example).action(async () =>
    print(await ensureKey(await currentHome(), SECRET)),
  );
}

/** Runs the sidecar alone, as the home's one server, for a worker that runs elsewhere. */
async function serve(services: LocalServices, port: number): Promise<void> {
  const { home } = services;
  const stopRequested = once(stopSignal(), "abort");
  const unlock = claimHome(home);
  const sidecar = await startSidecarServer(services, await choosePort(port), await ensureKey(home, SECRET));
  print(`The sidecar is at ${sidecar.url} and opens all of ${home.root} to its secret. Ctrl-C stops it.`);
  await stopRequested;
  await stopDailyRuns(home);
  sidecar.close();
  unlock();
}
