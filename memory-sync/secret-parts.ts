import { userError } from "../shared/base/errors/user-error.ts";
import { hashOf } from "../shared/base/text/secret-codes.ts";

/** Secrets by name. Null stands for none, and setting it deletes one. */
export interface Entries {
  get(name: string): string | null;
  set(name: string, value: string | null): void;
}

// Windows' Credential Manager holds 2,560 bytes an entry, as UTF-16, in which a character takes two bytes or four.
const LONGEST = 1280;
const PART = /.{1,640}/gsu;
const POINTER = /^kept in parts ([ab]) (\S+)$/;

/**
 * Entries of any length. A long secret is kept in parts, and its own entry says which of two sets holds them. A write
 * fills the other set and changes that entry last, so one that stops halfway leaves the old secret whole.
 */
export function inParts(entries: Entries): Entries {
  const partsOf = (name: string, set: string) => {
    const parts: string[] = [];
    for (;;) {
      const part = entries.get(`${name}/${set}${parts.length}`);
      if (part === null) return parts;
      parts.push(part);
    }
  };
  // From the end, so that whatever an interruption leaves is found the next time.
  const clear = (name: string, set: string) => {
    for (let at = partsOf(name, set).length - 1; at >= 0; at--) entries.set(`${name}/${set}${at}`, null);
  };

  function get(name: string): string | null {
    const entry = entries.get(name);
    const [, set, hash] = POINTER.exec(entry ?? "") ?? [];
    if (!set) return entry;
    const secret = partsOf(name, set).join("");
    if (hashOf(secret) === hash) return secret;
    // Readers take no lock, so another process may have just replaced it.
    if (entries.get(name) !== entry) return get(name);
    throw userError("bad_secrets.part", { name });
  }

  function set(name: string, value: string | null): void {
    const [used, spare] = POINTER.exec(entries.get(name) ?? "")?.[1] === "a" ? ["a", "b"] : ["b", "a"];
    const parts = value && (value.length > LONGEST || POINTER.test(value)) ? value.match(PART) : null;
    clear(name, spare);
    for (const [at, part] of parts?.entries() ?? []) entries.set(`${name}/${spare}${at}`, part);
    entries.set(name, parts ? `kept in parts ${spare} ${hashOf(parts.join(""))}` : value);
    clear(name, used);
  }

  return { get, set };
}
