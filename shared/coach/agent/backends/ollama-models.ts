import { z } from "zod";
import { userError } from "../../../base/errors/user-error.ts";
import { type Message, message } from "../../../base/messages/message.ts";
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
    throw userError(models ? "no_model.ollama_empty" : "no_model.ollama_down", {
      found: describe(means.config, models),
    });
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

function describe({ llm }: Config, models: string[] | null): Message {
  if (!models) return message("backend.ollama_down", { address: llm.ollama_url });
  return message("backend.ollama_models", { count: models.length, models: models.join(", ") });
}
