import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../../../../memory-sync/config-store.ts";
import { connectModel, findChoices } from "../../../../shared/coach/agent/setup.ts";
import { API_KEY, loopbackAnthropic } from "../../../support/anthropic.ts";
import { household } from "../../../support/household.ts";
import { loopbackOllama, loopbackOpenAi } from "../../../support/models.ts";
import { atTerminal, hasTerminal } from "../../../support/terminal.ts";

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
  const { act } = await machine({ env: { COACH_ANTHROPIC_API_KEY: "sk-test" } });
  expect((await act("list_backends")).backends).toMatchObject([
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
  await connectModel(services, { backend: "claude-code" });
  expect(settings()).toMatchObject({ backend: "claude-code", model: "sonnet" });
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("a backend that cannot be used changes no setting", async () => {
  const { services, settings } = await machine({ config: "[privacy]\nlocal_only = true" });
  expect((await findChoices(services)).map(({ refused }) => refused)).toEqual([false, true, true, true]);
  await expect(connectModel(services, { backend: "ollama", model: "embedder" })).rejects.toThrow("cannot call tools");
  await expect(connectModel(services, { backend: "ollama", model: "giant:cloud" })).rejects.toThrow("local_only");
  await expect(connectModel(services, { backend: "anthropic-api" })).rejects.toThrow("local_only");
  expect(settings().backend).toBe("none");
});

test("without a terminal it lists commands, and connects only when told to", async () => {
  const { coach, settings } = await machine();
  expect(await coach("setup")).toContain("coach setup --backend ollama --model qwen");
  expect(settings().backend).toBe("none");
  await coach("setup", "--backend", "ollama");
  expect(settings()).toMatchObject({ backend: "ollama", model: "qwen" });
});

test.skipIf(!hasTerminal)("at a terminal it takes a key unseen, and keeps it only if it works", async () => {
  const [home, api] = await Promise.all([machine({ models: {} }), loopbackAnthropic()]);
  onTestFinished(api.close);
  await home.coach("config", "set", "llm.anthropic_base_url", api.url);
  const type = (key) =>
    atTerminal(
      home,
      ["setup"],
      [
        ["Which model", ""],
        ["Your API key", key],
      ],
    );
  const stored = async () => [await home.services.sidecar.readSecret("anthropic_api_key"), home.settings().backend];
  expect((await type("sk-mistyped")).output).toContain("refused the key");
  expect(await stored()).toEqual([null, "none"]);

  const { output } = await type(API_KEY);
  expect(output).toContain("through anthropic-api");
  expect(output).not.toContain(API_KEY);
  expect(await stored()).toEqual([API_KEY, "anthropic-api"]);
});

test("a model that the service does not know leaves the working one in place", async () => {
  const [home, api] = await Promise.all([machine({ env: { COACH_OPENAI_API_KEY: API_KEY } }), loopbackOpenAi()]);
  onTestFinished(api.close);
  api.script = ({ model }) => (model === "good" ? { text: "OK" } : { status: 404 });
  await home.coach("config", "set", "llm.openai_base_url", `${api.url}/v1`);
  await home.coach("setup", "--backend", "openai-compatible", "--model", "good");
  const failed = await home.run(["setup", "--backend", "openai-compatible", "--model", "typo"]);
  expect(failed).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Nothing was changed.*does not know the model/),
  });
  expect(home.settings().model).toBe("good");
});
