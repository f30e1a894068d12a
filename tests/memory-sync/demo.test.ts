import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installDemo } from "../../memory-sync/demo.ts";
import { openHome } from "../../memory-sync/home.ts";
import { latestBalance } from "../../shared/analysis/scope/balances.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";

const install = (home, request = {}) => installDemo(openHome(home.env), { rows: 200, ...request });
const INTERRUPTED = {
  "demo-unfinished.json": JSON.stringify({ "household.yaml": "country: FR\n" }),
  "memory/household.yaml": "country: FR\n",
};

test.each([
  ["fr_FR.UTF-8", "FR", "EUR"],
  ["de_DE.UTF-8", "US", "USD"],
])("a system set to %s gets the %s demo, whole", async (LANG, country, currency) => {
  const home = await household({}, { env: { LANG } });
  const demo = await install(home);
  const view = await home.view();
  expect(view.memory.problems).toEqual([]);
  expect(view.settings).toMatchObject({ country, currency, sources: { country: "declared", timeZone: "declared" } });
  expect(view.transactions.map((row) => row.description)).toEqual(demo.rows.map((row) => row.description));
  expect(view.accounts).toMatchObject(demo.accounts.map(({ details }) => details));
  expect(view.accounts.map((account) => latestBalance(view, account).amountMinor)).toEqual(
    demo.accounts.map(({ balanceMinor }) => balanceMinor),
  );
  for (const { owner } of view.accounts) expect(["joint", ...view.members.map(({ id }) => id)]).toContain(owner);
});

test("a home with transactions is refused and left as it was", async () => {
  const home = await household({ checking: ["2026-03-04 -80.00 GROCER"] });
  const before = await home.view();
  await expect(install(home)).rejects.toThrow(/already holds accounts.*COACH_HOME/);
  expect((await home.view()).ledger.revision).toBe(before.ledger.revision);
  expect(existsSync(join(home.root, "memory", "household.yaml"))).toBe(false);
});

test("a home with a household.yaml is refused before anything is created", async () => {
  const home = scratchHome();
  const path = home.write("home/memory/household.yaml", "country: IT\n");
  await expect(install(home)).rejects.toThrow(/already holds memory.household\.yaml/);
  expect(readdirSync(home.root)).toEqual(["memory"]);
  expect(readFileSync(path, "utf8")).toBe("country: IT\n");
});

test("an interrupted run does not block the next", async () => {
  const home = await household({}, { files: INTERRUPTED });
  await install(home, { country: "US" });
  expect((await home.view()).settings.country).toBe("US");
  expect(existsSync(join(home.root, "demo-unfinished.json"))).toBe(false);
});

test("a file edited after an interrupted run is the user's own", async () => {
  const home = await household({}, { files: { ...INTERRUPTED, "memory/household.yaml": "country: IT\n" } });
  await expect(install(home)).rejects.toThrow(/already holds/);
  expect((await home.view()).settings.country).toBe("IT");
});

test("of two runs at once, one fills the home and the other is refused", async () => {
  const home = await household();
  const results = await Promise.allSettled([install(home, { country: "FR" }), install(home, { country: "US" })]);
  const done = results.filter(({ status }) => status === "fulfilled");
  const view = await home.view();
  expect(done).toHaveLength(1);
  expect([view.settings.country, view.transactions.length]).toEqual([done[0].value.country, 200]);
});
