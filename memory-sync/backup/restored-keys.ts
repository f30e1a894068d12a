import { readdirSync } from "node:fs";
import { join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import { openSecretStore, readSecret } from "../secrets.ts";
import type { Manifest } from "./contents.ts";
import { decrypt } from "./encryption.ts";
import { isKeySeen } from "./recovery-key.ts";

type Keys = Manifest["keys"];

/** Whether this home made the backup. The database's key tells: each home has its own, and a restore keeps it. */
export async function isMadeHere(home: Home, keys: Keys): Promise<boolean> {
  const store = await openSecretStore(home);
  // A variable may give every home on the machine the same key, so a stored one must agree too.
  const sharesStoredKey = Object.entries(keys).some(([name, key]) => key !== null && key === store.get(name));
  return sharesStoredKey && keys.db_key === (await readSecret(home, "db_key"));
}

/** Refuses a backup whose proposals were sealed with another key than the one that a variable imposes. */
export function refuseOverriddenKey({ env }: Home, { proposal_key }: Keys): void {
  if (proposal_key && env.COACH_PROPOSAL_KEY && env.COACH_PROPOSAL_KEY !== proposal_key)
    throw userError("other_key.proposals");
}

/**
 * Which recovery key the home has after a restore: the backup's (`adopted`), unless the home was in use and its owner
 * has seen its own key. `orphans` are the backups in the home that only the dropped key opens.
 */
export async function chooseRecoveryKey(home: Home, { recovery_key }: Keys, wasInUse: boolean) {
  const own = (await openSecretStore(home)).get("recovery_key");
  const differs = recovery_key !== null && recovery_key !== own;
  const hasOtherKey = differs && own !== null && wasInUse && (await isKeySeen(home));
  const adopted = differs && !hasOtherKey ? recovery_key : null;
  return { adopted, hasOtherKey, orphans: adopted && own ? await openedBy(home, own) : [] };
}

async function openedBy({ root }: Home, secret: string): Promise<string[]> {
  const folder = join(root, "backups");
  const parts: string[] = [];
  for (const name of isPresent(folder) ? readdirSync(folder) : []) {
    const plain =
      name.endsWith(".age") && (await decrypt(join(folder, name), { kind: "key", secret }).catch(() => null));
    if (!plain) continue;
    // Read to its end, so that the file is closed before it moves.
    await plain.forEach(() => {}).catch(() => {});
    parts.push(`backups/${name}`);
  }
  return parts;
}
