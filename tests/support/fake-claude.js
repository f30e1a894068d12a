// Stands in for `claude -p`: it speaks MCP to the server in --mcp-config, and stream-json on stdout.
// It acts out the next step of plan.json in its HOME, and adds what it was given and told to runs.jsonl there.
import { spawn } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const args = process.argv.slice(2);
const flag = (name) => args[args.indexOf(name) + 1];
const say = (line) => console.log(JSON.stringify(line));
const inHome = (name) => join(process.env.HOME, name);
const record = (facts) => appendFileSync(inHome("runs.jsonl"), `${JSON.stringify(facts)}\n`);

const [step, ...later] = JSON.parse(readFileSync(inHome("plan.json"), "utf8"));
if (later.length > 0) writeFileSync(inHome("plan.json"), JSON.stringify(later));
const { url, headers } = JSON.parse(readFileSync(flag("--mcp-config"), "utf8")).mcpServers.finance;

async function rpc(method, params) {
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
  return JSON.parse(/\{.*\}/.exec(await response.text())[0]).result;
}

const clientInfo = { name: "fake", version: "1" };
await rpc("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
const { tools } = await rpc("tools/list", {});
const idler = step.hang && spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { stdio: "ignore" });
record({
  args,
  url,
  tools,
  texts: ["--mcp-config", "--system-prompt-file"].map((name) => readFileSync(flag(name), "utf8")),
  env: process.env,
  cwd: process.cwd(),
  files: readdirSync("."),
  modes: [".", flag("--mcp-config")].map((path) => statSync(path).mode & 0o777),
  prompt: await text(process.stdin),
  pids: idler ? [process.pid, idler.pid] : [process.pid],
});

if (step.init !== null) {
  say({
    type: "system",
    subtype: "init",
    tools: tools.map(({ name }) => `mcp__finance__${name}`),
    mcp_servers: [{ name: "finance", status: "connected" }],
    plugins: [{ name: "core", path: "builtin" }],
    agents: ["general-purpose"],
    skills: [],
    ...step.init,
  });
}
for (const line of step.lines ?? []) say(line);
for (const [name, input] of step.calls ?? []) record({ result: await rpc("tools/call", { name, arguments: input }) });
if (step.crash) {
  console.error(step.crash);
  process.exit(1);
}
for (const piece of step.text?.match(/.{1,3}/gsu) ?? []) {
  say({ type: "stream_event", event: { type: "content_block_delta", delta: { type: "text_delta", text: piece } } });
}
const usage = { input_tokens: 1000, output_tokens: 100, cache_read_input_tokens: 2000 };
if (!step.hang)
  say({ type: "result", subtype: "success", result: step.text, total_cost_usd: 0.02, usage, ...step.result });
