import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { memoize } from "../../../shared/base/collections/memoize.ts";
import { serve } from "../../support/server.ts";
import { timeCoach } from "./timing.ts";

const tokenOf = memoize((home) => timeCoach(home, "token", "create", "bench").stdout.trim());

/** The official client on a home's server. `call` gives a tool's result, or null if the tool refuses. */
export async function connect(home, origin) {
  const client = new Client({ name: "bench", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${tokenOf(home)}` } };
  // The client hangs every request on one abort signal, and Node warns of a leak after 1,500.
  const send = (url, init) => fetch(url, { ...init, signal: undefined });
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", origin), { requestInit, fetch: send }));
  const call = async (name, args = {}) => {
    const result = await client.callTool({ name, arguments: args }, undefined, { timeout: 600_000 });
    return result.isError ? null : result.structuredContent;
  };
  const answer = async (name, args) => {
    const result = await call(name, args);
    if (!result) throw new Error(`${name} refused ${JSON.stringify(args ?? {})}`);
    return result;
  };
  return { call, answer, ping: () => client.ping(), close: () => client.close() };
}

/** Does some work as a client of a newly started `coach serve`. */
export async function withServer(home, work) {
  tokenOf(home);
  const server = await serve(home);
  const readyAt = performance.now();
  try {
    const client = await connect(home, server.origin);
    return await work(client, { ...server, readyAt }).finally(client.close);
  } finally {
    await server.stop();
  }
}
