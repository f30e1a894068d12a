/** The values of `coach.backend`, local first. Listed here so that reading the settings loads no backend's code. */
export const BACKEND_NAMES = ["ollama", "claude-code", "anthropic-api", "openai-compatible"] as const;

export type BackendName = (typeof BACKEND_NAMES)[number];
