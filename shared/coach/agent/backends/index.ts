import type { BackendName } from "../../../home/config/backend-names.ts";
import type { BackendKind } from "../backend.ts";
import { anthropic } from "./anthropic.ts";
import { claudeCode } from "./claude-code.ts";
import { ollama } from "./ollama.ts";
import { openAiCompatible } from "./openai.ts";

/** Every backend, by its name in the settings. */
export const BACKENDS: Record<BackendName, BackendKind> = {
  ollama,
  "claude-code": claudeCode,
  "anthropic-api": anthropic,
  "openai-compatible": openAiCompatible,
};
