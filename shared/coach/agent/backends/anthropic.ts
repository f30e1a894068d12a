import Anthropic from "@anthropic-ai/sdk";
import { userError } from "../../../base/errors/user-error.ts";
import type { Config } from "../../../home/config/config.ts";
import { checkEgress, refuseCloud } from "../../../home/ports/egress.ts";
import type { Reply, ToolOutcome, Usage } from "../../../home/ports/model-turns.ts";
import { addUsage, type BackendKind, type Connector, NO_USAGE } from "../backend.ts";
import { brokeOff, faultOfStatus, unreachable } from "../faults.ts";

const SERVICE = { name: "Anthropic", addressSetting: "llm.anthropic_base_url", secret: "anthropic_api_key" };
const DEFAULT_MODEL = "claude-sonnet-5-5";
const CACHED = { type: "ephemeral" } as const;
const NO_TOOLS = { tool_choice: { type: "none" } } as const;

// The SDK would describe the machine, which is no business of the service's.
const NO_MACHINE_DETAILS = Object.fromEntries(
  ["OS", "Arch", "Runtime", "Runtime-Version"].map((name) => [`X-Stainless-${name}`, null]),
);

// USD per million tokens, from Anthropic's model pages of December 2026.
const SONNET_5 = { input: 2, output: 10, cacheWrite: 2.5, cacheRead: 0.1 };
const PRICES = new Map([
  ["claude-sonnet-5-5", SONNET_5],
  ["claude-sonnet-5-6", SONNET_5],
]);

const STOPS: Record<string, Reply["stop"]> = {
  end_turn: "done",
  stop_sequence: "done",
  tool_use: "tool_use",
  max_tokens: "max_tokens",
  model_context_window_exceeded: "max_tokens",
  refusal: "refusal",
};

/** Anthropic's Messages API. */
const connectAnthropic: Connector = async ({ config, secret, fetch }) => {
  const { model = DEFAULT_MODEL, max_tokens } = config.coach;
  const baseURL = config.llm.anthropic_base_url;
  // A loopback address here is a proxy: the model is still Anthropic's.
  refuseCloud(config, "Anthropic");
  checkEgress(config, baseURL);
  const apiKey = await secret("anthropic_api_key");
  if (!apiKey) throw userError("no_model.no_key", { backend: "anthropic-api", secret: SERVICE.secret });
  // Every credential is given, so the SDK looks for none in the environment. Retries are ours, as for every backend.
  const client = new Anthropic({
    apiKey,
    authToken: null,
    baseURL,
    fetch,
    maxRetries: 0,
    defaultHeaders: NO_MACHINE_DETAILS,
  });

  return {
    name: "anthropic-api",
    model,
    recipient: new URL(baseURL).hostname,
    price: PRICES.get(model),
    converse(system, offers) {
      // The API refuses a thinking block if anything before it has changed, so `prefix` is the same in every turn.
      let history: Anthropic.MessageParam[] = [];
      const prefix = {
        model,
        max_tokens,
        tools: offers.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema })),
        // Tools come before the system prompt, so this breakpoint caches both across questions.
        system: [{ type: "text", text: system, cache_control: CACHED }],
        // And this one caches the conversation so far, tool results included, for its next turn.
        cache_control: CACHED,
      } satisfies Partial<Anthropic.MessageCreateParams>;

      return {
        async send(input, { mayCallTools, signal, onText }) {
          const messages = [...history];
          messages.push({ role: "user", content: typeof input === "string" ? input : input.map(resultBlock) });
          let usage = NO_USAGE;
          let text = "";
          for (;;) {
            const request = { ...prefix, messages, ...(!mayCallTools && NO_TOOLS) };
            const stream = client.messages.stream(request, { signal }).on("text", onText);
            const message = await stream.finalMessage().catch(explain);
            messages.push({ role: "assistant", content: message.content });
            usage = addUsage(usage, usageOf(message.usage));
            text += message.content.map((block) => (block.type === "text" ? block.text : "")).join("");
            if (message.stop_reason === "pause_turn") continue;
            history = messages;
            const stop = STOPS[message.stop_reason ?? ""] ?? "unusable";
            return { stop, text, usage, calls: stop === "tool_use" ? callsOf(message) : [] };
          }
        },
      };
    },
  };
};

export const anthropic: BackendKind = {
  title: "Anthropic API",
  connect: connectAnthropic,
  reach: { recipient: recipientOf },
  secret: "anthropic_api_key",
};

function recipientOf({ llm }: Config): string {
  const { host } = new URL(llm.anthropic_base_url);
  return host === "api.anthropic.com" ? "Anthropic" : host;
}

function resultBlock({ id, content, isError }: ToolOutcome): Anthropic.ToolResultBlockParam {
  return { type: "tool_result", tool_use_id: id, content, is_error: isError };
}

function callsOf({ content }: Anthropic.Message) {
  return content.flatMap((block) =>
    block.type === "tool_use" ? { id: block.id, name: block.name, args: block.input } : [],
  );
}

function usageOf(usage: Anthropic.Usage): Usage {
  return {
    input_tokens: usage.input_tokens,
    output_tokens: usage.output_tokens,
    cache_read_tokens: usage.cache_read_input_tokens ?? 0,
    cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
    cost_usd: null,
  };
}

function explain(error: unknown): never {
  if (error instanceof Anthropic.APIUserAbortError || !(error instanceof Anthropic.AnthropicError)) throw error;
  if (error instanceof Anthropic.APIConnectionError) throw unreachable(SERVICE);
  // An error inside a 200 stream, a cut stream and a tool call that is not JSON all come with no status.
  if (!(error instanceof Anthropic.APIError) || error.status === undefined) throw brokeOff();
  const said = (error.error as Anthropic.ErrorResponse | undefined)?.error;
  throw faultOfStatus(SERVICE, error.status, said, error.headers?.get("retry-after"));
}
