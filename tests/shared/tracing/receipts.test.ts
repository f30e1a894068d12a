import { describe, expect, test } from "vitest";
import { generateDemo } from "../../../shared/demo/generate.ts";
import { storeDemo } from "../../../shared/demo/store.ts";
import { PSEUDONYM } from "../../../shared/privacy/patterns.ts";
import { withReceipts } from "../../../shared/tracing/receipts/write.ts";
import { readCalls } from "../../bench/targets/calls.ts";
import { TODAY } from "../../support/home.ts";
import { household } from "../../support/household.ts";

async function demoHome(country) {
  const demo = generateDemo({ country, seed: 1, today: TODAY });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([name, text]) => [`memory/${name}`, text]));
  const home = await household({}, { files });
  await storeDemo(home.services.db, demo, new Date(0));
  return home;
}

/** The receipt of each field of a call's result, for the first and the last item of each list. */
async function receiptsOf(home, tool, args) {
  await home.modelTool(tool, args);
  const facts = home.session.facts.filter(({ source }) => source.call === home.session.calls.at(-1).id);
  const byField = (some) => [...new Map(some.map((fact) => [fact.source.path.replace(/\d+/g, ""), fact])).values()];
  const chosen = new Set([...byField(facts.toReversed()).reverse(), ...byField(facts)]);
  return withReceipts(await home.view(), home.session, [...chosen]);
}

const MORE_CALLS = [
  ...["merchant", "account", "member", "tag", "month"].map((group_by) => [
    "query_totals",
    { month: "2026-11", group_by, compare: "previous" },
  ]),
  ["query_totals", { month: "2026-11", merchant_contains: "a" }],
  ["query_totals", { month: "2026-11", category: "income" }],
  ["loans_overview", { include_schedule: true }],
  ["net_worth", { history: true }],
  ["financial_insights", { insight_type: "recurring_charges" }],
];

describe.each(["US", "FR"])("the %s demo", (country) => {
  test("every number of every tool has a receipt in plain words, and its rows add up to it", async () => {
    const home = await demoHome(country);
    const usual = (await readCalls({ answer: home.modelTool })).map(({ name, usual }) => [name, usual]);
    let added = 0;
    for (const [tool, args] of [...usual, ...MORE_CALLS]) {
      for (const { receipt, source, value, kind } of await receiptsOf(home, tool, args)) {
        const where = `${tool} ${source.path}: ${receipt?.text}`;
        if (process.env.DUMP) (await import("node:fs")).appendFileSync(`/tmp/k-dump-${country}`, `${where} ${receipt.rows ? "ROWS" : ""}\n`);
        expect.soft(receipt.text, where).toMatch(/^[A-Z]\w+.* /);
        expect.soft(receipt.text, where).not.toMatch(/[_[\]{}]|[a-z]\.[a-z]+\b(?<!\.com|\.fr)|undefined|null|\d{4}-\d\d| {2}| ,/);
        expect.soft(receipt.text.match(PSEUDONYM), where).toBeNull();
        expect.soft(receipt.rows ?? receipt.page ?? receipt.parts, where).toBeDefined();
        if (!receipt.rows || kind !== "money" || /average/.test(source.path)) continue;
        const { totals } = await home.act("list_transactions", { filters: receipt.rows });
        if (!receipt.rows.ids) expect.soft(Math.abs(totals[0].total), where).toBe(Math.abs(value));
        added++;
      }
    }
    expect(added).toBeGreaterThan(150);
  });
});
