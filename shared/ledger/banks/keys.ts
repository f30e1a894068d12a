import { userError } from "../../base/errors/user-error.ts";
import { packSecret, SECRET_FORM, type SecretName } from "../../home/config/secret-names.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { connectorNamed } from "./connectors/index.ts";

/** The keys that a service needs and the keychain lacks. */
export async function missingKeys({ sidecar }: Ports, provider: string): Promise<SecretName[]> {
  const { keys } = connectorNamed(provider);
  const values = await Promise.all(keys.map((name) => sidecar.readSecret(name)));
  return keys.filter((_, index) => !values[index]);
}

/** Stores those of a service's keys that are given: all of them, or none. */
export async function storeKeys({ sidecar }: Ports, provider: string, given: Record<string, string>): Promise<void> {
  const { keys } = connectorNamed(provider);
  const values = keys.flatMap((name) => (given[name]?.trim() ? [[name, packSecret(given[name])] as const] : []));
  const [bad] = values.find(([, value]) => !SECRET_FORM.test(value)) ?? [];
  if (bad) throw userError("bad_secret.bank", { name: bad });
  for (const [name, value] of values) await sidecar.writeSecret(name, value);
}
