import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { Readable } from "node:stream";
import type { Decrypter } from "age-encryption";
import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
import { errorCode } from "../files.ts";

/** What opens a backup. */
export interface Opener {
  kind: "key" | "passphrase";
  secret: string;
}

// It takes 10 ms to load, and every command opens the sidecar while few touch a backup.
const age = () => import("age-encryption");

/** A new recovery key. */
export async function newKey(): Promise<string> {
  return (await age()).generateX25519Identity();
}

/** Encrypts a stream in the age format. */
export async function encrypt(pieces: Iterable<Uint8Array>, { kind, secret }: Opener): Promise<Readable> {
  const { Encrypter, identityToRecipient } = await age();
  const encrypter = new Encrypter();
  if (kind === "key") encrypter.addRecipient(await identityToRecipient(tidyKey(secret)));
  else encrypter.setPassphrase(secret.normalize());
  return Readable.from(await encrypter.encrypt(toWeb(Readable.from(pieces, { objectMode: false }))));
}

/** A backup's plain bytes. Damage throws while they are read, so trust none of them before the end. */
export async function decrypt(file: string, { kind, secret }: Opener): Promise<Readable> {
  const decrypter = new (await age()).Decrypter();
  if (kind === "key") addKey(decrypter, secret);
  else decrypter.addPassphrase(secret.normalize());
  try {
    return Readable.from(await decrypter.decrypt(toWeb(createReadStream(file))));
  } catch {
    throw userError("wrong_key.backup", { file, kind });
  }
}

/** Whether a backup was made for a recovery key or with a passphrase. */
export function openerKindOf(file: string): Opener["kind"] {
  const start = Buffer.alloc(64);
  try {
    const descriptor = openSync(file, "r");
    readSync(descriptor, start);
    closeSync(descriptor);
  } catch (error) {
    throw userError("bad_backup.unreadable", { file, cause: errorCode(error) ?? messageOf(error) });
  }
  if (!start.toString().startsWith("age-encryption.org/v1\n")) throw userError("bad_backup.other_file", { file });
  return start.includes("-> scrypt ") ? "passphrase" : "key";
}

// A key has a checksum, so a slip in typing it need not cast doubt on the backup.
function addKey(decrypter: Decrypter, key: string): void {
  try {
    decrypter.addIdentity(tidyKey(key));
  } catch {
    // The library's message may quote the key.
    throw userError("wrong_key.mistyped");
  }
}

// A key that was copied from paper or a note may have spaces, quotes and small letters.
function tidyKey(key: string): string {
  return key.replace(/[\s"'“”]/g, "").toUpperCase();
}

function toWeb(stream: Readable): ReadableStream<Uint8Array> {
  // By default, Node would queue a number of pieces where it means bytes, and hold a whole database in memory.
  return Readable.toWeb(stream, { strategy: { highWaterMark: 4 } }) as ReadableStream<Uint8Array>;
}
