import { z } from "zod";
import { userError } from "../../../base/errors/user-error.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { Config } from "../../../home/config/config.ts";
import { checkEgress, refuseCloud } from "../../../home/ports/egress.ts";
import type { Reply, ToolCall, ToolOutcome } from "../../../home/ports/model-turns.ts";
import { type BackendKind, type Connector, type Means, NO_USAGE } from "../backend.ts";
import { brokeOff, PassingFault } from "../faults.ts";
import { FREE } from "../prices.ts";
import { asFunctions, parseOr, post, textOf } from "./http.ts";

const SERVICE = { name: "Ollama", addressSetting: "llm.ollama_url" };
const CLOUD = "ollama.com";
const PROBE_MS = 3000;
const installedModels = z.object({ models: z.array(z.object({ name: z.string() })) });

interface ModelFacts {
  capabilities?: string[];
  remote_host?: string;
  remote_model?: string;
}

interface ChatMessage {
  content?: string;
  thinking?: string;
  tool_calls?: { id?: string; function: { name: string; arguments: unknown } }[];
}

interface Line {
  message?: ChatMessage;
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
  error?: string;
}

/** Ollama's own API. Its OpenAI-style route cannot set the context size, so it is not used. */
const connectOllama: Connector = async ({ config: { coach, llm }, config, fetch }) => {
  const model = coach.model ?? llm.ollama_model;
  if (!model) throw userError("no_model.ollama_unnamed");
  checkEgress(config, llm.ollama_url);
  const endpoint = { ...SERVICE, baseUrl: llm.ollama_url, fetch };
  // A model tagged "cloud" runs on Ollama's servers, even when it is reached through a loopback address.
  const isTaggedCloud = /[:-]cloud$/i.test(model);
  if (isTaggedCloud) refuseCloud(config, CLOUD);
  const shown = await post(endpoint, "/api/show", { model }, AbortSignal.timeout(20_000));
  const facts = parseOr<ModelFacts>(await shown.text(), {});
  const isCloud = isTaggedCloud || Boolean(facts.remote_host || facts.remote_model);
  if (isCloud) refuseCloud(config, CLOUD);
  if (!facts.capabilities?.includes("tools")) throw userError("no_tools.ollama", { model });

  // Without these, Ollama may use a context of 4,000 tokens, and silently drop the question to fit it.
  const settings = {
    model,
    stream: true,
    truncate: false,
    options: { num_ctx: llm.ollama_context, num_predict: coach.max_tokens },
  };
  return {
    name: "ollama",
    model,
    recipient: isCloud ? CLOUD : new URL(llm.ollama_url).hostname,
    price: isCloud ? undefined : FREE,
    converse(system, offers) {
      let history: object[] = [{ role: "system", content: system }];
      let asked: ToolCall[] = [];
      const answerTo = ({ id, content }: ToolOutcome) => ({
        role: "tool",
        tool_name: asked.find((call) => call.id === id)?.name,
        content,
      });
      return {
        async send(input, { mayCallTools, signal, onText }) {
          const added = typeof input === "string" ? [{ role: "user", content: input }] : input.map(answerTo);
          const messages = [...history, ...added];
          const tools = mayCallTools ? asFunctions(offers) : [];
          const response = await post(endpoint, "/api/chat", { ...settings, messages, tools }, signal);
          const { message, last } = await readChat(response, onText);
          const reply = replyOf(message, last, messages.length);
          history = [...messages, { role: "assistant", ...message }];
          asked = reply.calls;
          return reply;
        },
      };
    },
  };
};

export const ollama: BackendKind = {
  title: "Ollama",
  connect: connectOllama,
  reach: { address: "ollama_url" },
  needsNoTrial: true,
  async survey(means) {
    const models = await localModels(means);
    const ready = Boolean(models?.length);
    const steps = ready ? [] : ["ollama pull NAME"];
    return { ready, found: describe(means.config, models), models: models ?? [], steps };
  },
  async findModel(means) {
    if (means.config.llm.ollama_model) return means.config.llm.ollama_model;
    const models = await localModels(means);
    if (models?.[0]) return models[0];
    const found = describe(means.config, models);
    throw userError(models ? "no_model.ollama_empty" : "no_model.ollama_down", { found });
  },
};

/** Ollama's models that run on its own machine and can call tools, or null if it does not answer. */
async function localModels(means: Means): Promise<string[] | null> {
  const { config } = means;
  const installed = await means
    .fetch(`${config.llm.ollama_url.replace(/\/+$/, "")}/api/tags`, { signal: AbortSignal.timeout(PROBE_MS) })
    .then(async (response) => installedModels.parse(await response.json()).models)
    .catch(() => null);
  if (!installed) return null;
  const { hostname } = new URL(config.llm.ollama_url);
  const backends = await Promise.all(
    installed.map(({ name: model }) =>
      connectOllama({ ...means, config: { ...config, coach: { ...config.coach, model } } }).catch(() => null),
    ),
  );
  return backends.flatMap((backend) => (backend?.recipient === hostname ? [backend.model] : []));
}

function describe({ llm }: Config, models: string[] | null): Message {
  if (!models) return message("backend.ollama_down", { address: llm.ollama_url });
  return message("backend.ollama_models", { count: models.length, models: models.join(", ") });
}

async function readChat(response: Response, onText: (text: string) => void) {
  const said: Required<ChatMessage> = { content: "", thinking: "", tool_calls: [] };
  for await (const text of linesOf(response)) {
    const line = parseOr<Line>(text, {});
    if (line.error) throw new PassingFault(message("model_failed.ollama", { said: String(line.error).slice(0, 300) }));
    const { content = "", thinking = "", tool_calls = [] } = line.message ?? {};
    if (content) onText(content);
    said.content += content;
    said.thinking += thinking;
    said.tool_calls.push(...tool_calls);
    if (line.done) return { message: said, last: line };
  }
  throw brokeOff();
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  let rest = "";
  for await (const text of textOf(response)) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

function replyOf({ content, tool_calls }: Required<ChatMessage>, last: Line, turn: number): Reply {
  const calls = tool_calls.map(({ id, function: call }, index) => ({
    id: id ?? `call_${turn}_${index}`,
    name: call?.name ?? "",
    args: call?.arguments,
  }));
  const { prompt_eval_count, eval_count } = last;
  const usage = { ...NO_USAGE, input_tokens: prompt_eval_count ?? 0, output_tokens: eval_count ?? 0, cost_usd: null };
  if (last.done_reason === "length") return { stop: "max_tokens", text: content, calls: [], usage };
  return { stop: calls.length > 0 ? "tool_use" : "done", text: content, calls, usage };
}
