/** The values of `coach.backend`, local first. Apart from their code, so that the settings load none of it. */
export const BACKEND_NAMES = ["ollama", "claude-code", "anthropic-api", "openai-compatible"] as const;

export type BackendName = (typeof BACKEND_NAMES)[number];
