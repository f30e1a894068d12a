import { type Message, message } from "../../shared/base/messages/message.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import type { ClaudeEvent } from "../../shared/home/ports/claude.ts";
import type { Reply, Usage } from "../../shared/home/ports/model-turns.ts";
import { TOOL_PREFIX } from "./command.ts";

/** One line of the stream-json that `claude` prints, with only the fields that we read. */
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
  return isForeign ? failure(message("not_isolated.foreign_call")) : null;
}

/** The last event of a run that gave no answer. */
export function failure(said: Message, usage?: Usage): ClaudeEvent {
  return { type: "failure", said, usage };
}

/** The end of a run that failed, from what the command said. */
export function failureOf(output: string, usage?: Usage): ClaudeEvent {
  if (NO_LOGIN.test(output)) return failure(message("no_login.claude"), usage);
  const said = oneLine(output).trim().slice(0, 300);
  return failure(message("model_failed.claude", { hasSaid: said !== "", said }), usage);
}

function endOf(line: Line): ClaudeEvent {
  const usage = usageOf(line);
  if (line.subtype === "error_max_budget_usd") return failure(message("budget_reached.claude"), usage);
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
