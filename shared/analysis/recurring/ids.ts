import { fingerprint } from "../../base/text/fingerprint.ts";

/**
 * The id of a series, a price change or an anomaly. It hashes a row's id or our own words, so a model cannot guess a
 * name from it.
 */
export function findingId(prefix: string, source: number | string): string {
  return `${prefix}_${fingerprint(`${prefix} ${source}`, 10)}`;
}
