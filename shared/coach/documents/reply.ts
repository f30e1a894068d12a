import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import { oneLine } from "../../base/text/words.ts";
import type { Claim } from "./fields/check-claims.ts";

// A malformed entry becomes a claim that fails its checks, so that it is reported and spoils no other.
const claim = z
  .object({
    path: z.string().catch("?"),
    value: z.unknown().optional(),
    snippet: z.string().transform(oneLine).catch(""),
  })
  .catch({ path: "?", value: "?", snippet: "" });

const answer = z.object({ fields: z.array(claim) });

/** The claims in a model's reply, whatever fences or talk surround its JSON. A null is no claim. */
export function claimsIn(reply: string): Claim[] {
  // A model that corrects itself means its last answer.
  for (const { index } of [...reply.matchAll(/\{\s*"/g)].reverse()) {
    const fields = answer.safeParse(objectAt(reply, index)).data?.fields;
    if (fields) return fields.flatMap(({ path, value, snippet }) => (value == null ? [] : { path, value, snippet }));
  }
  throw userError("no_answer.document_no_fields");
}

function objectAt(text: string, start: number): unknown {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    if (token !== "}" || --depth > 0) continue;
    try {
      return JSON.parse(text.slice(start, start + index + 1));
    } catch {
      return undefined;
    }
  }
  return undefined;
}
