import { type UserError, userError } from "../../base/errors/user-error.ts";
import type { Config } from "./config.ts";

/** The secrets that are sent to an address of the user's choice, each with that address. */
const ADDRESSES = {
  anthropic_api_key: ({ llm }: Config) => llm.anthropic_base_url,
  openai_api_key: ({ llm }: Config) => llm.openai_base_url,
  // The rest of these addresses works as a password, and a token serves all the topics of its server.
  ntfy_token: ({ alerts }: Config) => alerts.ntfy_url && new URL(alerts.ntfy_url).origin,
  webhook_token: ({ alerts }: Config) => alerts.webhook_url && new URL(alerts.webhook_url).origin,
  libsql_auth_token: ({ database }: Config) => database.url,
  plaid_secret: ({ banks }: Config) => banks.plaid_base_url,
  // This key is never sent, but a token signed with it opens the banks for whoever receives it.
  enable_banking_key: ({ banks }: Config) => banks.enable_banking_base_url,
};

/** A secret that goes only to the address that it was stored for. */
export type KeyName = keyof typeof ADDRESSES;

/** A key that the user has just typed. */
export interface NewKey {
  name: KeyName;
  value: string;
}

export const KEY_NAMES = Object.keys(ADDRESSES) as KeyName[];

export function isKeyName(name: string): name is KeyName {
  return Object.hasOwn(ADDRESSES, name);
}

/** Where these settings would send a key, or null if they name no address. */
export function addressOfKey(config: Config, name: KeyName): string | null {
  const address = ADDRESSES[name](config);
  if (!address) return null;
  const { protocol, host, pathname } = new URL(address);
  return `${protocol}//${host}${pathname.replace(/\/+$/, "")}`;
}

/** The refusal to send a key to another address than its own. */
export function keyIsForElsewhere(name: KeyName, own: string, asked: string | null): UserError {
  const variable = `COACH_${name.toUpperCase()}`;
  return userError("key_for_other_address.stored", { name, own, asked: String(asked), variable });
}
