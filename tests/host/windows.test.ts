import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { mergeSetup, setupFor } from "../../host/mcp-clients.ts";
import { openHome } from "../../memory-sync/home.ts";
import { scratchHome } from "../support/home.ts";

const PLAIN = "Roaming/Claude/claude_desktop_config.json";
const PACKAGE = "Local/Packages/Claude_pzs8sxrjxfjjc";
const PACKAGED = `${PACKAGE}/LocalCache/${PLAIN}`;

test.each([
  ["no package", ["Local/Packages/Other_1/file"], PLAIN],
  ["a package with no settings yet", [`${PACKAGE}/file`], PACKAGED],
  ["a package with its own settings", [PLAIN, PACKAGED], PACKAGED],
  ["a package that reads an earlier install's settings", [PLAIN, `${PACKAGE}/file`], PLAIN],
])("with %s, Claude Desktop is set up in the file that it reads", (_, files, read) => {
  const scratch = scratchHome();
  const home = openHome(scratch.env);
  for (const file of files) scratch.write(file, "{}");
  vi.stubEnv("APPDATA", join(scratch.folder, "Roaming")).stubEnv("LOCALAPPDATA", join(scratch.folder, "Local"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const setup = setupFor("claude-desktop", home);
  platform.mockRestore();
  mergeSetup(setup);
  expect(readFileSync(join(scratch.folder, read), "utf8")).toContain("household-coach");
});

test("a library that Windows cannot load leads to the Visual C++ runtime", async () => {
  const home = scratchHome();
  const preload = home.write(
    "no-runtime.cjs",
    `process.dlopen = () => {
      Object.defineProperty(process, "platform", { value: "win32" });
      throw Object.assign(new Error("The specified module could not be found."), { code: "ERR_DLOPEN_FAILED" });
    };`,
  );
  const { code, stderr } = await home.run(["accounts"], {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` },
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining("Visual C++")]);
});
