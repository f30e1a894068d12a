import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Hashes under the household's own key, so that a model cannot test a guess against them. */
export interface KeyedHash {
  /** Eight hex digits for a text. */
  of(text: string): string;
  /** A row id as `h_` and ten hex digits. */
  seal(id: number): string;
  /** The row id behind a sealed reference, or null if it is not shaped like one. */
  unseal(reference: string): number | null;
}

const HALF = 2 ** 20;
const ROUNDS = [0, 1, 2, 3, 4, 5];

/** Makes the hashes from the household's key. */
export function keyedHash(keyHex: string): KeyedHash {
  const keyed = hmac.create(sha256, hexToBytes(keyHex));
  const of = (text: string) => bytesToHex(keyed.clone().update(utf8ToBytes(text)).digest().subarray(0, 4));

  // A Feistel network: unlike a cut hash it never collides, and it runs backwards without a table of every row.
  const scramble = (value: number, rounds: number[]) => {
    let [left, right] = [Math.floor(value / HALF), value % HALF];
    for (const round of rounds) [left, right] = [right, left ^ (Number.parseInt(of(`${round}:${right}`), 16) % HALF)];
    return right * HALF + left;
  };

  return {
    of: (text) => of(`text:${text}`),
    seal: (id) => `h_${scramble(id, ROUNDS).toString(16).padStart(10, "0")}`,
    unseal: (reference) =>
      /^h_[0-9a-f]{10}$/.test(reference)
        ? scramble(Number.parseInt(reference.slice(2), 16), ROUNDS.toReversed())
        : null,
  };
}
