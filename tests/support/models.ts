import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { API_KEY, loopbackAnthropic } from "./anthropic.ts";
import { CHAT_SERVICES } from "./chat-services.ts";

// Loopback servers for each model API. All take the same `script`: a function from a request's body to
// `{ text, tools, stop, status, cut, streamError, wait }`, where a tool is `[name, arguments or raw text]`.

const pieces = (whole) => whole.match(/.{1,3}/gsu) ?? [];

async function loopback(answer) {
  const model = { requests: [], raw: [], script: () => ({ text: "Hello." }) };
  const server = createServer(async (request, response) => {
    const raw = await readText(request);
    model.raw.push(`${request.url} ${JSON.stringify(request.headers)} ${raw}`);
    const refuse = (status, error, wrap = (body) => body) =>
      response
        .writeHead(status, { "content-type": "application/json", "retry-after": "0" })
        .end(JSON.stringify(wrap({ error })));
    await answer({ model, request, response, refuse, body: JSON.parse(raw || "{}") });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

/** OpenAI's chat completions, as one of the services in `chat-services.ts` serves them. */
export function loopbackOpenAi(service = CHAT_SERVICES.openrouter) {
  const {
    key = API_KEY,
    refusal,
    wrap,
    opening,
    onCall,
    usage = { prompt_tokens: 1000, completion_tokens: 100 },
  } = service;
  return loopback(async ({ model, request, response, refuse: refuseWith, body }) => {
    const refuse = (code, error) => refuseWith(code, { code, ...error }, wrap);
    if (!request.url.endsWith("/v1/chat/completions")) return refuse(404, { message: "No route" });
    if (key && request.headers.authorization !== `Bearer ${key}`)
      return refuse(...(service.wrongKey ?? [401, { message: "No auth" }]));
    const message = refusal?.(body);
    if (message) return refuse(400, { message, type: "invalid_request_error" });
    model.requests.push(body);
    const { text = "", tools = [], stop, status, error, cut, streamError, wait } = await model.script(body);
    if (status) return refuse(status, { message: "Failed", ...error });

    const frame = (data) => response.write(`data: ${JSON.stringify(data)}\r\n\r\n`);
    const delta = (change, finish_reason = null) => frame({ choices: [{ index: 0, delta: change, finish_reason }] });
    response.writeHead(200, { "content-type": "text/event-stream" }).write(": OPENROUTER PROCESSING\n\n");
    delta({ role: "assistant", content: null });
    for (const change of opening?.(body.messages.length) ?? []) delta(change);
    for (const content of pieces(text)) delta({ content });
    for (const [index, [name, args]] of tools.entries()) {
      const call = { index, id: `call_${body.messages.length}_${index}`, type: "function" };
      const json = typeof args === "string" ? args : JSON.stringify(args);
      const parts = onCall?.({ ...call, function: { name, arguments: json } }) ?? [
        { ...call, function: { name, arguments: "" } },
        ...pieces(json).map((part) => ({ index, function: { arguments: part } })),
      ];
      for (const part of parts) delta({ tool_calls: [part] });
    }
    await wait;
    if (streamError) frame({ error: { code: 502, message: "Down" }, choices: [{ delta: {}, finish_reason: "error" }] });
    if (cut || streamError) return response.end();
    delta({}, { max_tokens: "length", refusal: "content_filter" }[stop] ?? (tools.length > 0 ? "tool_calls" : "stop"));
    if (usage) frame({ choices: [], usage });
    response.end("data: [DONE]\n\n");
  });
}

/** Ollama's own API. `installed` holds what `/api/show` says of each model. */
export async function loopbackOllama(installed = { qwen: { capabilities: ["completion", "tools"] } }) {
  return loopback(async ({ model, request, response, refuse, body }) => {
    if (request.url === "/api/tags")
      return response.end(JSON.stringify({ models: Object.keys(installed).map((name) => ({ name })) }));
    if (!installed[body.model]) return refuse(404, `model '${body.model}' not found`);
    if (request.url === "/api/show") return response.end(JSON.stringify(installed[body.model]));
    model.requests.push(body);
    model.toolsSeen = body.tools.map(({ function: tool }) => ({ ...tool, parameters: asOllamaKeeps(tool.parameters) }));
    const { text = "", tools = [], stop, status, cut, streamError, wait } = await model.script(body);
    if (status) return refuse(status, "Failed");

    const line = (message, rest = { done: false }) =>
      response.write(`${JSON.stringify({ message: { role: "assistant", content: "", ...message }, ...rest })}\n`);
    response.writeHead(200, { "content-type": "application/x-ndjson" });
    for (const content of pieces(text)) line({ content });
    if (tools.length > 0) line({ tool_calls: tools.map(([name, args]) => ({ function: { name, arguments: args } })) });
    await wait;
    if (streamError) response.write('{"error":"the runner stopped"}\n');
    if (!cut && !streamError)
      line(
        {},
        {
          done: true,
          done_reason: stop === "max_tokens" ? "length" : "stop",
          prompt_eval_count: 1000,
          eval_count: 100,
        },
      );
    response.end();
  });
}

// `ToolProperty` in Ollama's api/types.go has no field for any other keyword.
function asOllamaKeeps({ type, description, enum: choices, items, required, anyOf, properties }) {
  const kept = properties && Object.entries(properties).map(([name, schema]) => [name, asOllamaKeeps(schema)]);
  return {
    type,
    description,
    enum: choices,
    items,
    required,
    anyOf: anyOf?.map(asOllamaKeeps),
    properties: kept && Object.fromEntries(kept),
  };
}

/** For each API backend: its loopback server, and the `config.toml` that points to it. */
export const LOOPBACK_BACKENDS = {
  "anthropic-api": { start: loopbackAnthropic, settings: (url) => `llm.anthropic_base_url = "${url}"` },
  "openai-compatible": {
    start: loopbackOpenAi,
    settings: (url) => `llm.openai_base_url = "${url}/api/v1"\nllm.openai_model = "some/model"`,
  },
  ollama: { start: loopbackOllama, settings: (url) => `llm.ollama_url = "${url}"\nllm.ollama_model = "qwen"` },
};

/** The texts of the tool results at the end of a request, in any of the three formats. */
export function lastToolTexts({ messages }) {
  const { content } = messages.at(-1);
  if (Array.isArray(content)) return content.map((block) => block.content);
  return messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1).map((message) => message.content);
}
