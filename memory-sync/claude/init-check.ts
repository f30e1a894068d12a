import { z } from "zod";
import { type Message, message } from "../../shared/base/messages/message.ts";
import { SERVER_NAME, TOOL_PREFIX } from "./command.ts";

const names = z.array(z.string());
const initEvent = z.object({
  tools: names,
  mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })),
  plugins: z.array(z.object({ name: z.string(), path: z.string().optional() })).default([]),
  skills: names.default([]),
  agents: names.default([]),
  hooks: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]).default([]),
});

/** Checks the `init` event in which `claude` lists its set-up. Gives what it must not have, or null if clean. */
export function faultOfInit(event: unknown, offered: string[], allowedAgents: string[]): Message | null {
  const { data: init } = initEvent.safeParse(event);
  if (!init) return message("not_isolated.unreadable");
  const ours = new Set(offered.map((name) => TOOL_PREFIX + name));
  const extras = {
    tools: init.tools.filter((name) => !ours.has(name)),
    "MCP servers": init.mcp_servers.map(({ name }) => name).filter((name) => name !== SERVER_NAME),
    plugins: init.plugins.filter(({ path }) => path !== "builtin").map(({ name }) => name),
    skills: init.skills,
    "agents outside coach.allowed_builtin_agents": init.agents.filter((name) => !allowedAgents.includes(name)),
  };
  const faults = Object.entries(extras)
    .filter(([, found]) => found.length > 0)
    .map(([kind, found]) => `${kind} (${found.slice(0, 8).join(", ")})`);
  if (Object.keys(init.hooks).length > 0) faults.push("hooks");
  if (faults.length > 0) return message("not_isolated.extras", { extras: faults.join("; ") });
  // Without its tools, the model could only guess.
  return offered.length > 0 && init.tools.length === 0 ? message("not_isolated.no_tools") : null;
}
