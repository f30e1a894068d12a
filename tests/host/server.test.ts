import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { choosePort } from "../../host/port.ts";
import { startServer } from "../../host/server.ts";
import { QUIET } from "../../host/wrangler-dev.ts";
import { productPath } from "../../memory-sync/home.ts";
import { listRuns } from "../../shared/actions/daily-run/run.ts";
import { createSignInLink } from "../../shared/home/access/passes.ts";
import { passes } from "../../shared/home/database/access-tables.ts";
import { dailyRuns } from "../../shared/home/database/run-tables.ts";
import { netWorthSnapshots } from "../../shared/home/database/wealth-tables.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";
import { isAlive, serve } from "../support/server.ts";

test("one server runs per home, and stopping it stops its children", async () => {
  const home = scratchHome();
  const server = await serve(home);
  onTestFinished(() => server.stop());
  if (process.platform !== "win32") expect(statSync(join(home.root, "server.json")).mode & 0o777).toBe(0o600);
  expect(await home.run(["serve", "--port", "0"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`already running on this home at ${server.origin}`),
  });

  expect(server.record.runtimePids.filter(isAlive)).toHaveLength(1);
  expect(await server.stop()).toBe(0);
  expect(server.record.runtimePids.filter(isAlive)).toEqual([]);
  expect(existsSync(join(home.root, "server.json"))).toBe(false);
});

test.skipIf(process.platform === "win32")("stopping npm start stops the server", async () => {
  const home = scratchHome();
  home.write("home/config.toml", "[server]\nport = 0");
  const npm = spawn("npm", ["start"], {
    cwd: productPath(),
    env: { ...home.env, npm_config_update_notifier: "false" },
    stdio: "ignore",
  });
  const record = join(home.root, "server.json");
  await expect.poll(() => existsSync(record), { timeout: 60_000 }).toBe(true);
  const { pid, runtimePids } = JSON.parse(readFileSync(record, "utf8"));
  npm.kill();
  await expect.poll(() => [pid, ...runtimePids].filter(isAlive), { timeout: 60_000 }).toEqual([]);
});

test("a busy port gets one clear line", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => other.close());
  const { port } = other.address();
  expect(await scratchHome().run(["serve", "--port", `${port}`])).toEqual({
    code: 1,
    stdout: "",
    stderr: `Port ${port} is in use by another program. Choose another: coach serve --port N\n`,
  });
});

test("a stale record never gets an unrelated process killed", async () => {
  const home = scratchHome();
  home.write(
    "home/server.json",
    JSON.stringify({ port: 1, pid: process.pid, runtimePids: [process.pid], instance: "old" }),
  );
  const server = await serve(home);
  expect(await server.stop()).toBe(0);
});

test("the cron trigger reaches the worker, which clears out old sign-in links and takes a snapshot", async () => {
  const files = { "memory/assets.yaml": "assets: [{ id: car, kind: vehicle, value: 9000 }]" };
  const { services } = await household({}, { files });
  await createSignInLink({ ...services, now: () => new Date(0) }, "");
  await createSignInLink(services, "");
  const server = await startServer(services, { port: 0 });
  onTestFinished(server.stop);
  await server.fireCron();
  expect(await services.db.$count(passes)).toBe(1);
  expect(await services.db.select().from(netWorthSnapshots)).toMatchObject([{ parts: [{ value: 9000_00 }] }]);
});

test("only the server's own clock can fire the cron trigger", async () => {
  const home = await household();
  const token = (await home.coach("token", "create", "script", "--scope", "owner")).trim();
  const server = await serve(home);
  onTestFinished(() => server.stop());
  const cookie = (await fetch(server.link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
  const { secret } = server.record;
  for (const path of ["/__scheduled", "/cdn-cgi/handler/scheduled"]) {
    for (const [bearer, headers] of [[], [token], [null, { cookie }], [secret, { via: "proxy" }]])
      expect((await server.request(path, bearer, undefined, headers)).status).toBe(404);
  }
  expect(await listRuns(home.services.db)).toEqual([]);
  expect((await server.request("/__scheduled", secret)).status).toBe(200);
  expect(await listRuns(home.services.db)).toHaveLength(1);
});

test("plain wrangler dev answers with what to run", async () => {
  const [home, port] = [scratchHome(QUIET), await choosePort(0)];
  const flags = ["--ip", "127.0.0.1", "--port", `${port}`, "--inspector-port", "0", "--persist-to", home.folder];
  const program = productPath("node_modules", "wrangler", "wrangler-dist", "cli.js");
  const wrangler = spawn(process.execPath, [program, "dev", ...flags], { cwd: productPath(), env: home.env });
  onTestFinished(() => wrangler.kill() && once(wrangler, "exit"));
  let output = "";
  for (const stream of [wrangler.stdout, wrangler.stderr]) stream.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 100_000 }).toContain("Ready");
  for (const path of ["/", "/settings", "/health", "/mcp", "/api/v1/tools/coverage", "/__scheduled"]) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    expect([response.status, await response.text()]).toEqual([503, expect.stringContaining("`npm run dev`")]);
  }
  expect(output).toContain("`npm run dev`");
});

test("wrangler dev serves the same routes, and makes up for a missed daily run", async () => {
  const home = await household();
  const token = (await home.coach("token", "create", "test")).trim();
  const server = await serve(home, ["--dev", "--port", "0"]);
  onTestFinished(() => server.stop());
  expect(await (await server.request("/")).text()).toContain("<title>Household Coach</title>");
  expect(await (await server.request("/api/v1/tools/coverage", token, {})).json()).toMatchObject({
    today: "2026-12-25",
  });
  expect((await server.request("/api/v1/coach/jobs/job_0/stream", server.record.secret)).status).toBe(404);
  const ping = { jsonrpc: "2.0", id: 1, method: "ping" };
  expect((await server.request("/mcp", token, ping, { accept: "application/json, text/event-stream" })).status).toBe(
    200,
  );
  await expect.poll(async () => (await listRuns(home.services.db))[0]?.finishedAt, { timeout: 60_000 }).toBeTruthy();

  const hinted = /curl "(\S+)"/.exec(server.output())[1];
  expect((await fetch(hinted)).status).toBe(200);
  for (const path of ["/__scheduled?cron=17+*+*+*+*", "/cdn-cgi/handler/scheduled"]) {
    await expect.poll(home.services.sidecar.isDailyRunActive, { timeout: 60_000 }).toBe(false);
    await home.services.db.delete(dailyRuns);
    expect((await server.request(path, null, undefined, { "sec-fetch-site": "cross-site" })).status).toBe(404);
    expect((await server.request(path)).status).toBe(200);
    expect(await listRuns(home.services.db)).toHaveLength(1);
  }
  await server.stop();
  await expect(server.request("/health")).rejects.toThrow();
});

test("the worker is ready to deploy", () => {
  const home = scratchHome(QUIET);
  const args = [
    productPath("node_modules", "wrangler", "bin", "wrangler.js"),
    "deploy",
    "--dry-run",
    "--outdir",
    join(home.folder, "out"),
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: productPath(),
    env: home.env,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  expect(stdout).toContain("COACH_JOBS");
});
