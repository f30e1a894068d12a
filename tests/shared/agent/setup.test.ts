import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../../../memory-sync/config-store.ts";
import { connectModel, findChoices } from "../../../shared/agent/setup.ts";
import { household } from "../../support/household.ts";
import { loopbackOllama } from "../../support/models.ts";
import { atTerminal, hasTerminal } from "../../support/terminal.ts";

const TOOLS = { capabilities: ["completion", "tools"] };
const MODELS = {
  embedder: { capabilities: ["embedding"] },
  "giant:cloud": TOOLS,
  alias: { ...TOOLS, remote_host: "https://ollama.com" },
  qwen: TOOLS,
};

async function machine({ models = MODELS, config = "", env = {} } = {}) {
  const ollama = await loopbackOllama(models);
  onTestFinished(ollama.close);
  const toml = `[llm]\nollama_url = "${ollama.url}"\n[coach]\nclaude_command = "test-claude"\n${config}`;
  const home = await household({}, { env, files: { "config.toml": toml } });
  return { ...home, settings: () => readConfig(home.services.home).coach };
}

test("only Ollama's local models that can call tools are offered, and first", async () => {
  const { services } = await machine({ env: { COACH_ANTHROPIC_API_KEY: "sk-test" } });
  expect(await findChoices(services)).toMatchObject([
    { backend: "ollama", ready: true, models: ["qwen"], sends_to: "this machine only" },
    { backend: "claude-code", ready: false },
    { backend: "anthropic-api", ready: true },
    { backend: "openai-compatible", ready: false, missing_secret: "openai_api_key", sends_to: "openrouter.ai" },
  ]);
});

test("with another address for Anthropic's API, questions are said to go there", async () => {
  const { services, coach } = await machine();
  expect((await findChoices(services))[2].sends_to).toBe("Anthropic");
  await coach("config", "set", "llm.anthropic_base_url", "https://gateway.example/v1");
  expect((await findChoices(services))[2].sends_to).toBe("gateway.example");
});

test.skipIf(process.platform === "win32")("the claude command is connected without being run", async () => {
  const { services, write, folder, settings } = await machine({ config: 'backend = "ollama"\nmodel = "qwen"' });
  chmodSync(write("bin/test-claude", `#!/bin/sh\n: > "${folder}/ran"\n`), 0o700);
  services.home.env.PATH = join(folder, "bin");
  expect((await findChoices(services))[1].ready).toBe(true);
  await connectModel(services, "claude-code");
  expect(settings()).toMatchObject({ backend: "claude-code", model: "sonnet" });
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("a backend that cannot be used changes no setting", async () => {
  const { services, settings } = await machine({ config: "[privacy]\nlocal_only = true" });
  expect((await findChoices(services)).map(({ refused }) => refused)).toEqual([false, true, true, true]);
  await expect(connectModel(services, "ollama", "embedder")).rejects.toThrow("cannot call tools");
  await expect(connectModel(services, "ollama", "giant:cloud")).rejects.toThrow("local_only");
  await expect(connectModel(services, "anthropic-api")).rejects.toThrow("local_only");
  expect(settings().backend).toBe("none");
});

test("without a terminal it lists commands, and connects only when told to", async () => {
  const { coach, settings } = await machine();
  expect(await coach("setup")).toContain("coach setup --backend ollama --model qwen");
  expect(settings().backend).toBe("none");
  await coach("setup", "--backend", "ollama");
  expect(settings()).toMatchObject({ backend: "ollama", model: "qwen" });
});

test.skipIf(!hasTerminal)("at a terminal it takes a key unseen", async () => {
  const home = await machine({ models: {} });
  const answers = [
    ["Which model", ""],
    ["Your API key", "sk-typed"],
  ];
  const { output } = await atTerminal(home, ["setup"], answers);
  expect(output).toContain("through anthropic-api");
  expect(output).not.toContain("sk-typed");
  expect(await home.services.sidecar.readSecret("anthropic_api_key")).toBe("sk-typed");
});
