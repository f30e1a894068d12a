import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { Miniflare, type MiniflareOptions } from "miniflare";
import { productPath } from "../memory-sync/home.ts";
import { type Runtime, type RuntimeOptions, readWorkerConfig } from "./runtime.ts";

/** Runs the built worker under Miniflare, which starts fast and opens no debugging routes. */
export async function startMiniflare(options: RuntimeOptions): Promise<Runtime> {
  // Miniflare does not say which process it starts, but Node announces each one.
  const children: ChildProcess[] = [];
  const onSpawn = (message: unknown) => children.push((message as { process: ChildProcess }).process);
  subscribe("child_process", onSpawn);
  const miniflare = withoutSignalHandlers(() => new Miniflare(settingsFor(options)));
  try {
    await miniflare.ready;
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  } finally {
    unsubscribe("child_process", onSpawn);
  }

  const workerd = children.filter(({ spawnfile }) => spawnfile.includes("workerd"));
  return {
    pids: workerd.flatMap(({ pid }) => pid ?? []),
    exited: Promise.race(workerd.map((child) => once(child, "exit"))),
    stop: () => miniflare.dispose(),
  };
}

function settingsFor({ port, inspectorPort, bindings, stateFolder }: RuntimeOptions): MiniflareOptions {
  const { name, compatibility_date, compatibility_flags, assets, durable_objects } = readWorkerConfig();
  return {
    name,
    host: "127.0.0.1",
    port,
    inspectorPort,
    // Otherwise Miniflare asks Cloudflare where this machine is.
    cf: false,
    modules: [{ type: "ESModule", path: productPath("dist", "worker", "index.js") }],
    modulesRoot: productPath("dist", "worker"),
    compatibilityDate: compatibility_date,
    compatibilityFlags: compatibility_flags,
    bindings,
    defaultPersistRoot: stateFolder,
    durableObjects: Object.fromEntries(
      durable_objects.bindings.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    assets: {
      directory: productPath(assets.directory),
      binding: assets.binding,
      routerConfig: { has_user_worker: true, invoke_user_worker_ahead_of_assets: assets.run_worker_first },
      assetConfig: { not_found_handling: assets.not_found_handling },
    },
    // Stdout belongs to the command that started the server.
    handleRuntimeStdio: (...streams: NodeJS.ReadableStream[]) => {
      for (const stream of streams) stream.pipe(process.stderr, { end: false });
    },
  };
}

// Miniflare's own handlers exit at once on a signal, before the host can stop the rest in order.
function withoutSignalHandlers<Result>(create: () => Result): Result {
  const before = (["SIGINT", "SIGTERM", "SIGHUP"] as const).map((name) => [name, process.listeners(name)] as const);
  const result = create();
  for (const [signal, ours] of before) {
    for (const listener of process.listeners(signal)) if (!ours.includes(listener)) process.off(signal, listener);
  }
  return result;
}
