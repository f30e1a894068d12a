import { rmSync } from "node:fs";
import { join } from "node:path";
import { isPresent, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";
import { ensureKey, readSecret } from "../secrets.ts";
import { newKey } from "./encryption.ts";

/** The home's recovery key, made on first use. Its public half is never shown, so nobody else can forge a backup. */
export async function recoveryKey(home: Home): Promise<string> {
  const stored = await readSecret(home, "recovery_key");
  if (stored) return stored;

  // The daily run may make the key with nobody watching. It is marked as unseen first, in case of a crash between.
  markKeySeen(home, false);
  return ensureKey(home, "recovery_key", await newKey());
}

/** The recovery key, for a caller that shows it to the owner. */
export async function revealRecoveryKey(home: Home): Promise<string> {
  const key = await recoveryKey(home);
  markKeySeen(home, true);
  return key;
}

/** Notes whether the owner has been shown the home's recovery key. */
export function markKeySeen(home: Home, isSeen: boolean): void {
  if (isSeen) rmSync(unseenMark(home), { force: true });
  else writeAtomically(unseenMark(home), "");
}

/** Whether there is a recovery key that its owner has been shown. */
export async function isKeySeen(home: Home): Promise<boolean> {
  return !isPresent(unseenMark(home)) && (await readSecret(home, "recovery_key")) !== null;
}

function unseenMark({ root }: Home): string {
  return join(root, ".recovery-key-unseen");
}
