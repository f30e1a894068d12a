import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { backupStatus } from "../../memory-sync/backup/folder.ts";
import { restoreBackup } from "../../memory-sync/backup/restore.ts";
import { openHome } from "../../memory-sync/home.ts";
import { listChanges } from "../../memory-sync/memory/history/log.ts";
import { readSecret } from "../../memory-sync/secrets.ts";
import { findToken, resumeToken } from "../../shared/home/access/tokens.ts";
import { listInsights } from "../../shared/tools/insights/insights.ts";
import { invoke, invokeAsOwner } from "../../shared/tools/invoke.ts";
import { newSession } from "../../shared/tools/session.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";
import { byId, RELEASES, reopened, rowsOf, stored } from "../support/stored-home.ts";

// The figures here follow from the steps of make-home.js.

async function expectRows(services, said) {
  const rows = await rowsOf(services);
  expect(rows).toMatchObject(byId(said.rows));
  const sumOf = (currency) => rows.reduce((sum, row) => sum + (row.currency === currency ? row.amountMinor : 0), 0);
  // Seven months of 3000 − 1100 − 11.99 − 40, then Netflix 115.93, one-offs 950.70, savings +500 and cash 12.50.
  expect([rows.length, sumOf("USD"), sumOf("JPY")]).toEqual([47, 12_356_94, -4500]);

  const named = (text) => rows.filter(({ description }) => description === text);
  expect(named("ZORVEX STALL")).toMatchObject([{ category: "food.market" }, { category: "food.market" }]);
  expect(named("CAFÉ ŒUF DUR")).toMatchObject([{ category: "food.groceries" }]);
  expect(named("TARGET")[0].parts).toEqual([
    { category: "shopping.clothing", amountMinor: -24_90 },
    { category: "food.groceries", amountMinor: -65_10 },
  ]);
  const noted = named("BEST BUY").filter(({ note }) => note === "Warranty until 2028");
  expect(noted.map(({ tags }) => tags.toSorted())).toEqual([["kitchen", "one_off"]]);
  expect(named("CHECK 1041")[0].transferWith).toBe(named("DEPOSIT")[0].id);
  expect(named("TRANSFER TO SAVINGS")[0].transferWith).toBeNull();
}

async function expectDecisions(services) {
  const tool = (name, args = {}) => invokeAsOwner(services, name, args);
  const { ledger, config } = await services.view();
  expect(config.coach.tone).toBe("warm");
  expect(ledger.accounts.slice(0, 3)).toMatchObject([
    { owner: "robin" },
    { type: "savings" },
    { closedOn: "2026-12-01" },
  ]);
  expect(ledger.balances).toMatchObject([{ date: "2026-12-20", amountMinor: 4200_55 }]);
  expect([...ledger.decisions.values()].filter(({ member }) => member)).toMatchObject([{ member: "robin" }]);
  expect(ledger.alternatives).toMatchObject([{ provider: "Example Films" }]);

  const amounts = (await tool("recurring")).series.map((series) => Math.abs(series.expected_amount));
  expect([amounts.includes(1150), amounts.includes(11.99)]).toEqual([true, false]);
  expect((await tool("price_changes")).changes).toEqual([]);
  expect((await tool("anomalies")).anomalies).toEqual([]);
  expect((await tool("savings_tracker")).decisions).toMatchObject([{ decision: "renegotiated" }]);
  // 31.20 + 90 + 8.40 + 1100 + 17.99 + 11.99 + 40, and ¥4,500 at the typed 0.0066.
  expect((await tool("spending_by_category", { month: "2026-11" })).total).toBe(1329.28);
  expect(JSON.stringify(await tool("budget_status"))).toContain(":600");
  expect(await listInsights(services, "2026-12-25")).toMatchObject([
    { title: "Rent is the largest cost", status: "read" },
  ]);
}

async function expectWhole(services, said) {
  await expectRows(services, said);
  await expectDecisions(services);
  expect(await findToken(services, said.token)).toMatchObject({ name: "laptop" });
  const found = await invoke(
    services,
    "transactions_search",
    { limit: 5 },
    { audience: "model", session: newSession() },
  );
  expect(found.transactions.map(({ ref }) => ref)).toEqual(said.refs);

  const { proposals, skipped } = await services.sidecar.listProposals();
  expect([proposals.length, skipped]).toEqual([1, []]);
  await services.sidecar.acceptInBrowser(proposals[0].id, proposals[0].seen, []);
  expect(readFileSync(join(services.home.memory, "preferences.md"), "utf8")).toContain("Keep answers short.");
  expect(await listChanges(services.home)).toMatchObject([{ files: ["preferences.md"] }, ...said.history]);
}

describe.each(RELEASES)("the home that %s stored", (release) => {
  const { files, said } = stored(release);
  const env = { COACH_TODAY: said.today };

  test("opens with every row and decision, its history, its proposal and its token", async () => {
    await expectWhole((await household({}, { files, env })).services, said);
  });

  test("has a backup that restores all of that on another machine", async () => {
    const { home } = (await household({}, { files, env })).services;
    const { folder, backups } = await backupStatus(home);
    const other = scratchHome(env);
    const opener = { kind: "key", secret: await readSecret(home, "recovery_key") };
    await restoreBackup(openHome(other.env), join(folder, backups[0].name), opener);
    await reopened(other, async (services) => {
      // Nothing here can tell whether it was revoked since.
      expect(await findToken(services, said.token)).toBeUndefined();
      await resumeToken(services, "laptop");
      await expectWhole(services, said);
    });
  });

  test("is still the home after a restore of its own backup", async () => {
    const own = scratchHome(env);
    for (const [path, bytes] of Object.entries(files)) own.write(`home/${path}`, bytes);
    const { folder, backups } = await backupStatus(openHome(own.env));
    expect(await own.json("restore", join(folder, backups[0].name))).toMatchObject({ isCopy: false });
    await reopened(own, (services) => expectWhole(services, said));
  });

  test("names no folder of the machine that made it", async () => {
    const { connection } = (await household({}, { files, env })).services;
    const { rows } = await connection.exclusively((client) => client.execute("select data from sqlite_dbpage"));
    const text = Buffer.concat([...Object.values(files), ...rows.map(({ data }) => Buffer.from(data))]).toString(
      "latin1",
    );
    expect(text).toContain("ZORVEX STALL");
    expect(["coach-stored-", tmpdir()].filter((path) => text.includes(path))).toEqual([]);
  });
});
