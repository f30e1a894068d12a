import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, userError } from "../shared/base/errors/user-error.ts";
import { newCode } from "../shared/base/text/secret-codes.ts";
import { readIfPresent, writeAtomically } from "./files.ts";
import type { Home } from "./home.ts";
import { withLock } from "./lock.ts";
import { type Entries, inParts } from "./secret-parts.ts";

/** Where a home's secrets are kept. */
export interface SecretStore extends Entries {
  kind: "keychain" | "file";
}

/** A secret's value: from its environment variable, else from the home's store. */
export async function readSecret(home: Home, name: string): Promise<string | null> {
  return home.env[variableOf(name)] || (await openSecretStore(home)).get(name);
}

/** Stores a secret, or deletes it when the value is null. */
export async function writeSecret(home: Home, name: string, value: string | null): Promise<void> {
  const store = await openSecretStore(home);
  await withLock(lockOf(home), () => store.set(name, value));
}

/** A key of the product's own, made on first use. */
export async function ensureKey(home: Home, name: string, fresh = newCode()): Promise<string> {
  const store = await openSecretStore(home);
  const create = () => {
    const key = store.get(name) ?? fresh;
    store.set(name, key);
    return key;
  };
  return (await readSecret(home, name)) ?? withLock(lockOf(home), create);
}

/** The environment variable that overrides a secret. Other programs' variables are never read. */
export function variableOf(name: string): string {
  return `COACH_${name.toUpperCase()}`;
}

/**
 * The home's store: the system's keychain, or a private file where there is none. The first use decides, and the
 * choice is kept, so that a keychain that is merely locked today does not look like an empty one.
 */
export async function openSecretStore(home: Home): Promise<SecretStore> {
  const file = join(home.root, "secrets.json");
  // The id in this file, not the folder's path, names the keychain entries, so a home can be moved.
  const marker = join(home.root, "keychain-id");
  if (!existsSync(file) && !existsSync(marker)) {
    const id = newCode().slice(0, 16);
    const hasKeychain = home.env.COACH_KEYCHAIN !== "off" && (await keychainWorks(id));
    await withLock(lockOf(home), () => {
      if (!existsSync(file) && !existsSync(marker))
        writeAtomically(hasKeychain ? marker : file, hasKeychain ? id : "{}\n");
    });
  }
  const id = readIfPresent(marker)?.trim();
  return id ? keychainStore(id) : fileStore(file);
}

function lockOf(home: Home): string {
  return join(home.root, ".secrets.lock");
}

function fileStore(path: string): SecretStore {
  const read = (): Record<string, string> => {
    try {
      return JSON.parse(readIfPresent(path) ?? "{}");
    } catch {
      throw userError("bad_secrets.file", { path });
    }
  };
  return {
    kind: "file",
    get: (name) => read()[name] ?? null,
    set: (name, value) =>
      writeAtomically(path, `${JSON.stringify({ ...read(), [name]: value ?? undefined }, null, 2)}\n`),
  };
}

async function keychainStore(id: string): Promise<SecretStore> {
  // A native module, which may not load at all on a system without a keychain.
  const { Entry } = await import("@napi-rs/keyring");
  const use = <Result>(name: string, action: (entry: InstanceType<typeof Entry>) => Result) => {
    try {
      // Left to choose, the library falls back to Linux's kernel keyring, which forgets everything at reboot.
      return action(new Entry("household-coach", `${id}/${name}`, { linux: { store: "secret-service" } }));
    } catch (error) {
      throw userError("keychain_unavailable.silent", { cause: messageOf(error) });
    }
  };
  return {
    kind: "keychain",
    ...inParts({
      get: (name) => use(name, (entry) => entry.getPassword() ?? null),
      set: (name, value) =>
        use(name, (entry) => void (value === null ? entry.deletePassword() : entry.setPassword(value))),
    }),
  };
}

async function keychainWorks(id: string): Promise<boolean> {
  try {
    const store = await keychainStore(id);
    store.set("probe", id);
    const works = store.get("probe") === id;
    store.set("probe", null);
    return works;
  } catch {
    return false;
  }
}
