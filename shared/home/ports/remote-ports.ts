import { createClient } from "@libsql/client/http";
import { drizzle } from "drizzle-orm/libsql/http";
import { UserError, userError } from "../../base/errors/user-error.ts";
import { pack, unpack } from "../../base/messages/json.ts";
import type { Message } from "../../base/messages/message.ts";
import type { Fetch, Ports, Sidecar } from "./ports.ts";
import { PROBE_PATIENCE_MS, whileAlive } from "./while-alive.ts";

/** How the worker and the Durable Object find the sidecar, and the database if it is elsewhere. */
export interface RemoteSettings {
  SIDECAR_URL: string;
  SIDECAR_SECRET: string;
  LIBSQL_URL?: string;
  LIBSQL_AUTH_TOKEN?: string;
}

/** What the sidecar answers to a call. */
type SidecarReply = { result: unknown } | { error: { code: string; said: Message } };

/** The ports of code that runs on workerd. */
export function remotePorts(settings: RemoteSettings, fetch: Fetch, now: () => Date): Ports {
  const client = createClient({
    url: settings.LIBSQL_URL || `${settings.SIDECAR_URL}/`,
    authToken: settings.LIBSQL_URL ? settings.LIBSQL_AUTH_TOKEN : settings.SIDECAR_SECRET,
    fetch: reach("database", settings.LIBSQL_URL ? "LIBSQL_AUTH_TOKEN" : "SIDECAR_SECRET", fetch),
  });
  return {
    db: drizzle(client),
    sidecar: remoteSidecar(settings, reach("sidecar", "SIDECAR_SECRET", fetch)),
    now,
    fetch,
  };
}

// What a tunnel or proxy answers when nothing is behind it.
const NO_ORIGIN = [502, 503, 504, 521, 522, 523, 530];

/** A `fetch` that waits for as long as the other side is alive, and says what is wrong when it is not. */
function reach(part: "database" | "sidecar", secret: keyof RemoteSettings, fetch: Fetch): Fetch {
  const gone = () => userError("unavailable.sidecar", { part });
  return async (input, init) => {
    const call = async (signal: AbortSignal) => {
      const response = await fetch(input, { ...init, signal });
      // It may freeze half-way through its answer too.
      return new Response(await response.arrayBuffer(), response);
    };
    // Any answer is a sign of life, even a refusal.
    const isAlive = async () => {
      const health = new URL("/health", input instanceof Request ? input.url : input);
      await (await fetch(health, { signal: AbortSignal.timeout(PROBE_PATIENCE_MS) })).arrayBuffer();
      return true;
    };
    const response = await whileAlive(call, isAlive, gone).catch(() => null);
    if (!response || NO_ORIGIN.includes(response.status)) throw gone();
    if (response.status !== 401) return response;
    throw userError("not_set_up.secret", { part, secret });
  };
}

function remoteSidecar({ SIDECAR_URL, SIDECAR_SECRET }: RemoteSettings, fetch: Fetch): Sidecar {
  const call = async (method: string, args: unknown[]) => {
    const response = await fetch(`${SIDECAR_URL}/call/${method}`, {
      method: "POST",
      headers: { authorization: `Bearer ${SIDECAR_SECRET}` },
      body: pack(args),
    });
    const reply = unpack<SidecarReply>(await response.text());
    if ("error" in reply) throw new UserError(reply.error.said, reply.error.code);
    return reply.result;
  };
  // Every property is a method of the same name on the other side, so a new one needs no code here.
  return new Proxy({} as Sidecar, {
    get: (_, method) => (method === "then" ? undefined : (...args: unknown[]) => call(String(method), args)),
  });
}
