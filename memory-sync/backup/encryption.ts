import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { Readable } from "node:stream";
import { Decrypter, Encrypter, identityToRecipient } from "age-encryption";
import { messageOf, UserError } from "../../shared/base/errors/user-error.ts";
import { errorCode } from "../files.ts";

/** What opens a backup. */
export interface Opener {
  kind: "key" | "passphrase";
  secret: string;
}

/** Encrypts a stream in the age format. */
export async function encrypt(pieces: Iterable<Uint8Array>, { kind, secret }: Opener): Promise<Readable> {
  const encrypter = new Encrypter();
  if (kind === "key") encrypter.addRecipient(await identityToRecipient(tidyKey(secret)));
  else encrypter.setPassphrase(secret.normalize());
  return Readable.from(await encrypter.encrypt(toWeb(Readable.from(pieces, { objectMode: false }))));
}

/** A backup's plain bytes. Damage throws while they are read, so trust none of them before the end. */
export async function decrypt(file: string, { kind, secret }: Opener): Promise<Readable> {
  const decrypter = new Decrypter();
  if (kind === "key") addKey(decrypter, secret);
  else decrypter.addPassphrase(secret.normalize());
  try {
    return Readable.from(await decrypter.decrypt(toWeb(createReadStream(file))));
  } catch {
    const name = kind === "key" ? "recovery key" : "passphrase";
    throw new UserError(
      "wrong_key",
      `${file} does not open: the ${name} is wrong, or the file is damaged. Nothing was changed.`,
    );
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
    throw new UserError("bad_backup", whyUnreadable(file, error));
  }
  if (!start.toString().startsWith("age-encryption.org/v1\n"))
    throw new UserError("bad_backup", `${file} is not a backup made by \`coach backup\`. Nothing was changed.`);
  return start.includes("-> scrypt ") ? "passphrase" : "key";
}

function whyUnreadable(file: string, error: unknown): string {
  const code = errorCode(error);
  if (code === "ENOENT") return `There is no file ${file}. Check its path, and that its disk is plugged in.`;
  if (code === "EISDIR") return `${file} is a folder. Name one backup in it: a file that ends in .age.`;
  return `Cannot read ${file} (${code ?? messageOf(error)}).`;
}

// A key has a checksum, so a slip in typing it need not cast doubt on the backup.
function addKey(decrypter: Decrypter, key: string): void {
  try {
    decrypter.addIdentity(tidyKey(key));
  } catch {
    // The library's message may quote the key.
    throw new UserError(
      "wrong_key",
      "The recovery key is incomplete or mistyped. It is one line of 74 characters that starts with AGE-SECRET-KEY-1. Nothing was changed.",
    );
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
