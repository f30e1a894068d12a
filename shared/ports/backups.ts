/** A backup in the folder. */
export interface StoredBackup {
  name: string;
  /** When it was made, as an instant. */
  at: string;
  bytes: number;
  /** Made by this home's daily run, and so removed when it has grown old. */
  isDaily: boolean;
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

/** The sidecar's methods for backups. */
export interface BackupKeeper {
  readBackups(): Promise<BackupStatus>;
  /** Makes a backup in a folder and, once that has worked, sends all later ones there. */
  chooseBackupFolder(folder: string): Promise<void>;
  backUpNow(): Promise<void>;
  /** Call it only to show the key to the owner, at this computer. */
  revealRecoveryKey(): Promise<string>;
}
