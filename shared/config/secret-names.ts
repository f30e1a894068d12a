/** The secrets that a user may set, and what each is for. */
export const SECRETS = {
  anthropic_api_key: "The API key of the anthropic-api backend.",
  openai_api_key: "The API key of the openai-compatible backend.",
  ntfy_token: "The access token of the ntfy topic at alerts.ntfy_url, if it needs one.",
  webhook_token: "The bearer token for alerts.webhook_url, if it needs one.",
  libsql_auth_token: "The token of the libSQL server at database.url.",
} as const;

/** What a secret may hold: it goes into a header. */
export const SECRET_FORM = /^[!-~]+$/;

export type SecretName = keyof typeof SECRETS;

/** Whether the text names a secret that a user may set. */
export function isSecretName(text: string): text is SecretName {
  return Object.hasOwn(SECRETS, text);
}
