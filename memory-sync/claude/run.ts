import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { message } from "../../shared/base/messages/message.ts";
import type { Config } from "../../shared/home/config/config.ts";
import type { ClaudeEvent, ClaudeRequest } from "../../shared/home/ports/claude.ts";
import type { ToolOutcome } from "../../shared/home/ports/model-turns.ts";
import { launchOf } from "./command.ts";
import { faultOfInit } from "./init-check.ts";
import { newMailbox } from "./mailbox.ts";
import { launch } from "./process.ts";
import { eventOf, failure, failureOf, type Line } from "./stream.ts";
import { startToolServer } from "./tool-server.ts";

const INIT_SECONDS = 45;

/** A run of `claude -p` under way. */
export type ClaudeRun = Awaited<ReturnType<typeof startRun>>;

/** Starts the command. Nothing that it says or asks is passed on until its `init` event has passed the check. */
export async function startRun(command: string, config: Config, env: NodeJS.ProcessEnv, request: ClaudeRequest) {
  const { prompt, tools } = request;
  const offered = tools.map(({ name }) => name);
  const mailbox = newMailbox();
  const parked = new Map<string, (outcome: ToolOutcome) => void>();
  const server = await startToolServer(tools, (name, args) => {
    const id = `call_${randomUUID()}`;
    mailbox.post({ type: "call", call: { id, name, args } });
    return new Promise((resolve) => parked.set(id, resolve));
  });
  const { child, end } = launch({ command, ...launchOf(config, env, request, server) });

  const late = failure(message("not_isolated.late", { seconds: INIT_SECONDS }));
  const initTimer = setTimeout(() => report(late), INIT_SECONDS * 1000);
  initTimer.unref();

  function report(event: ClaudeEvent | null): void {
    if (event) mailbox.post(event);
    if (!mailbox.isClosed()) return;
    clearTimeout(initTimer);
    server.close();
    void end();
  }

  function read(line: Line): ClaudeEvent | null {
    if (line.type === "system" && line.subtype?.startsWith("hook")) return failure(message("not_isolated.hook"));
    if (line.type === "system" && line.subtype === "init") {
      const fault = faultOfInit(line, offered, config.coach.allowed_builtin_agents);
      if (fault) return failure(fault);
      clearTimeout(initTimer);
      mailbox.open();
    }
    const event = eventOf(line);
    if (mailbox.isOpen() || event?.type === "failure") return event;
    return event?.type === "reply" ? failure(message("not_isolated.early_answer")) : null;
  }

  let complaints = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    complaints = (complaints + text).slice(0, 2000);
  });
  createInterface({ input: child.stdout }).on("line", (text) => {
    try {
      if (text.startsWith("{")) report(read(JSON.parse(text)));
    } catch {
      report(failure(message("not_isolated.unreadable")));
    }
  });
  child.on("error", (error) => report(failureOf(error.message)));
  child.on("close", () => report(failureOf(complaints)));
  // Kill its children when it exits: they may hold its output open, and `close` would never come.
  child.on("exit", end);
  child.stdin.on("error", () => {}).end(prompt);

  return {
    poll: mailbox.take,
    answer(outcomes: ToolOutcome[]) {
      for (const outcome of outcomes) parked.get(outcome.id)?.(outcome);
    },
    stop() {
      report(failure(message("cancelled.claude")));
      return end();
    },
  };
}
