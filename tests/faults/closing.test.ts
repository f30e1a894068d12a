import { execFileSync } from "node:child_process";
import { readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { withScratchDemo } from "../../host/scratch-demo.ts";
import { backUpAndRotate } from "../../memory-sync/backup/routine.ts";
import { productPath } from "../../memory-sync/home.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";
import { storedHome } from "../support/stored-home.ts";

// With this, glibc gives freed memory back at once, so that a later use of it is a crash and not a matter of luck.
const STRICT = { MALLOC_MMAP_THRESHOLD_: "0" };
const onLinux = test.runIf(process.platform === "linux");

/** The files that this process has open though they were removed. Windows would have refused to remove them. */
function removedButOpen(part) {
  const targets = readdirSync("/proc/self/fd").flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      return [];
    }
  });
  return targets.filter((target) => target.includes(part) && target.endsWith("(deleted)"));
}

onLinux("an upgrade, a backup, the doctor and a restore use no freed memory", async () => {
  const home = storedHome(scratchHome(STRICT));
  const { file } = await home.json("backup");
  expect(await home.coach("doctor")).toContain("It opens and is whole.");
  expect(await home.coach("restore", file)).toContain("Restored");
});

onLinux("nor do locks and connections, whether closed, reconnected or left open at the end", () => {
  const { folder, env } = scratchHome(STRICT);
  const script = `
    import { openHome } from "./memory-sync/home.ts";
    import { tryLock } from "./memory-sync/lock.ts";
    import { openLocalPorts } from "./memory-sync/sidecar.ts";
    const collect = () => new Promise((done) => { gc(); setTimeout(done); });
    for (let turn = 0; turn < 200; turn++) {
      const release = tryLock(${JSON.stringify(join(folder, "lock"))} + turn);
      if (turn % 2) release();
    }
    for (let turn = 0; turn < 9; turn++) {
      const { connection } = await openLocalPorts(openHome());
      await collect();
      if (turn % 3 === 0) connection.close();
      if (turn % 3 === 1) await connection.exclusively(async (client) => client.reconnect());
    }
    console.log("done");`;
  const stdin = { contents: script, resolveDir: productPath() };
  const { outputFiles } = buildSync({ stdin, bundle: true, format: "esm", packages: "external", write: false });
  const options = { env, cwd: productPath(), input: outputFiles[0].text, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--expose-gc", "--input-type=module"], options)).toBe("done\n");
});

onLinux("a backup's copy and a passing demo are let go before they are removed", async () => {
  const { services, root } = await household({ checking: ["2026-12-04 -80.00 GROCER"] });
  await backUpAndRotate(services);
  expect(removedButOpen(root)).toEqual([]);
  await withScratchDemo(services, { country: "US", today: "2026-12-25" }, async ({ db }) => db.run("select 1"));
  expect(removedButOpen("coach-eval-")).toEqual([]);
});
