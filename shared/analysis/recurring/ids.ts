import { fingerprint } from "../../base/text/fingerprint.ts";

/** The id of something found in the ledger, made from a row's id or words of our own: never a name to guess. */
export function findingId(prefix: string, source: number | string): string {
  return `${prefix}_${fingerprint(`${prefix} ${source}`, 10)}`;
}
