import { createClient } from "@libsql/client/http";
import { drizzle } from "drizzle-orm/libsql/http";
import { UserError } from "../errors/user-error.ts";
import type { Fetch, Ports, Sidecar } from "./ports.ts";

/** How the worker and the Durable Object find the sidecar, and the database if it is elsewhere. */
export interface RemoteSettings {
  SIDECAR_URL: string;
  SIDECAR_SECRET: string;
  LIBSQL_URL?: string;
  LIBSQL_AUTH_TOKEN?: string;
}

/** What the sidecar answers to a call. */
export type SidecarReply = { result: unknown } | { error: { code: string; message: string } };

/** The ports of code that runs on workerd. */
export function remotePorts(settings: RemoteSettings, fetch: Fetch, now: () => Date): Ports {
  const reach = (what: string): Fetch => {
    return (input, init) =>
      fetch(input, init).catch(() => {
        throw new UserError(
          "unavailable",
          `The ${what} does not answer. Start Household Coach again with \`coach serve\`.`,
        );
      });
  };
  const client = createClient({
    url: settings.LIBSQL_URL || `${settings.SIDECAR_URL}/`,
    authToken: settings.LIBSQL_URL ? settings.LIBSQL_AUTH_TOKEN : settings.SIDECAR_SECRET,
    fetch: reach("database"),
  });
  return { db: drizzle(client), sidecar: remoteSidecar(settings, reach("sidecar")), now, fetch };
}

function remoteSidecar({ SIDECAR_URL, SIDECAR_SECRET }: RemoteSettings, fetch: Fetch): Sidecar {
  const call = async (method: string, args: unknown[]) => {
    const response = await fetch(`${SIDECAR_URL}/call/${method}`, {
      method: "POST",
      headers: { authorization: `Bearer ${SIDECAR_SECRET}` },
      body: JSON.stringify(args),
    });
    const reply = (await response.json()) as SidecarReply;
    if ("error" in reply) throw new UserError(reply.error.code, reply.error.message);
    return reply.result;
  };
  // Every property is a method of the same name on the other side, so a new one needs no code here.
  return new Proxy({} as Sidecar, {
    get: (_, method) => (method === "then" ? undefined : (...args: unknown[]) => call(String(method), args)),
  });
}
