// How each service's chat completions differ: what it adds to a reply, and what it refuses with a 400.

const STANDARD = new Set(["role", "content", "tool_calls", "tool_call_id", "id", "type", "function"]);
const repliesIn = ({ messages }) => messages.filter(({ role }) => role === "assistant");
const thoughtAt = (position) => (position > 2 ? "" : "The user wants figures.");

function foreignField({ messages }, own = "") {
  const fields = messages.flatMap((message) => [message, ...(message.tool_calls ?? [])]).flatMap(Object.keys);
  const field = fields.find((name) => !STANDARD.has(name) && name !== own);
  return field && `Unknown parameter: '${field}'.`;
}

const noEffort = (body) => "reasoning_effort" in body && "Unrecognized request argument supplied: reasoning_effort";

export const CHAT_SERVICES = {
  openrouter: {
    opening: () => [{ reasoning_details: [{ type: "reasoning.encrypted", data: "opaque" }] }],
    usage: { prompt_tokens: 1000, completion_tokens: 100, cost: 0.0032 },
  },
  "gpt-4.1": { refusal: (body) => noEffort(body) || foreignField(body) },
  "gpt-5.6": {
    refusal(body) {
      if ("max_tokens" in body)
        return "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
      if (body.tools && body.reasoning_effort !== "none")
        return "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.";
      return foreignField(body);
    },
  },
  gemini: {
    wrap: (body) => [body],
    wrongKey: [400, { message: "Please pass a valid API key", status: "INVALID_ARGUMENT" }],
    // Each call comes whole, and only the first of a turn is signed.
    onCall: (call) => [
      {
        ...call,
        index: 0,
        ...(call.index === 0 && { extra_content: { google: { thought_signature: `signed ${call.id}` } } }),
      },
    ],
    refusal(body) {
      const firstCalls = repliesIn(body).flatMap(({ tool_calls }) => tool_calls?.[0] ?? []);
      if (firstCalls.some(({ id, extra_content }) => extra_content?.google?.thought_signature !== `signed ${id}`))
        return "Function call is missing a thought_signature in functionCall parts.";
      return noEffort(body) || foreignField(body, "extra_content");
    },
    // Its thinking is in the total only.
    usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1500 },
  },
  deepseek: {
    opening: (position) =>
      thoughtAt(position)
        .split(/(?= )/)
        .map((reasoning_content) => ({ reasoning_content })),
    refusal: ({ messages }) =>
      messages.some(({ role, reasoning_content }, at) => role === "assistant" && reasoning_content !== thoughtAt(at)) &&
      "The `reasoning_content` in the thinking mode must be passed back to the API.",
  },
  "a gateway that drops an empty thought": {
    refusal: (body) =>
      repliesIn(body).some(({ reasoning_content }) => reasoning_content === undefined) &&
      "The `reasoning_content` in the thinking mode must be passed back to the API.",
  },
  "a server that takes no thought back": { opening: () => [{ reasoning_content: "Hm." }], refusal: foreignField },
  "llama.cpp": {
    key: null,
    refusal: ({ tools = [] }) =>
      /"pattern":"[^"]*\\\\[dws]|"max(Length|Items)":([2-9]\d{3}|\d{5})/i.test(JSON.stringify(tools)) &&
      "Failed to initialize samplers: failed to parse grammar",
  },
};
