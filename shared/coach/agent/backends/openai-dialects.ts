import { RefusedRequest } from "../faults.ts";
import { type Endpoint, post } from "./http.ts";

interface ChatRequest {
  messages: object[];
  [field: string]: unknown;
}

/** A change to a request, for a service whose refusal asks for it. */
interface Remedy {
  askedBy: RegExp;
  apply(request: ChatRequest): ChatRequest;
}

// None is applied until a refusal asks for it: each would make some other service refuse the request.
const REMEDIES: Remedy[] = [
  { askedBy: /reasoning_effort.*\bnone\b/s, apply: (request) => ({ ...request, reasoning_effort: "none" }) },
  {
    askedBy: /\buse\W+max_completion_tokens/i,
    apply: ({ max_tokens, ...request }) => ({ max_completion_tokens: max_tokens, ...request }),
  },
  {
    askedBy: /reasoning_content.*(passed back|missing)|missing.*reasoning_content/is,
    apply: inReplies((reply) => ({ reasoning_content: "", ...reply })),
  },
  { askedBy: /reasoning_content/, apply: inReplies((reply) => ({ ...reply, reasoning_content: undefined })) },
];

/** Posts chat requests. When a refusal matches a remedy, it tries again with it, and keeps it for later requests. */
export function chatPoster(endpoint: Endpoint) {
  const learnt: Remedy[] = [];
  return async (request: ChatRequest, signal: AbortSignal): Promise<Response> => {
    for (;;) {
      try {
        const body = learnt.reduce((changed, { apply }) => apply(changed), request);
        return await post(endpoint, "/chat/completions", body, signal);
      } catch (error) {
        const remedy = error instanceof RefusedRequest && REMEDIES.find(({ askedBy }) => askedBy.test(error.quoted));
        if (!remedy || learnt.includes(remedy)) throw error;
        learnt.push(remedy);
      }
    }
  };
}

function inReplies(change: (reply: object) => object): Remedy["apply"] {
  const isReply = (message: object) => "role" in message && message.role === "assistant";
  return (request) => ({
    ...request,
    messages: request.messages.map((message) => (isReply(message) ? change(message) : message)),
  });
}
