import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { installDemo } from "../../../memory-sync/demo.ts";
import { OUTPUT_LIMIT } from "../../../shared/tools/cap.ts";
import { definitionOf } from "../../../shared/tools/definitions.ts";
import { TOOLS } from "../../../shared/tools/registry.ts";
import { household } from "../../support/household.ts";
import { memoryBytes } from "../../support/memory-bytes.ts";

const WRITERS = "add_insight alternatives_record contracts_draft decision_propose memory_propose questions_propose";

const namesOf = (tools) => tools.map(({ name }) => name).sort();
const readers = TOOLS.filter(({ writes }) => !writes);

/** Arguments for the tools that need some. A new tool with a required argument gets its line here. */
async function argumentsFor(home) {
  const { transactions } = await home.modelTool("transactions_search");
  const { total } = await home.modelTool("spending_by_category", { month: "2026-11" });
  return {
    calculate: { operation: "product", values: [total, 12] },
    cancellability: { kind: "telecom", start_date: "2024-01-15", country: "FR" },
    explain_spike: { category: "food" },
    explain_transaction: transactions[0] && { tx_ref: transactions[0].ref },
    savings_estimate: { current_monthly: 40, alternative_monthly: 25 },
    what_if: { scenario: { changes: [{ type: "add_monthly", amount: 50 }] } },
  };
}

/** Every row of every table but the logs. */
async function tablesOf({ db }) {
  const tables = await db.all(sql`select name from sqlite_master where type = 'table' and name not like 'sqlite_%'`);
  const kept = tables.map(({ name }) => name).filter((name) => !["sent_log", "sent_framings"].includes(name));
  return Promise.all(kept.map(async (name) => [name, await db.all(sql`select * from ${sql.identifier(name)}`)]));
}

test("no two tools have one name, and only six can write", () => {
  expect(new Set(namesOf(TOOLS)).size).toBe(TOOLS.length);
  expect(namesOf(TOOLS.filter(({ writes }) => writes))).toEqual(WRITERS.split(" "));
});

test.each(["FR", "US"])(
  "on the %s demo, each other tool answers both audiences in full and changes nothing",
  async (country) => {
    const home = await household();
    await installDemo(home.services.home, { country });
    const args = await argumentsFor(home);
    const before = [await tablesOf(home.services), memoryBytes(home)];

    for (const tool of readers) {
      const { name } = tool;
      const result = await home.modelTool(name, args[name]).catch((error) => expect.fail(`${name}: ${error.message}`));
      expect(definitionOf(tool, "model").output.safeParse(result).error, name).toBeUndefined();
      expect([name, result.truncated_lists, JSON.stringify(result).length <= OUTPUT_LIMIT]).toEqual([
        name,
        undefined,
        true,
      ]);
      if (!["calculate", "explain_transaction"].includes(name)) await home.tool(name, args[name]);
    }
    expect([await tablesOf(home.services), memoryBytes(home)]).toEqual(before);
    expect((await home.services.sidecar.listProposals()).proposals).toEqual([]);
  },
);

test.each([
  ["an empty", {}],
  [
    "a two-week-old",
    { checking: ["2026-12-11 1500.00 PAYROLL", "2026-12-14 -42.10 GROCER", "2026-12-24 -9.99 NETFLIX"] },
  ],
])("on %s household, each answers and says what it lacks", async (_, accounts) => {
  const home = await household(accounts);
  const args = await argumentsFor(home);
  for (const { name } of readers.filter((tool) => !["calculate", "explain_transaction"].includes(tool.name))) {
    const result = await home.modelTool(name, args[name]).catch((error) => expect.fail(`${name}: ${error.message}`));
    if (!accounts.checking && !args[name])
      expect(JSON.stringify(result), `${name} must say how to start`).toContain("coach ");
  }
});
