import { userError } from "../../../base/errors/user-error.ts";
import { message } from "../../../base/messages/message.ts";
import { checkEgress, isLoopback } from "../../../home/ports/egress.ts";
import type { Reply, ToolOutcome, Usage } from "../../../home/ports/model-turns.ts";
import type { BackendKind, Connector } from "../backend.ts";
import { FREE } from "../prices.ts";
import { asFunctions, parseOr } from "./http.ts";
import { chatPoster } from "./openai-dialects.ts";
import { type Completion, readCompletion } from "./openai-stream.ts";

const SERVICE = { name: message("backend.service"), addressSetting: "llm.openai_base_url", secret: "openai_api_key" };

/** Any service with OpenAI's chat completions: OpenRouter, OpenAI, a local vLLM. */
const connectOpenAi: Connector = async ({ config: { coach, llm }, config, secret, fetch }) => {
  const { hostname, pathname } = new URL(llm.openai_base_url);
  checkEgress(config, llm.openai_base_url);
  const model = coach.model ?? llm.openai_model;
  if (!model) throw userError("no_model.openai_unnamed");
  const apiKey = await secret("openai_api_key");
  const isOpenAi = hostname === "api.openai.com";
  // A proxy for OpenRouter is known by its path, so that it too is told not to collect the household's data.
  const isOpenRouter = /(^|\.)openrouter\.ai$/.test(hostname) || pathname.startsWith("/api/v1");
  if (!apiKey && (isOpenAi || hostname.endsWith("openrouter.ai"))) {
    throw userError("no_model.no_key", { backend: "openai-compatible", secret: SERVICE.secret });
  }

  const postChat = chatPoster({ ...SERVICE, baseUrl: llm.openai_base_url, apiKey, fetch });
  const settings = {
    model,
    stream: true,
    stream_options: { include_usage: true },
    [isOpenAi ? "max_completion_tokens" : "max_tokens"]: coach.max_tokens,
    // Left alone, OpenRouter admits hosts that keep and train on prompts, and hosts that ignore the tools.
    ...(isOpenRouter && {
      provider: { require_parameters: true, data_collection: llm.openrouter_deny_data_collection ? "deny" : "allow" },
    }),
  };

  return {
    name: "openai-compatible",
    model,
    recipient: hostname,
    // A local server counts as free only without a key: with one, it may be a gateway to a paid service.
    price: isLoopback(hostname) && !apiKey ? FREE : undefined,
    converse(system, offers) {
      let history: object[] = [{ role: "system", content: system }];
      return {
        async send(input, { mayCallTools, signal, onText }) {
          const messages = [...history, ...messagesOf(input)];
          const tools = offers.length > 0 && {
            tools: asFunctions(offers),
            ...(!mayCallTools && { tool_choice: "none" }),
          };
          const response = await postChat({ ...settings, ...tools, messages }, signal);
          const completion = await readCompletion(response, SERVICE, onText);
          const reply = replyOf(completion);
          history = [...messages, assistantMessage(completion, reply)];
          return reply;
        },
      };
    },
  };
};

export const openAiCompatible: BackendKind = {
  title: message("backend.openai_title"),
  connect: connectOpenAi,
  reach: { address: "openai_base_url" },
  secret: "openai_api_key",
  needsModel: true,
  findModel: async ({ config }) => config.llm.openai_model,
};

function messagesOf(input: string | ToolOutcome[]): object[] {
  if (typeof input === "string") return [{ role: "user", content: input }];
  return input.map(({ id, content }) => ({ role: "tool", tool_call_id: id, content }));
}

function replyOf({ text, calls, finish, usage }: Completion): Reply {
  const faults: Record<string, Reply["stop"]> = { length: "max_tokens", content_filter: "refusal" };
  // Some servers say "stop" after tool calls too.
  const stop = faults[finish] ?? (calls.length > 0 ? "tool_use" : "done");
  // Arguments that are not JSON go on as they are, and the tool's refusal tells the model so.
  const parsed = calls.map(({ id, name, json }) => ({ id, name, args: parseOr<unknown>(json.trim() || "{}", json) }));
  return { stop, text, calls: stop === "tool_use" ? parsed : [], usage: usageOf(usage ?? {}) };
}

function usageOf(usage: NonNullable<Completion["usage"]>): Usage {
  const [prompt, cached] = [usage.prompt_tokens ?? 0, usage.prompt_tokens_details?.cached_tokens ?? 0];
  // With the user's own key to a provider, OpenRouter's `cost` is only its fee.
  const upstream = (usage.is_byok && usage.cost_details?.upstream_inference_cost) || 0;
  return {
    input_tokens: prompt - cached,
    // Some services count thinking, which is billed as output, in the total only.
    output_tokens: Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - prompt),
    cache_read_tokens: cached,
    cache_write_tokens: 0,
    cost_usd: typeof usage.cost === "number" ? usage.cost + upstream : null,
  };
}

function assistantMessage({ text, opaque, calls: sent }: Completion, { calls }: Reply): object {
  // Several servers refuse a history in which a call's arguments are not a JSON object.
  const toolCalls = calls.map(({ id, name, args }, index) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(typeof args === "object" ? args : {}) },
    extra_content: sent[index]?.extra_content,
  }));
  return {
    role: "assistant",
    content: text || null,
    ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
    ...opaque,
  };
}
