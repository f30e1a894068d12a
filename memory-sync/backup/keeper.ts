import type { BackupKeeper } from "../../shared/home/ports/backups.ts";
import type { LocalPorts } from "../local-ports.ts";

/** The sidecar's methods for backups. Their code loads on first use, as most commands have none for it. */
export function backupKeeper(ports: () => LocalPorts): BackupKeeper {
  const routine = () => import("./routine.ts");
  const moveIn = () => import("./move-in.ts");
  return {
    readBackups: async () => (await import("./folder.ts")).backupStatus(ports().home, ports().now()),
    chooseBackupFolder: async (folder) => void (await (await routine()).chooseBackupFolder(ports(), folder)),
    backUpNow: async () => void (await (await routine()).backUpAndRotate(ports())),
    revealRecoveryKey: async () => (await import("./recovery-key.ts")).revealRecoveryKey(ports().home),
    receiveBackupPiece: async (offset, base64) => (await moveIn()).receivePiece(ports(), offset, base64),
    restoreUpload: async (name, secret) => (await moveIn()).restoreUpload(ports(), name, secret),
    takeOver: async () => (await import("./take-over.ts")).takeOver(ports().home),
  };
}
