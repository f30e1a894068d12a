import { createMcpHandler } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { z } from "zod";
import { userError } from "../../shared/base/errors/user-error.ts";
import { challengeOf } from "../../shared/home/access/oauth/metadata.ts";
import { createMcpServer } from "../../shared/tools/mcp-server.ts";
import { toolNamed } from "../../shared/tools/registry.ts";
import type { AppEnv } from "../env.ts";
import { authenticateForMcp } from "../middleware/authenticate.ts";
import { refuseDeepNesting } from "../middleware/body.ts";

const toolCall = z.object({ method: z.literal("tools/call"), params: z.object({ name: z.string() }) });

export const mcpRoutes = new Hono<AppEnv>().all("/", authenticateForMcp, async (c) => {
  const { services, caller, client, oauthIssuer } = c.var;
  // Whatever holds an MCP credential is one step from a model, so it must not be one that can read real names.
  if (caller.audience === "owner") throw userError("insufficient_scope.mcp_owner");
  // What is not JSON is left to the handler, which answers in the protocol's own words.
  const parsedBody = await c.req.raw
    .clone()
    .json()
    .catch(() => undefined);
  refuseDeepNesting(parsedBody);
  // An OAuth client takes this as its cue to ask the owner for more. Any other token gets the tool's own refusal.
  if (oauthIssuer && caller.readOnly && [parsedBody].flat().some(callsWritingTool)) {
    c.header("www-authenticate", challengeOf(oauthIssuer, "insufficient_scope"));
    throw userError("insufficient_scope.mcp_reader");
  }
  const profile = c.req.query("profile") === "core" ? "core" : "all";
  const handler = createMcpHandler(() =>
    createMcpServer(services, caller, { ...client, channel: "mcp-http" }, profile),
  );
  return handler.fetch(c.req.raw, { parsedBody });
});

function callsWritingTool(message: unknown): boolean {
  return Boolean(toolNamed(toolCall.safeParse(message).data?.params.name ?? "")?.writes);
}
