import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { hashOf } from "../../../base/text/secret-codes.ts";
import type { Operation } from "../change.ts";
import { type MemoryFiles, textOf } from "../files.ts";

/** A change to one memory file that somebody other than the household suggests. */
export interface Draft {
  file: string;
  ops: Operation[];
  reason: string;
  /** Who proposes: `coach-llm`, or `doc-extract:` and a document's id. */
  source: string;
  /** By path, the passage that a value was read from. */
  evidence?: Record<string, string>;
  /** Set when its author had read instruction-like text. Each field then has to be confirmed. */
  suspicious?: boolean;
}

/** A draft as it is stored. The seal covers every other field. */
export interface Proposal extends Required<Draft> {
  id: string;
  created: string;
  /** The file's state when the proposal was made. */
  base: string;
  seal: string;
}

export const PROPOSAL_ID = /^p_[0-9a-f]{10}$/;

/** What a person types to review and apply a proposal. */
export function acceptCommand(id: string): string {
  return `coach memory accept ${id}`;
}

/** A fingerprint of one memory file's content, or of its absence. */
export function stateOf(files: MemoryFiles, file: string): string {
  return file in files ? hashOf(textOf(files, file)) : "absent";
}

/** The HMAC of some JSON values under the household's proposal key. */
export function macOf(key: string, ...values: unknown[]): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(JSON.stringify(values))));
}

/** What a proposal's seal must be. The order of keys counts, as it decides the order in the file. */
export function sealOf(key: string, proposal: Omit<Proposal, "seal">): string {
  const { id, created, base, file, ops, reason, source, evidence, suspicious } = proposal;
  return macOf(key, "proposal", id, created, base, file, ops, reason, source, evidence, suspicious);
}
