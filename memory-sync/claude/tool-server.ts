import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { version } from "../../package.json";
import { isSameCode, newCode } from "../../shared/base/text/secret-codes.ts";
import type { ToolOffer, ToolOutcome } from "../../shared/home/ports/model-turns.ts";
import { SERVER_NAME } from "./command.ts";

// Past its own limit, the command would save a result to a file, which the model has no tool to read.
const INLINE_RESULTS = { "anthropic/maxResultSizeChars": 500_000 };

/** Serves one run's tools over MCP, on a loopback port and under a token of its own. `ask` answers each call. */
export async function startToolServer(tools: ToolOffer[], ask: (name: string, args: unknown) => Promise<ToolOutcome>) {
  const token = newCode();
  const handler = createMcpHandler(() => {
    const mcp = new Server({ name: SERVER_NAME, version }, { capabilities: { tools: {} } });
    mcp.setRequestHandler("tools/list", () => ({ tools: tools.map((tool) => ({ ...tool, _meta: INLINE_RESULTS })) }));
    mcp.setRequestHandler("tools/call", async ({ params }) => {
      const { content, isError } = await ask(params.name, params.arguments ?? {});
      return { content: [{ type: "text", text: content }], isError };
    });
    return mcp;
  });
  const fetch = (request: Request) =>
    isSameCode(request.headers.get("authorization") ?? undefined, `Bearer ${token}`)
      ? handler.fetch(request)
      : new Response(null, { status: 401 });

  const server = serve({ fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false }) as HttpServer;
  await once(server, "listening");
  // A run must not keep a stopping sidecar alive.
  server.unref().on("connection", (socket) => socket.unref());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  return { url, token, close: () => server.close().closeAllConnections() };
}
