import { z } from "zod";

export const holdingsSchema = z.object({
  /** The database's random id, which tells it from one that was started afresh in the same home. */
  ledger: z.int(),
  transactions: z.int(),
  /** What the user chose or typed: categories, notes, balances and the like. */
  decisions: z.int(),
  /** Lines of text in the memory. Any other file counts as one. */
  memory: z.int(),
});

/** How much a backup holds. */
export type Holdings = z.infer<typeof holdingsSchema>;

/** A backup that was written and read back. */
export interface Backup {
  file: string;
  bytes: number;
  /** False when the database is on a server. */
  hasDatabase: boolean;
  sharesDisk: boolean;
  /** Paths in the memory that are not plain files, such as links that leave it. */
  leftOut: string[];
}

/** A backup in the folder. */
export interface StoredBackup {
  name: string;
  /** When it was made, as an instant. */
  at: string;
  bytes: number;
  /** Made by this home's daily run, and so removed when it has grown old. */
  isDaily: boolean;
  /** Its date has not come yet, so the clock is wrong, or was. */
  isFuture: boolean;
  /** Null if this home's recovery key does not open it, as with another home's. */
  holds: Holdings | null;
  /** The one to restore after a loss. */
  isOffered: boolean;
}

/** Where backups go, and what is there. */
export interface BackupStatus {
  folder: string;
  daily: boolean;
  /** False for a chosen folder that is not there, as on an unplugged disk. */
  isReachable: boolean;
  sharesDisk: boolean;
  /** Whether anybody has been shown the recovery key. */
  isKeySeen: boolean;
  /** Newest first. */
  backups: StoredBackup[];
}

/** Who had access when a backup was made, and has none after its restore. By name. */
export interface LostAccess {
  /** These work again once the owner says so. */
  heldTokens: string[];
  devices: string[];
  clients: string[];
}

/** What a restore did. */
export interface Restored {
  /** When the backup was made. */
  created: string;
  /** The folder that holds what it replaced, if anything. */
  kept: string | null;
  lost: LostAccess;
  /** Whether later backups open with another recovery key than the backup's. */
  hasOtherKey: boolean;
  isCopy: boolean;
}

/** What `takeOver` did: whether the home was a restored copy, and what became of its backup folder. */
export interface TakenOver {
  wasCopy: boolean;
  /** The original's backup folder, if this computer lacks it. Backups then stay in the home. */
  missingFolder: string | null;
}

/** The sidecar's methods for backups. */
export interface BackupKeeper {
  readBackups(): Promise<BackupStatus>;
  /** Makes a backup in a folder and, once that has worked, sends all later ones there. */
  chooseBackupFolder(folder: string): Promise<Backup>;
  backUpNow(): Promise<void>;
  /** Call it only to show the key to the owner, at this computer. */
  revealRecoveryKey(): Promise<string>;
  /** Takes a backup a piece at a time, for `restoreUpload`. Both refuse in a home that has data. */
  receiveBackupPiece(offset: number, base64: string): Promise<void>;
  restoreUpload(name: string, secret: string): Promise<Restored>;
  /** Makes a restored copy the household's home. */
  takeOver(): Promise<TakenOver>;
}
