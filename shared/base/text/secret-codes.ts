import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** 256 random bits as hex. */
export function newCode(): string {
  return bytesToHex(randomBytes(32));
}

/** What is stored in place of a code. A fast hash is enough, because codes are too random to guess. */
export function hashOf(code: string): string {
  return bytesToHex(sha256(utf8ToBytes(code)));
}

/** Compares by hash, so that the time taken says nothing about the secret. An unset secret matches nothing. */
export function isSameCode(given: string | undefined, secret: string | undefined): boolean {
  return Boolean(given && secret && hashOf(given) === hashOf(secret));
}
