import { createHash } from "node:crypto";
import { join } from "node:path";
import { userError } from "../shared/base/errors/user-error.ts";
import type { SettingChanges } from "../shared/home/config/config-file.ts";
import {
  addressOfKey,
  isKeyName,
  KEY_NAMES,
  type KeyName,
  keyIsForElsewhere,
  type NewKey,
} from "../shared/home/config/key-addresses.ts";
import { readConfig, writeSettings } from "./config-store.ts";
import { readIfPresent, writeAtomically } from "./files.ts";
import type { Home } from "./home.ts";
import { withLock } from "./lock.ts";
import { openSecretStore, readSecret, variableOf, writeSecret } from "./secrets.ts";

/** Stores a user's secret, or deletes it. A key is stored for the address that the settings name now, which is returned. */
export async function storeSecret(home: Home, name: string, value: string | null): Promise<string | null> {
  const isKey = value !== null && isKeyName(name);
  const address = isKey ? await tie(home, name, value, addressOfKey(readConfig(home), name), "anew") : null;
  await writeSecret(home, name, value);
  return address;
}

/**
 * Reads an API key for sending to `address`, and throws if it is tied to another address. A key that is not tied yet is
 * first tied to the address in the settings.
 */
export async function readKey(home: Home, name: KeyName, address: string | null): Promise<string | null> {
  const key = await readSecret(home, name);
  if (key === null) return null;
  const own = addressOf(home, name, key) ?? (await tie(home, name, key, addressOfKey(readConfig(home), name), "once"));
  if (own === null) return null;
  if (own !== address) throw keyIsForElsewhere(name, own, address);
  return key;
}

/** The address that a key is for, or null if there is no key. */
export async function keyAddress(home: Home, name: KeyName): Promise<string | null> {
  const key = await readSecret(home, name);
  return key && (addressOf(home, name, key) ?? addressOfKey(readConfig(home), name));
}

/**
 * Changes settings. If that changes a service's address, its key is first tied to the old address, so that it is never
 * sent to the new one. At the terminal, a key from an environment variable is left untied: whoever set the variable may
 * be about to set its address.
 */
export async function changeSettings(home: Home, changes: SettingChanges, by: "terminal" | "server", key?: NewKey) {
  await writeSettings(home, changes, async (write, before, after) => {
    for (const name of KEY_NAMES) {
      const address = addressOfKey(before, name);
      if (address === addressOfKey(after, name)) continue;
      const secrets = [(await openSecretStore(home)).get(name), by === "server" && (await readSecret(home, name))];
      for (const secret of secrets) if (secret) await tie(home, name, secret, address, "once");
    }
    await (key ? withNewKey(home, key, addressOfKey(after, key.name), write) : write());
  });
}

// The key goes first, as a locked keychain is the likeliest failure. If the rest fails, the old key is put back.
async function withNewKey(home: Home, { name, value }: NewKey, address: string | null, write: () => void) {
  const variable = variableOf(name);
  if (home.env[variable] && home.env[variable] !== value) throw userError("key_from_variable.set", { variable });
  const [old, oldAddress] = [(await openSecretStore(home)).get(name), addressOf(home, name, value)];
  await writeSecret(home, name, value);
  try {
    await tie(home, name, value, address, "anew");
    write();
  } catch (error) {
    await writeSecret(home, name, old);
    await tie(home, name, value, oldAddress ?? null, "anew");
    throw error;
  }
}

function addressOf(home: Home, name: KeyName, key: string): string | undefined {
  return readAddresses(home)[entryOf(name, key)];
}

function tie(home: Home, name: KeyName, key: string, address: string | null, when: "once" | "anew") {
  return withLock(join(home.root, ".key-addresses.lock"), () => {
    const [addresses, entry] = [readAddresses(home), entryOf(name, key)];
    const own = (when === "once" && addresses[entry]) || address;
    writeAtomically(fileOf(home), `${JSON.stringify({ ...addresses, [entry]: own ?? undefined }, null, 2)}\n`);
    return own;
  });
}

// A key's entry in `key-addresses.json`. It has the key's hash, so a stored key and a variable's each have their own.
const entryOf = (name: KeyName, key: string) =>
  `${name} ${createHash("sha256").update(key).digest("hex").slice(0, 16)}`;

const fileOf = (home: Home) => join(home.root, "key-addresses.json");

function readAddresses(home: Home): Record<string, string> {
  try {
    return { ...JSON.parse(readIfPresent(fileOf(home)) ?? "{}") };
  } catch {
    throw userError("bad_secrets.addresses", { path: fileOf(home) });
  }
}
