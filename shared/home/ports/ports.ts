import type { IsoDate } from "../../base/dates/dates.ts";
import type { Config } from "../config/config.ts";
import type { SettingChanges } from "../config/config-file.ts";
import type { KeyName, NewKey } from "../config/key-addresses.ts";
import type { LinkSecret, SecretName } from "../config/secret-names.ts";
import type { Records } from "../database/database.ts";
import type { MemoryChange } from "../memory/change.ts";
import type { MemoryFiles } from "../memory/files.ts";
import type { PlannedChange } from "../memory/plan-change.ts";
import type { Draft } from "../memory/proposals/proposal.ts";
import type { ProposalList } from "../memory/proposals/review.ts";
import type { BackupKeeper } from "./backups.ts";
import type { ClaudeRunner } from "./claude.ts";
import type { DailyRunner } from "./daily-run.ts";
import type { MemoryKeeper } from "./memory-keeper.ts";
import type { UsageKeeper } from "./usage-keeper.ts";

/** All that domain code needs from the outside. The CLI and the worker each supply their own. */
export interface Ports extends Records {
  sidecar: Sidecar;
  /** The network. Reach it through `egress`, which applies the household's policy. */
  fetch: Fetch;
}

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** What only the machine can do. The worker calls it over HTTP, so arguments and results are plain JSON. */
export interface Sidecar extends BackupKeeper, ClaudeRunner, DailyRunner, MemoryKeeper, UsageKeeper {
  readHome(): Promise<HomeState>;
  readSecret(name: SecretName | LinkSecret): Promise<string | null>;
  /** A key to send to an address, as `addressOfKey` writes it. It throws if the key was stored for another. */
  readKey(name: KeyName, address: string | null): Promise<string | null>;
  /** The address that a key is for, or null if there is no key. */
  keyAddress(name: KeyName): Promise<string | null>;
  /** Tries a drop of bank files on the ledger and takes it back. The types are those of the action `upload_preview`. */
  previewDrop(drop: unknown): Promise<unknown>;
  /** Seals and stores a draft, and gives its id. */
  createProposal(draft: Draft): Promise<string>;
  listProposals(): Promise<ProposalList>;
  /** This and `changeMemory` change the memory. Only an action may call them. */
  acceptInBrowser(id: string, seen: string, confirmedFields: string[], actor?: string): Promise<void>;
  rejectInBrowser(id: string, actor?: string): Promise<void>;
  /** Makes a change and records it, or refuses it whole. */
  changeMemory(change: MemoryChange): Promise<PlannedChange>;
  /** Sets keys of `config.toml` from typed values (null is the default), and stores an API key: all of it or none. */
  writeSettings(values: SettingChanges, key?: NewKey): Promise<void>;
  /** Stores a secret, or deletes it when the value is null. */
  writeSecret(name: SecretName | LinkSecret, value: string | null): Promise<void>;
}

/** The home's files and the machine's settings, as they are now. */
export interface HomeState {
  config: Config;
  memory: MemoryFiles;
  system: { timeZone: string; country: string | null };
  /** Set by `COACH_TODAY`. */
  fixedToday: IsoDate | null;
  /** Set on a restored copy, which must not act for the original: see `refuseInCopy`. */
  isCopy: boolean;
}
