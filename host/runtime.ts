import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { productPath } from "../memory-sync/home.ts";

/** What a runtime needs to run the worker. */
export interface RuntimeOptions {
  port: number;
  /** The worker's settings for this run. They hold secrets, so they never go on a command line. */
  bindings: Record<string, string>;
  /** Where the Durable Object keeps its storage. */
  stateFolder: string;
  /** For the benchmark alone: an inspector asks for no credential. */
  inspectorPort?: number;
}

/** The worker, running on workerd. */
export interface Runtime {
  /** The processes that would be left behind if the host were killed. */
  pids: number[];
  /** Settles if the runtime ends by itself. */
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** The parts of `wrangler.toml` that a local run uses. */
interface WorkerConfig {
  name: string;
  compatibility_date: string;
  compatibility_flags: string[];
  assets: {
    directory: string;
    binding: string;
    not_found_handling: "single-page-application";
    run_worker_first: boolean;
  };
  durable_objects: { bindings: { name: string; class_name: string }[] };
  triggers: { crons: string[] };
}

export function readWorkerConfig(): WorkerConfig {
  return parse(readFileSync(productPath("wrangler.toml"), "utf8")) as unknown as WorkerConfig;
}
