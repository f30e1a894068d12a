import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { productPath } from "../memory-sync/home.ts";
import { launchBrowser } from "./support/browser.ts";
import { makeHome, scratchHome } from "./support/home.ts";
import { complaintsOf } from "./support/page-audit.ts";
import { serve } from "./support/server.ts";

// `npm test` tells its children which project they are in. An install elsewhere must not hear of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_\w*prefix)|NODE_ENV$)/i.test(name)),
);
const npm = (cwd, ...args) => promisify(execFile)("npm", [...args, "--no-audit", "--no-fund"], { cwd, env });

// These download the dependencies. A git URL installs the last commit.
describe("installed away from the checkout", { timeout: 900_000 }, () => {
  const sources = { "a git URL": `git+${pathToFileURL(productPath())}` };
  let packed;

  beforeAll(async () => {
    packed = makeHome();
    const { stdout } = await npm(productPath(), "pack", "--silent", "--pack-destination", packed.folder);
    sources["the tarball"] = join(packed.folder, stdout.trim());
  });
  afterAll(() => packed.remove());

  test.each([
    ["the tarball", [], "node_modules/.bin/coach"],
    ["the tarball", ["--global"], "bin/coach"],
    ["a git URL", [], "node_modules/.bin/coach"],
    ["a git URL", ["--global", "--install-links"], "bin/coach"],
  ])("from %s with %j, coach runs the demo, an import, the server and the web app", async (source, flags, bin) => {
    const { folder } = scratchHome();
    await npm(folder, "install", "--prefix", folder, ...flags, sources[source]);
    expect(realpathSync(join(folder, bin))).toContain(realpathSync(folder));

    const home = scratchHome({}, join(folder, bin));
    await home.coach("demo");
    const file = home.write("new.csv", "Date,Description,Amount\n2026-12-14,BAKERY,-4.20\n2026-12-15,PAYROLL,900.00\n");
    expect(await home.json("import", file, "--account", "New")).toMatchObject({ added: 2, sumMinor: 89_580 });

    const [server, browser] = await Promise.all([serve(home), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), server.stop()]));
    const page = await browser.newPage();
    const complaints = complaintsOf(page, server.origin);
    await page.goto(server.link);
    await page.getByText("Each day", { exact: true }).waitFor({ timeout: 90_000 });
    expect(complaints).toEqual([]);
  });
});
