import { CLIENT_INFO_META_KEY, ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { version } from "../../package.json";
import { UserError } from "../base/errors/user-error.ts";
import type { Services } from "../view/household/load.ts";
import type { Tool } from "./define-tool.ts";
import { definitionOf } from "./definitions.ts";
import { TOOL_INSTRUCTIONS, UNTRUSTED_TEXT_REMINDER } from "./instructions.ts";
import type { Caller } from "./invoke.ts";
import { invokeForClient, type OutsideClient } from "./outside-client.ts";
import { inputSchemaIn, type Profile, toolsIn } from "./profiles.ts";
import { toolNamed } from "./registry.ts";
import { instructionsOf, skillNamed } from "./skills/brief.ts";
import { SKILLS } from "./skills/skills.ts";

/** The tools as an MCP server, for HTTP and stdio alike. Its caller is always a model, and may name itself. */
export function createMcpServer(
  services: Services,
  caller: Omit<Caller, "audience">,
  client: Omit<OutsideClient, "name"> & { name?: string },
  profile: Profile = "all",
): Server {
  // The low-level server, because `invoke` checks arguments itself and words its errors without quoting them.
  const server = new Server(
    { name: "household-coach", title: "Household Coach", version },
    { capabilities: { tools: {}, prompts: {} }, instructions: TOOL_INSTRUCTIONS },
  );

  server.setRequestHandler("tools/list", () => ({
    tools: toolsIn(profile)
      .filter((tool) => !(tool.writes && caller.readOnly))
      .map((tool) => listingOf(tool, profile)),
  }));

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    if (!toolNamed(params.name)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "No such tool.");
    try {
      // Newer clients name themselves in each request, older ones once.
      const introduced = Reflect.get(mcpReq.envelope ?? {}, CLIENT_INFO_META_KEY) ?? server.getClientVersion();
      const name = client.name ?? String(introduced?.name ?? "unnamed client");
      const result = await invokeForClient(services, params.name, params.arguments, caller, { ...client, name });
      return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: result };
    } catch (error) {
      const text = error instanceof UserError ? error.message : "The call failed, and the details are withheld.";
      return { content: [{ type: "text", text }], isError: true };
    }
  });
  serveSkillsAsPrompts(server);
  return server;
}

function serveSkillsAsPrompts(server: Server): void {
  server.setRequestHandler("prompts/list", () => ({
    prompts: SKILLS.map(({ id, title, summary, takes = [] }) => ({
      name: id,
      title,
      description: summary,
      arguments: takes.map((name) => ({ name, required: false })),
    })),
  }));

  server.setRequestHandler("prompts/get", ({ params }) => {
    try {
      // Clients send an empty text for an argument that the user left blank.
      const details = Object.fromEntries(Object.entries(params.arguments ?? {}).filter(([, value]) => value !== ""));
      const text = instructionsOf(skillNamed(params.name), details);
      return { messages: [{ role: "user", content: { type: "text", text } }] };
    } catch (error) {
      throw error instanceof UserError ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message) : error;
    }
  });
}

function listingOf(tool: Tool, profile: Profile) {
  return {
    name: tool.name,
    title: tool.title,
    description: `${tool.description} ${UNTRUSTED_TEXT_REMINDER}`,
    inputSchema: inputSchemaIn(profile, tool),
    ...(profile === "all" && { outputSchema: definitionOf(tool, "model").outputSchema }),
    annotations: {
      readOnlyHint: !tool.writes,
      destructiveHint: false,
      idempotentHint: !tool.writes,
      openWorldHint: false,
    },
  };
}
