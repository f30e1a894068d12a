/** The secrets that a user may set, and what each is for. */
export const SECRETS = {
  anthropic_api_key: "The API key of the anthropic-api backend.",
  openai_api_key: "The API key of the openai-compatible backend.",
  ntfy_token: "The access token of the ntfy topic at alerts.ntfy_url, if it needs one.",
  webhook_token: "The bearer token for alerts.webhook_url, if it needs one.",
  libsql_auth_token: "The token of the libSQL server at database.url.",
  plaid_client_id: "The client id of your Plaid account, for bank links.",
  plaid_secret: "Its secret, for the environment at banks.plaid_base_url.",
  enable_banking_app_id: "The id of your Enable Banking application, for bank links.",
  enable_banking_key: "Its private key: the content of its .pem file.",
} as const;

/** A secret is printable ASCII with no spaces, since it is sent in an HTTP header. */
export const SECRET_FORM = /^[!-~]+$/;

export type SecretName = keyof typeof SECRETS;

/** Whether the text names a secret that a user may set. */
export function isSecretName(text: string): text is SecretName {
  return Object.hasOwn(SECRETS, text);
}

/** A bank link's credential, and the token of its open visit to a consent page. */
export type LinkSecret = `bank_${"link" | "visit"}_${number}`;

/** Whether the text names a secret that the worker may read and write. */
export function isSharedSecret(text: string): boolean {
  return isSecretName(text) || /^bank_(link|visit)_\d+$/.test(text);
}

/** A secret as it is stored: without the space around it, and a key file's content as one word. */
export function packSecret(text: string): string {
  return text.includes("-----BEGIN") ? text.replace(/-----[A-Z ]+-----|\s/g, "") : text.trim();
}

/** What is shown in place of a secret. */
export const MASK = "[secret]";

/** A text without the user and password of any address in it, such as a proxy's. */
export function withoutPassword(text: string): string {
  return text.replace(/(?<=^|\/\/)[^\s/]+@/g, `${MASK}@`);
}
