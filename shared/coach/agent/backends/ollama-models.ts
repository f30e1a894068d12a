import { z } from "zod";
import { UserError } from "../../../base/errors/user-error.ts";
import type { Config } from "../../../home/config/config.ts";
import type { BackendKind, Means } from "../backend.ts";
import { connectOllama } from "./ollama.ts";

const PROBE_MS = 3000;
const installedModels = z.object({ models: z.array(z.object({ name: z.string() })) });

export const ollama: BackendKind = {
  title: "Ollama",
  connect: connectOllama,
  reach: { address: "ollama_url" },
  needsNoTrial: true,
  async survey(means) {
    const models = await localModels(means);
    const ready = Boolean(models?.length);
    return {
      ready,
      found: describe(means.config, models),
      models: models ?? [],
      steps: ready ? [] : ["ollama pull NAME"],
    };
  },
  async findModel(means) {
    if (means.config.llm.ollama_model) return means.config.llm.ollama_model;
    const models = await localModels(means);
    if (models?.[0]) return models[0];
    const remedy = models ? "Get one with `ollama pull NAME`." : "Start it, or set llm.ollama_url.";
    throw new UserError("no_model", `${describe(means.config, models)} ${remedy}`);
  },
};

/** Ollama's models that run on its own machine and can call tools, or null if it does not answer. */
async function localModels(means: Means): Promise<string[] | null> {
  const { config } = means;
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

function describe({ llm }: Config, models: string[] | null): string {
  if (!models) return `Ollama does not answer at ${llm.ollama_url}.`;
  if (models.length === 0) return "Ollama has no local model that can call tools.";
  return `Ollama can call tools with ${models.join(", ")}.`;
}
