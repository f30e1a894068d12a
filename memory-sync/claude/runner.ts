import { randomUUID } from "node:crypto";
import { UserError } from "../../shared/base/errors/user-error.ts";
import type { Config } from "../../shared/home/config/config.ts";
import type { ClaudeRunner } from "../../shared/home/ports/claude.ts";
import { refuseCloud } from "../../shared/home/ports/egress.ts";
import { readConfig } from "../config-store.ts";
import type { Home } from "../home.ts";
import type { ClaudeRun } from "./run.ts";

// No job lasts this long, so whoever started the run is gone.
const ABANDONED_MS = 15 * 60_000;

/** The sidecar's methods for the `claude` command. What they need loads on first use. */
export function claudeRunner(home: Home, configNow = () => readConfig(home)): ClaudeRunner {
  const runs = new Map<string, ClaudeRun>();

  function runOf(id: string): ClaudeRun {
    const run = runs.get(id);
    if (!run) throw new UserError("model_interrupted", "The claude command is no longer running. Ask again.");
    return run;
  }

  async function stopClaude(id: string): Promise<void> {
    await runs.get(id)?.stop();
    runs.delete(id);
  }

  return {
    async requireClaude() {
      await commandOf(configNow(), home);
    },
    describeClaude: async (request) => (await import("./command.ts")).describeLaunch(configNow(), home.env, request),
    async startClaude(request) {
      const config = configNow();
      refuseCloud(config, "Anthropic");
      const { startRun } = await import("./run.ts");
      const id = randomUUID();
      runs.set(id, await startRun(await commandOf(config, home), config, home.env, request));
      setTimeout(stopClaude, ABANDONED_MS, id).unref();
      return id;
    },
    pollClaude: async (id) => runOf(id).poll(),
    answerClaude: async (id, outcomes) => runOf(id).answer(outcomes),
    stopClaude,
  };
}

async function commandOf(config: Config, { env }: Home): Promise<string> {
  const command = (await import("./command.ts")).findClaude(config, env);
  if (command) return command;
  throw new UserError(
    "no_model",
    "The claude command was not found. Install Claude Code and sign in, or set coach.claude_command to its path.",
  );
}
