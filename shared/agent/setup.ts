import { z } from "zod";
import type { Config } from "../config/config.ts";
import type { SecretName } from "../config/secret-names.ts";
import { UserError } from "../errors/user-error.ts";
import { egress, isLoopback } from "../ports/egress.ts";
import type { Ports } from "../ports/ports.ts";
import type { Backend } from "./backend.ts";
import { connectOllama } from "./backends/ollama.ts";
import { connectBackend } from "./connect.ts";

export type BackendName = Exclude<Config["coach"]["backend"], "none">;

/** What the machine has for one backend. */
export interface Choice {
  backend: BackendName;
  /** Whether it can be connected with no more than a model's name. */
  ready: boolean;
  /** Whether `privacy.local_only` rules it out. */
  refused: boolean;
  found: string;
  sends_to: string;
  models: string[];
  /** The key that it needs and lacks. */
  missing_secret: SecretName | null;
  commands: string[];
}

const THIS_MACHINE = "this machine only";
const PROBE_MS = 3000;
const installedModels = z.object({ models: z.array(z.object({ name: z.string() })) });

/** Each backend, local first. Only Ollama is called, and the `claude` command is looked for but not run. */
export async function findChoices(ports: Ports): Promise<Choice[]> {
  const { config } = await ports.sidecar.readHome();
  const choices = await Promise.all([
    ollamaChoice(ports, config),
    claudeChoice(ports),
    keyedChoice(ports, "anthropic-api", "anthropic_api_key", "Anthropic"),
    keyedChoice(ports, "openai-compatible", "openai_api_key", recipientAt(config.llm.openai_base_url)),
  ]);
  return choices.map((choice) => {
    const refused = config.privacy.local_only && choice.sends_to !== THIS_MACHINE;
    if (!refused) return { ...choice, refused };
    return { ...choice, refused, ready: false, found: "Ruled out by privacy.local_only.", commands: [] };
  });
}

/** Checks that a backend can be used, and only then writes it into the settings. */
export async function connectModel(ports: Ports, name: BackendName, wanted?: string): Promise<Backend> {
  const { config } = await ports.sidecar.readHome();
  // One backend's model means nothing to another.
  let model = wanted?.trim() || (config.coach.backend === name ? config.coach.model : undefined);
  if (name === "ollama") model ??= config.llm.ollama_model ?? (await firstLocalModel(ports, config));
  if (name === "openai-compatible" && !(model ?? config.llm.openai_model))
    throw new UserError(
      "no_model",
      "Name a model that can call tools. For example: coach setup --backend openai-compatible --model NAME",
    );
  const coach = { ...config.coach, backend: name, model, monthly_cap_usd: undefined };
  const backend = await connectBackend(ports, { ...config, coach });
  if (model || config.coach.model) await ports.sidecar.writeSetting("coach.model", backend.model);
  await ports.sidecar.writeSetting("coach.backend", name);
  return backend;
}

type Finding = Omit<Choice, "refused">;

async function ollamaChoice(ports: Ports, config: Config): Promise<Finding> {
  const models = await localModels(ports, config);
  const [first] = models ?? [];
  return {
    backend: "ollama",
    ready: Boolean(first),
    found: describeOllama(config, models),
    sends_to: recipientAt(config.llm.ollama_url),
    models: models ?? [],
    missing_secret: null,
    commands: [...(first ? [] : ["ollama pull NAME"]), `coach setup --backend ollama --model ${first ?? "NAME"}`],
  };
}

async function claudeChoice({ sidecar }: Ports): Promise<Finding> {
  const ready = await sidecar.requireClaude().then(
    () => true,
    () => false,
  );
  return {
    backend: "claude-code",
    ready,
    found: ready
      ? "The claude command is installed, and uses your own Claude login."
      : "The claude command is not installed.",
    sends_to: "Anthropic",
    models: [],
    missing_secret: null,
    commands: [...(ready ? [] : ["npm install -g @anthropic-ai/claude-code"]), "coach setup --backend claude-code"],
  };
}

async function keyedChoice(ports: Ports, backend: BackendName, secret: SecretName, sends_to: string): Promise<Finding> {
  const hasKey = (await ports.sidecar.readSecret(secret)) !== null;
  const ready = hasKey || sends_to === THIS_MACHINE;
  const connect = `coach setup --backend ${backend}${backend === "openai-compatible" ? " --model NAME" : ""}`;
  return {
    backend,
    ready,
    found: hasKey ? "A key is stored." : "No key is stored.",
    sends_to,
    models: [],
    missing_secret: ready ? null : secret,
    commands: ready ? [connect] : [`coach secret set ${secret}`, connect],
  };
}

/** Ollama's models that run on its own machine and can call tools, or null if it does not answer. */
async function localModels({ fetch, sidecar }: Ports, config: Config): Promise<string[] | null> {
  const means = { sidecar, fetch: egress(fetch, config), secret: sidecar.readSecret };
  const installed = await means
    .fetch(`${config.llm.ollama_url.replace(/\/+$/, "")}/api/tags`, { signal: AbortSignal.timeout(PROBE_MS) })
    .then(async (response) => installedModels.parse(await response.json()).models)
    .catch(() => null);
  if (!installed) return null;
  const { hostname } = new URL(config.llm.ollama_url);
  const backends = await Promise.all(
    installed.map(({ name: model }) =>
      connectOllama({ ...means, config: { ...config, coach: { ...config.coach, model } } }).catch(() => null),
    ),
  );
  return backends.flatMap((backend) => (backend?.recipient === hostname ? [backend.model] : []));
}

async function firstLocalModel(ports: Ports, config: Config): Promise<string> {
  const models = await localModels(ports, config);
  if (models?.[0]) return models[0];
  const remedy = models ? "Get one with `ollama pull NAME`." : "Start it, or set llm.ollama_url.";
  throw new UserError("no_model", `${describeOllama(config, models)} ${remedy}`);
}

function describeOllama({ llm }: Config, models: string[] | null): string {
  if (!models) return `Ollama does not answer at ${llm.ollama_url}.`;
  if (models.length === 0) return "Ollama has no local model that can call tools.";
  return `Ollama can call tools with ${models.join(", ")}.`;
}

function recipientAt(address: string): string {
  const { hostname } = new URL(address);
  return isLoopback(hostname) ? THIS_MACHINE : hostname;
}
