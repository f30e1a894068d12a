import { createParser } from "eventsource-parser";
import { brokeOff, faultOfStatus, type Service, type ServiceError } from "../faults.ts";
import { parseOr, textOf } from "./http.ts";

interface CallPart {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: string };
  extra_content?: object;
}

/** What a service adds to a reply for its own use, and needs back in later requests. */
interface Opaque {
  /** OpenRouter's. */
  reasoning_details?: object[] | null;
  /** DeepSeek's. An empty one counts too. */
  reasoning_content?: string | null;
  /** Gemini's signature, which a call can have as well. */
  extra_content?: object;
}

interface Delta extends Opaque {
  content?: string | null;
  refusal?: string | null;
  tool_calls?: CallPart[] | null;
}

interface Chunk {
  /** `message` stands for `delta` when a server answers in one piece. */
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[];
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    total_tokens?: number;
    prompt_tokens_details?: { cached_tokens?: number };
    cost?: number;
    is_byok?: boolean;
    cost_details?: { upstream_inference_cost?: number | null };
  } | null;
  error?: ServiceError;
}

/** A chat completion, put together from its stream. */
export interface Completion {
  text: string;
  calls: { index?: number; id: string; name: string; json: string; extra_content?: object }[];
  opaque: Opaque;
  finish: string;
  usage: Chunk["usage"];
}

/** Reads a completion to its end. One that stops before it says why has broken off. */
export async function readCompletion(
  response: Response,
  service: Service,
  onText: (text: string) => void,
): Promise<Completion> {
  const completion: Completion = { text: "", calls: [], opaque: {}, finish: "", usage: null };
  const take = (json: string) => {
    const { choices, usage, error } = parseOr<Chunk>(json, {});
    // Once generation has started the status is 200, and a fault comes in the body.
    if (error) throw faultOfStatus(service, Number(error.code) || 502, error);
    const { delta, message, finish_reason } = choices?.[0] ?? {};
    completion.usage = usage ?? completion.usage;
    completion.finish ||= finish_reason ?? "";
    addDelta(completion, delta ?? message ?? {}, onText);
  };

  if (response.headers.get("content-type")?.includes("json")) take(await response.text().catch(() => ""));
  else {
    const parser = createParser({ onEvent: ({ data }) => take(data) });
    for await (const text of textOf(response)) parser.feed(text);
  }
  if (completion.finish === "" || completion.finish === "error") throw brokeOff();
  return completion;
}

function addDelta(completion: Completion, delta: Delta, onText: (text: string) => void): void {
  const { content, refusal, tool_calls, reasoning_details, reasoning_content, extra_content } = delta;
  if (content) {
    completion.text += content;
    onText(content);
  }
  if (refusal) completion.finish = "content_filter";
  const { opaque, calls } = completion;
  if (reasoning_details?.length) opaque.reasoning_details = [...(opaque.reasoning_details ?? []), ...reasoning_details];
  if (typeof reasoning_content === "string")
    opaque.reasoning_content = (opaque.reasoning_content ?? "") + reasoning_content;
  if (extra_content) opaque.extra_content = extra_content;
  for (const part of tool_calls ?? []) addCallPart(calls, part);
}

function addCallPart(calls: Completion["calls"], { index, id, function: part, extra_content }: CallPart): void {
  let call = calls.findLast((earlier) => earlier.index === index);
  // Some services give all calls the same index, or none, so a name under another id starts a call too.
  const isAnother = part?.name && call?.name && (index === undefined || (id && id !== call.id));
  if (!call || isAnother) {
    call = { index, id: `call_${calls.length}`, name: "", json: "" };
    calls.push(call);
  }
  call.id = id || call.id;
  call.name = part?.name || call.name;
  call.json += part?.arguments ?? "";
  call.extra_content ??= extra_content ?? undefined;
}
