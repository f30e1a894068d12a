import { spawnSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { COACH, makeHome } from "./home.ts";

/**
 * A home on a small file system of its own, where this user may mount one. Elsewhere a limit on the size of files
 * stands in for it, which only a command can be given.
 */
export function homeOnSmallDisk() {
  const home = makeHome();
  const mayMount = process.platform === "linux" && !process.env.COACH_NO_MOUNT;
  const isMounted =
    mayMount && spawnSync("mount", ["-t", "tmpfs", "-o", "size=16m", "tmpfs", home.folder]).status === 0;
  onTestFinished(() => {
    if (isMounted) spawnSync("umount", ["--lazy", home.folder]);
    home.remove();
  });

  /** Does some work while the disk has only so many kilobytes free. */
  async function whileFull(room, work) {
    const [ballast, { bavail, bsize }] = [join(home.folder, "ballast"), statfsSync(home.folder)];
    if (isMounted) writeFileSync(ballast, Buffer.alloc(bavail * bsize - room * 1024));
    try {
      return await work();
    } finally {
      rmSync(ballast, { force: true });
    }
  }

  function runWithRoom(room, args) {
    const command = [
      `ulimit -f ${isMounted ? "unlimited" : room * 2}; exec "$@"`,
      "sh",
      process.execPath,
      COACH,
      ...args,
    ];
    return whileFull(room, () => spawnSync("sh", ["-c", ...command], { env: home.env, encoding: "utf8" }));
  }
  return { ...home, isMounted, whileFull, runWithRoom };
}
