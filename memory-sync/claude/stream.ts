import { oneLine } from "../../shared/base/text/words.ts";
import type { ClaudeEvent } from "../../shared/home/ports/claude.ts";
import type { Reply, Usage } from "../../shared/home/ports/model-turns.ts";
import { TOOL_PREFIX } from "./command.ts";

/** The parts that are read of one line of the command's stream-json. */
export interface Line {
  type?: string;
  subtype?: string;
  event?: { delta?: { type?: string; text?: string } };
  message?: { content?: { type?: string; name?: string }[] };
  is_error?: boolean;
  result?: string;
  errors?: string[];
  stop_reason?: string;
  total_cost_usd?: number;
  usage?: Record<string, number | undefined>;
}

const NO_LOGIN = /\/login|not logged in|invalid api key|authenticat|oauth token/i;
const STOPS: Record<string, Reply["stop"]> = { max_tokens: "max_tokens", refusal: "refusal" };

/** What a line after `init` means for the conversation, if anything. */
export function eventOf(line: Line): ClaudeEvent | null {
  if (line.type === "result") return endOf(line);
  const delta = line.type === "stream_event" ? line.event?.delta : undefined;
  if (delta?.type === "text_delta" && delta.text) return { type: "text", text: delta.text };
  const blocks = line.type === "assistant" ? (line.message?.content ?? []) : [];
  const isForeign = blocks.some(({ type, name }) => type?.endsWith("tool_use") && !name?.startsWith(TOOL_PREFIX));
  return isForeign ? notIsolated("a call to a tool that is not the coach's") : null;
}

/** The end of a run that is not locked down. */
export function notIsolated(found: string): ClaudeEvent {
  return { type: "failure", code: "not_isolated", message: `The claude command was stopped: it reported ${found}.` };
}

/** The end of a run that failed, from what the command said. */
export function failureOf(said: string, usage?: Usage): ClaudeEvent {
  if (NO_LOGIN.test(said)) {
    const message = "The claude command is not signed in. Run `claude`, sign in with /login, and ask again.";
    return { type: "failure", code: "no_login", message, usage };
  }
  const detail = said.trim()
    ? `It said: ${oneLine(said).trim().slice(0, 300)}`
    : "Check that `claude` works by itself.";
  return {
    type: "failure",
    code: "model_failed",
    message: `The claude command ended with no answer. ${detail}`,
    usage,
  };
}

function endOf(line: Line): ClaudeEvent {
  const usage = usageOf(line);
  if (line.subtype === "error_max_budget_usd") {
    const message = "The run reached coach.max_budget_usd before it answered. Raise it, or ask for less.";
    return { type: "failure", code: "budget_reached", message, usage };
  }
  const stop = STOPS[line.stop_reason ?? ""] ?? "done";
  const hasFailed = line.is_error || line.subtype !== "success";
  if (hasFailed && stop === "done") return failureOf(line.result ?? line.errors?.join(" ") ?? "", usage);
  return { type: "reply", reply: { stop, text: hasFailed ? "" : (line.result ?? ""), calls: [], usage } };
}

function usageOf({ usage = {}, total_cost_usd }: Line): Usage {
  return {
    input_tokens: usage.input_tokens ?? 0,
    output_tokens: usage.output_tokens ?? 0,
    cache_read_tokens: usage.cache_read_input_tokens ?? 0,
    cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
    cost_usd: total_cost_usd ?? null,
  };
}
