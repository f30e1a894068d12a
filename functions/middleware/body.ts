import type { Context, MiddlewareHandler } from "hono";
import { UPLOAD_BYTES } from "../../shared/actions/upload-limit.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { AppEnv } from "../env.ts";
import { sessionOf } from "./session-cookie.ts";

const MEGABYTE = 1024 * 1024;
const BODY_LIMIT = MEGABYTE;
// Base64 takes four bytes for three.
const UPLOAD_LIMIT = Math.ceil((UPLOAD_BYTES * 4) / 3) + BODY_LIMIT;
// Past this, a client is not waiting for our answer, and we stop listening.
const DRAIN_LIMIT = 128 * BODY_LIMIT;
const DEEPEST = 64;

/**
 * Reads the whole body before anything can refuse the request: workerd resets a connection whose body is left
 * unread, and the client would never see the reason.
 */
export const readBody: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.req.raw.body) {
    const isUpload =
      c.req.path.startsWith("/api/v1/actions/upload_") && (await sessionOf(c).then(Boolean, () => false));
    const limit = isUpload ? UPLOAD_LIMIT : BODY_LIMIT;
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of c.req.raw.body) {
      size += chunk.byteLength;
      if (size > DRAIN_LIMIT) break;
      if (size <= limit) chunks.push(chunk);
    }
    if (size > limit && isUpload) throw userError("body_too_large.upload", { megabytes: UPLOAD_BYTES / MEGABYTE });
    if (size > limit) throw userError("body_too_large.request");
    c.req.raw = new Request(c.req.raw, { body: new Blob(chunks) });
  }
  await next();
};

/** The request's JSON body. An empty body is an empty object. */
export async function jsonBody(c: Context): Promise<unknown> {
  const body = parseJson(await c.req.text());
  refuseDeepNesting(body);
  return body;
}

/** Refuses JSON deep enough to exhaust the stack of whatever reads it next. */
export function refuseDeepNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth === DEEPEST) throw userError("bad_json.deep", { levels: DEEPEST });
  for (const child of Object.values(value)) refuseDeepNesting(child, depth + 1);
}

function parseJson(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    throw userError("bad_json.syntax", { example: "{}" });
  }
}
