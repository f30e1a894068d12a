import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeAtomically } from "../memory-sync/files.ts";
import { productPath } from "../memory-sync/home.ts";
import { userError } from "../shared/base/errors/user-error.ts";
import { choosePort } from "./port.ts";
import { openRelay, type Rewrite } from "./relay.ts";
import type { Runtime, RuntimeOptions } from "./runtime.ts";
import { instanceAt } from "./server-record.ts";

/** No reports to Cloudflare, and none of the routes that browse storage and logs without signing in. */
export const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  X_LOCAL_EXPLORER: "false",
  X_LOCAL_OBSERVABILITY: "false",
};

/** Runs the worker from its source under `wrangler dev`, which reloads it on every change. */
export async function startWranglerDev({ port, bindings, stateFolder }: RuntimeOptions): Promise<Runtime> {
  // The CLI itself, not the launcher in bin/, so that the process that we stop is the one that owns workerd.
  const wrangler = productPath("node_modules", "wrangler", "wrangler-dist", "cli.js");
  if (!existsSync(wrangler)) throw userError("no_wrangler.dev");

  const settings = join(stateFolder, "dev.env");
  mkdirSync(stateFolder, { recursive: true });
  const lines = Object.entries(bindings).map(([name, value]) => `${name}=${value}\n`);
  writeAtomically(settings, lines.join(""));
  const ownPort = await choosePort(0);
  const ports = ["--ip", "127.0.0.1", "--port", String(ownPort), "--inspector-port", "0"];
  const files = ["--persist-to", stateFolder, "--env-file", settings];
  // Wrangler's request log would print sign-in links, so it logs warnings only.
  const output = ["--log-level", "warn", "--show-interactive-dev-session=false"];
  const child = spawn(process.execPath, [wrangler, "dev", ...ports, ...files, ...output], {
    cwd: productPath(),
    env: { ...process.env, ...QUIET, COACH_HAS_SIDECAR: "1" },
    stdio: ["ignore", 2, "pipe"],
  });
  // Its hint on firing the cron trigger names its own port, where that only fails.
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    process.stderr.write(text.replaceAll(`127.0.0.1:${ownPort}/`, `127.0.0.1:${port}/`));
  });
  const exited = once(child, "exit").finally(() => rmSync(settings, { force: true }));

  while ((await instanceAt(ownPort)) !== bindings.INSTANCE) {
    if (child.exitCode !== null || child.signalCode !== null) throw userError("wrangler_failed.stopped");
    await sleep(200);
  }
  const relay = await openRelay(port, ownPort, openCronRoutes(bindings.CLI_SECRET)).catch((error) => {
    child.kill();
    throw error;
  });
  return {
    pids: child.pid ? [child.pid] : [],
    exited,
    async stop() {
      relay.close();
      child.kill();
      await exited;
    },
  };
}

// Wrangler's own way to test a cron trigger never reaches a worker that has assets. So its two addresses are led to the
// worker's `/__scheduled` route, with the host's secret added unless a web page made the request.
function openCronRoutes(secret: string | undefined): Rewrite {
  return (url, headers) => {
    if (!["/__scheduled", "/cdn-cgi/handler/scheduled"].includes(url.pathname)) return;
    url.pathname = "/__scheduled";
    if ((headers["sec-fetch-site"] ?? "none") === "none") headers.authorization = `Bearer ${secret}`;
  };
}
