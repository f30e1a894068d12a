import { randomUUID } from "node:crypto";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { Config } from "../../shared/home/config/config.ts";
import type { ClaudeRunner } from "../../shared/home/ports/claude.ts";
import { refuseCloud } from "../../shared/home/ports/egress.ts";
import { readConfig } from "../config-store.ts";
import type { Home } from "../home.ts";
import { describeLaunch, findClaude } from "./command.ts";
import type { ClaudeRun } from "./run.ts";

// A run is stopped after this long. No job lasts as long, so whoever started it is gone.
const ABANDONED_MS = 15 * 60_000;

/** The sidecar's methods for the `claude` command. */
export function claudeRunner(home: Home, configNow = () => readConfig(home)): ClaudeRunner {
  const runs = new Map<string, ClaudeRun>();

  function runOf(id: string): ClaudeRun {
    const run = runs.get(id);
    if (!run) throw userError("model_interrupted.claude");
    return run;
  }

  async function stopClaude(id: string): Promise<void> {
    await runs.get(id)?.stop();
    runs.delete(id);
  }

  return {
    async requireClaude() {
      commandOf(configNow(), home);
    },
    describeClaude: async (request) => describeLaunch(configNow(), home.env, request),
    async startClaude(request) {
      const config = configNow();
      refuseCloud(config, "Anthropic");
      // A run needs the MCP server, which is slow to load, and every command opens this sidecar.
      const { startRun } = await import("./run.ts");
      const id = randomUUID();
      runs.set(id, await startRun(commandOf(config, home), config, home.env, request));
      setTimeout(stopClaude, ABANDONED_MS, id).unref();
      return id;
    },
    pollClaude: async (id) => runOf(id).poll(),
    answerClaude: async (id, outcomes) => runOf(id).answer(outcomes),
    stopClaude,
  };
}

function commandOf(config: Config, { env }: Home): string {
  const command = findClaude(config, env);
  if (command) return command;
  throw userError("no_model.claude_missing");
}
