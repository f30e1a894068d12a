import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { launchd } from "../../host/service/launchd.ts";
import {
  checkService,
  installService,
  serviceOf,
  serviceStatus,
  uninstallService,
} from "../../host/service/service.ts";
import { systemd } from "../../host/service/systemd.ts";
import { windowsTask } from "../../host/service/windows.ts";
import { openHome } from "../../memory-sync/home.ts";
import { scratchHome } from "../support/home.ts";

const AWKWARD = `Zoé's "100%h" $HOME & <b>\\n`;
const programIn = (folder) => ({
  name: "coach",
  node: `${folder}/node`,
  script: `${folder}/coach.js`,
  env: { COACH_HOME: `${folder}/home` },
  log: `${folder}/log`,
});
const user = (folder) => ({ folder, env: { USERNAME: "zoé" }, uid: 501 });
const hasAnalyzer = spawnSync("systemd-analyze", ["--version"]).status === 0;

test("a unit doubles % everywhere, $ in the command only, and escapes quotes and backslashes", () => {
  const [{ text }] = systemd({ ...programIn(`/${AWKWARD}`), node: "/opt/my 5% node" }, user("/u")).files;
  expect(text).toContain(String.raw`ExecStart="/opt/my 5%% node" "/Zoé's \"100%%h\" $$HOME & <b>\\n/coach.js" "serve"`);
  expect(text).toContain(String.raw`Environment="COACH_HOME=/Zoé's \"100%%h\" $HOME & <b>\\n/home"`);
});

test.runIf(hasAnalyzer).each(["my 100%h node", `${AWKWARD}\nExecStop=/none`])(
  "systemd accepts a unit for %j",
  (name) => {
    const { folder, env } = scratchHome();
    const program = programIn(join(folder, name));
    mkdirSync(dirname(program.node), { recursive: true });
    symlinkSync(process.execPath, program.node);
    const unit = join(folder, "coach.service");
    writeFileSync(unit, systemd(program, user(folder)).files[0].text);
    const options = { encoding: "utf8", env: { ...env, XDG_RUNTIME_DIR: folder } };
    expect(spawnSync("systemd-analyze", ["--user", "verify", unit], options)).toMatchObject({ status: 0, stderr: "" });
  },
);

test("an agent's paths are XML text", () => {
  const [{ path, text }] = launchd(programIn(`/${AWKWARD}`), user("/Users/z")).files;
  expect(path).toBe("/Users/z/Library/LaunchAgents/local.coach.plist");
  expect(text).toContain(
    String.raw`<string>/Zoé's "100%h" $HOME &#38; &#60;b&#62;\n/coach.js</string><string>serve</string>`,
  );
});

test("a task's script starts the server on its home, whatever the paths hold", () => {
  const home = scratchHome();
  const name = "Zoé's %PATH% & co";
  const script = home.write(
    `${name}/coach.js`,
    "console.log(JSON.stringify([process.env.COACH_HOME, process.argv[2]]))",
  );
  const program = { ...programIn(dirname(script)), node: "C:\\R&D 5%\\node.exe" };
  const [task, launcher] = windowsTask(program, user(home.folder)).files;
  expect(task.text).toContain(
    '--headless "C:\\R&#38;D 5%\\node.exe" "%LOCALAPPDATA%\\household-coach-service\\coach.cjs"',
  );
  const said = execFileSync(process.execPath, [home.write("launcher.cjs", launcher.text)], { encoding: "utf8" });
  expect(JSON.parse(said)).toEqual([program.env.COACH_HOME, "serve"]);
  expect(() => windowsTask({ ...program, node: "C:\\%a%\\node.exe" }, user("C:\\"))).toThrow("as a variable");
});

// The only program on these homes' PATH is a stand-in, so no real manager is ever called.
function homeWithManager(script) {
  const scratch = scratchHome({ COACH_ANTHROPIC_API_KEY: "sk-planted" });
  const manager = scratch.write("bin/systemctl", `#!/bin/sh\necho "$@" >> "$HOME/calls"\n${script}`);
  chmodSync(manager, 0o755);
  scratch.env.PATH = dirname(manager);
  const calls = () =>
    readFileSync(join(scratch.folder, "calls"), "utf8")
      .replace(/ household.*/g, "")
      .trim()
      .split("\n");
  return { ...scratch, home: openHome(scratch.env), calls };
}

test.runIf(process.platform === "linux")("install writes and enables; uninstall disables and removes", async () => {
  const { home, folder, calls } = homeWithManager("");
  const { path, started } = await installService(home, true);
  expect([dirname(path), started]).toEqual([join(folder, ".config/systemd/user"), true]);
  expect(readFileSync(path, "utf8")).not.toContain("sk-planted");
  expect(await serviceStatus(home)).toMatchObject({
    installed: true,
    current: true,
    enabled: true,
    serverRunning: false,
  });
  writeFileSync(path, readFileSync(path, "utf8").replace(process.execPath, "/gone/node"));
  expect((await checkService({ home })).map(String)).toEqual(["note", expect.stringContaining("another Node.js")]);
  expect(await uninstallService(home)).toMatchObject({ removed: true });
  expect(existsSync(path)).toBe(false);
  expect(calls().filter((call) => !call.includes("is-enabled"))).toEqual([
    "--user daemon-reload",
    "--user enable --now",
    "--user disable --now",
  ]);
});

test.runIf(process.platform === "linux")(
  "where the manager refuses, the unit stays and the commands are shown",
  async () => {
    const { home, run } = homeWithManager('echo "Failed to connect to bus" >&2; exit 1');
    const { stdout, stderr } = await run(["service", "install"]);
    expect(stderr).toMatch(/Failed to connect to bus.*COACH_ANTHROPIC_API_KEY/s);
    expect(stdout).toContain("systemctl --user enable --now household-coach-");
    expect(existsSync(serviceOf(home).files[0].path)).toBe(true);
  },
);

test.skipIf(process.platform === "win32")(
  "installing again waits until launchd has let go of the old agent",
  async () => {
    const { folder, env, write } = scratchHome();
    // Like the real one, it knows the agent for a while after bootout, and will not load it again meanwhile.
    const script = `#!/bin/sh
case $1 in
  bootout) echo leaving > "$HOME/state" ;;
  print) read state < "$HOME/state"; : > "$HOME/state"; [ -n "$state" ] ;;
  bootstrap) [ ! -s "$HOME/state" ] ;;
esac`;
    chmodSync(write("bin/launchctl", script), 0o755);
    const [home, agent] = [openHome({ ...env, PATH: join(folder, "bin") }), launchd(programIn(folder), user(folder))];
    await installService(home, true, agent);
    expect(await installService(home, true, agent)).toMatchObject({ started: true });
  },
);
