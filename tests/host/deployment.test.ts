import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { app } from "../../functions/app.ts";
import { startMiniflare } from "../../host/miniflare.ts";
import { choosePort } from "../../host/port.ts";
import { readWorkerConfig } from "../../host/runtime.ts";
import { startSidecarServer } from "../../memory-sync/server.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";

test("a worker with a deployment's settings serves a ledger on a libSQL server and a lone sidecar's memory", async () => {
  // Another home's sidecar speaks libSQL's HTTP protocol, and so stands in for the hosted database.
  const database = await startSidecarServer((await household()).services);
  onTestFinished(database.close);
  const port = await choosePort(0);
  const origin = `http://localhost:${port}`;
  const home = scratchHome({ COACH_LIBSQL_AUTH_TOKEN: database.secret });
  home.write(
    "home/config.toml",
    `database.url = "${database.url}"\nserver.public_url = "${origin}"\ncoach.schedule_weekly = true`,
  );
  home.write("home/memory/household.yaml", "members: [{ id: robin, name: Robin Example, role: adult }]");
  await home.coach(
    "import",
    home.write("a.csv", "Date,Description,Amount\n2026-11-14,BAKERY,-4.20\n2026-11-25,PAYROLL,900"),
  );
  expect(existsSync(join(home.root, "ledger.db"))).toBe(false);

  const sidecar = spawn(process.execPath, [home.program, "sidecar", "--port", "0"], { env: home.env });
  onTestFinished(() => sidecar.kill() && once(sidecar, "exit"));
  const bindings = {
    SIDECAR_URL: /http:\S+/.exec(await once(sidecar.stdout, "data"))[0],
    SIDECAR_SECRET: (await home.coach("sidecar", "secret")).trim(),
    LIBSQL_URL: database.url,
    LIBSQL_AUTH_TOKEN: database.secret,
    PUBLIC_URL: origin,
    // A deployment has none. Here it stands in for Cloudflare's clock.
    CLI_SECRET: "clock",
  };
  const worker = await startMiniflare({ port, bindings, stateFolder: join(home.folder, "worker") });
  onTestFinished(worker.stop);

  const post = (path, body, headers) =>
    fetch(`http://127.0.0.1:${port}/api/v1/${path}`, { method: "POST", body: JSON.stringify(body), headers });
  const code = /[0-9a-f]{64}/.exec(await home.coach("device", "pair", "Laptop"))[0];
  const [cookie] = (await post("session", { code })).headers.get("set-cookie").split(";");
  expect(await (await post("tools/spending_by_category", { month: "2026-11" }, { cookie })).json()).toMatchObject({
    total: 4.2,
  });
  expect(await (await post("actions/read_household", {}, { cookie })).json()).toMatchObject({
    members: [{ name: "Robin Example" }],
  });

  await fetch(`http://127.0.0.1:${port}/__scheduled`, { headers: { authorization: "Bearer clock" } });
  expect(await home.coach("schedule", "status")).toContain("The weekly digest is written.");
});

test.each([
  [{}, "SIDECAR_URL, SIDECAR_SECRET, PUBLIC_URL"],
  [{ SIDECAR_URL: "tunnel.example.org", SIDECAR_SECRET: "s", PUBLIC_URL: "https://coach.example.org" }, "SIDECAR_URL"],
  [{ SIDECAR_URL: "https://tunnel.example.org", SIDECAR_SECRET: "s" }, "PUBLIC_URL"],
])("a deployment with %o says which settings it lacks", async (settings, lacking) => {
  const response = await app.request("https://coach.example.org/api/v1/tools/coverage", {}, settings);
  expect([response.status, (await response.json()).error.message]).toEqual([
    503,
    expect.stringContaining(`: ${lacking}. Set each with \`npx wrangler secret put NAME\``),
  ]);
});

// Local runs allow experiments and Cloudflare does not, so workerd is started here as Cloudflare starts it.
test("wrangler.toml has no flag that Cloudflare would refuse", () => {
  const { compatibility_date, compatibility_flags } = readWorkerConfig();
  const home = scratchHome();
  home.write("worker.js", "export default { test() {} };");
  const start = (flags) => {
    const worker = `(modules = [(name = "main", esModule = embed "worker.js")],
      compatibilityDate = "${compatibility_date}", compatibilityFlags = ${JSON.stringify(flags)})`;
    const config = `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = ${worker})]);`;
    const workerd = createRequire(import.meta.url)("workerd").default;
    return spawnSync(workerd, ["test", home.write("config.capnp", config)], { encoding: "utf8" });
  };
  expect(start(["service_binding_extra_handlers"]).stderr).toContain("is experimental");
  expect(start(compatibility_flags)).toMatchObject({ status: 0 });
});
