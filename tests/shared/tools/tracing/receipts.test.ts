import { describe, expect, test } from "vitest";
import { restoreEvent } from "../../../../shared/coach/agent/events.ts";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../shared/ledger/demo/store.ts";
import { PSEUDONYM } from "../../../../shared/privacy/patterns.ts";
import { listInsights, restoreInsight } from "../../../../shared/tools/insights/insights.ts";
import { shieldOf } from "../../../../shared/tools/shield.ts";
import { withReceipts } from "../../../../shared/tools/tracing/receipts/write.ts";
import { readCalls } from "../../../bench/targets/calls.ts";
import { toolResultsIn } from "../../../support/anthropic.ts";
import { coachOn, inTurn } from "../../../support/coach.ts";
import { TODAY } from "../../../support/home.ts";
import { household } from "../../../support/household.ts";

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
        expect.soft(receipt.text, where).toMatch(/^[A-Z]\w+.* /);
        expect
          .soft(receipt.text, where)
          .not.toMatch(/[_[\]{}]|[a-z]\.[a-z]+\b(?<!\.com|\.fr)|undefined|null|\d{4}-\d\d| {2}| ,/);
        expect.soft(receipt.text.match(PSEUDONYM), where).toBeNull();
        expect.soft(receipt.rows ?? receipt.page ?? receipt.parts, where).toBeDefined();
        if (!receipt.rows || kind !== "money" || /average/.test(source.path)) continue;
        const { total } = await home.tool("transactions_search", { filters: receipt.rows });
        if (!receipt.rows.ids) expect.soft(Math.abs(total), where).toBe(Math.abs(value));
        added++;
      }
    }
    expect(added).toBeGreaterThan(150);
  });
});

const ROWS = [
  "2026-10-06 -61.25 KROGER #412",
  "2026-11-04 -80.10 KROGER #412",
  "2026-11-09 -19.45 KROGER #412",
  "2026-11-12 4.00 KROGER #412",
  "2026-11-20 -15.49 NETFLIX.COM",
  "2026-12-02 -33.33 KROGER #412",
];
const BUDGETS = "budgets:\n  - id: groceries\n    category: food.groceries\n    monthly: 400\n";
const coach = () =>
  coachOn("anthropic-api", {
    rows: ROWS,
    files: { "memory/budgets.yaml": BUDGETS, "memory/household.yaml": "country: US\ncurrency: USD\n" },
  });

async function keptBy({ services, view }) {
  const { restore } = (await shieldOf(services.db, await view())).redactor;
  return (await listInsights(services, TODAY)).map((insight) => restoreInsight(insight, restore));
}

const KROGER = { month: "2026-11", merchant_contains: "kroger" };

test.each([
  ["query_totals", KROGER, "$95.55", "Spent at Kroger, November 2026, 2 payments and 1 refund"],
  ["transactions_search", KROGER, "$95.55", "Spent at Kroger, November 2026, 2 payments and 1 refund"],
  ["query_totals", { ...KROGER, compare: "previous" }, "$61.25", "Spent at Kroger, October 2026, 1 payment"],
  [
    "query_totals",
    { ...KROGER, compare: "previous" },
    "$34.30",
    "Change in spending at Kroger, November 2026, against October 2026",
  ],
  ["budget_status", {}, "$366.67 left for groceries", "Left of the Groceries budget, December 2026"],
  [
    "spending_by_category",
    { date_from: "2026-11-05", date_to: "2026-12-02" },
    "$64.27",
    "Spent, 5 November to 2 December 2026, 3 payments and 1 refund",
  ],
])("%s %j: the receipt of %s is “%s”", async (tool, args, written, text) => {
  const home = await coach();
  home.model.script = inTurn({ tools: [[tool, args]] }, { text: `It is ${written}.` });
  await home.ask();
  expect((await keptBy(home))[0].figures).toMatchObject([{ receipt: { text } }]);
});

test.each([
  [[], "$111.04", "Spent, November 2026, 3 payments and 1 refund", []],
  [
    ["2026-11-28 2000.00 ACME PAYROLL"],
    "$1,888.96",
    "Money in less money out, November 2026, 5 transactions",
    ["1,888.96"],
  ],
])("a search of every flow with %j is spending only if its rows are", async (pay, written, text, flagged) => {
  const rows = [...ROWS, ...pay];
  const home = await coachOn("anthropic-api", {
    rows,
    files: { "memory/household.yaml": "country: US\ncurrency: USD\n" },
  });
  home.model.script = inTurn(
    { tools: [["transactions_search", { month: "2026-11" }]] },
    { text: `You spent ${written}.` },
  );
  expect((await home.ask()).answer[0].unverified_numbers).toEqual(flagged);
  expect((await keptBy(home))[0].figures).toMatchObject([{ receipt: { text } }]);
});

test("a calculated figure's receipt gives its sum, and the receipt of each number in it", async () => {
  const home = await coach();
  home.model.script = inTurn(
    { tools: ["2026-11", "2026-10"].map((month) => ["query_totals", { ...KROGER, month }]) },
    { tools: [["calculate", { operation: "sum", values: [95.55, 61.25] }]] },
    { text: "Together $156.80." },
  );
  await home.ask();
  expect((await keptBy(home))[0].figures[0].receipt).toMatchObject({
    text: "Worked out as $95.55 + $61.25",
    parts: [
      { figure: "$95.55", rows: { merchant: "Kroger", month: ["2026-11"] } },
      { figure: "$61.25", text: "Spent at Kroger, October 2026, 1 payment" },
    ],
  });
});

test("a sum that the model did itself has that sum as its receipt", async () => {
  const home = await coach();
  home.model.script = inTurn(
    { tools: ["2026-11", "2026-10"].map((month) => ["transactions_search", { ...KROGER, month }]) },
    { text: "Kroger cost $95.55 in November and $61.25 in October, so $156.80 in total." },
  );
  await home.ask();
  const { text, parts } = (await keptBy(home))[0].figures[2].receipt;
  expect([text, parts.length]).toEqual(["Worked out as $61.25 + $95.55", 2]);
});

test("a receipt has real names, and is neither in a job's stored events nor sent to the model", async () => {
  const home = await coachOn();
  home.model.script = inTurn({ tools: [["query_totals", { month: "2026-11", group_by: "merchant" }]] }, (request) => {
    const [{ groups }] = toolResultsIn(request);
    return { text: `${groups[0].merchant.untrusted_text} got $900.00.` };
  });
  const events = await home.ask();
  const [{ body, figures }] = await keptBy(home);
  home.model.script = () => ({ text: "Yes." });
  await home.ask({ earlier: [{ question: "Hello", answer: events.answer[0].text, unverified: [] }] });
  expect(body.slice(figures[0].start, figures[0].end)).toBe("900.00");
  expect(figures[0].receipt.text).toMatch(/^Spent at .*Kerbrat, November 2026, 1 payment$/);
  expect(JSON.stringify([events, home.model.raw])).not.toMatch(/kerbrat|Spent at/i);
});

test.each([
  ["merchant_contains", "Wrenfield Pottery", { merchant: "Wrenfield Pottery" }, "Spent at Wrenfield Pottery"],
  ["tag", "zanzibar", { tag: "zanzibar" }, "Spent with the tag “zanzibar”"],
])("a search by the pseudonym in %s has a receipt with the real name", async (argument, word, rows, words) => {
  const annotations = "annotations:\n  - { id: trip, match: { description: wrenfield }, tags: [zanzibar] }\n";
  const home = await coachOn("anthropic-api", {
    rows: [...ROWS, "2026-11-25 -42.42 WRENFIELD POTTERY"],
    files: { "memory/categorization.yaml": annotations },
  });
  const { redactor } = await shieldOf(home.services.db, await home.view());
  const hidden = argument === "tag" ? redactor.tag(word) : redactor.merchant(word);
  expect(hidden).not.toContain(word);
  const call = ["query_totals", { month: "2026-11", [argument]: hidden }];
  home.model.script = inTurn({ tools: [call] }, { text: "It is $42.42." });
  await home.ask();
  expect((await keptBy(home))[0].figures[0].receipt).toMatchObject({
    text: `${words}, November 2026, 1 payment`,
    rows,
  });
});

test("the figures of a digest's comment and of a kept finding have receipts", async () => {
  const home = await coach();
  const finding = { title: "November", body: "Groceries came to $95.55.", findings: [{ label: "Fun", value: 15.49 }] };
  home.model.script = inTurn(
    { tools: [["spending_by_category", { month: "2026-11" }]] },
    { tools: [["add_insight", finding]] },
    { text: "You spent $111.04 in November." },
  );
  await home.ask();
  home.model.script = inTurn({ tools: [["query_totals", KROGER]] }, { text: "Kroger took $95.55 in November." });
  await home.ask({ digest: { kind: "monthly", force: true } });
  const kept = await keptBy(home);
  expect(kept).toHaveLength(3);
  expect(kept.flatMap(({ findings }) => findings)).toMatchObject([
    { receipt: { text: "Spent on Subscriptions, November 2026, 1 payment" } },
  ]);
  for (const { body, figures } of kept) {
    expect(figures).toMatchObject([{ receipt: { rows: { month: ["2026-11"] } } }]);
    expect(body.slice(figures[0].start, figures[0].end)).toBe(figures[0].text);
  }
});

test("an answer that was stored without receipts gets them from its sources, in real names", async () => {
  const { services, view } = await coachOn();
  const { restore } = (await shieldOf(services.db, await view())).redactor;
  const figure = {
    ...{ text: "80.10", start: 15, end: 20, value: 80.1 },
    source: { call: "toolu_1", tool: "spending_by_category", path: "categories[1].total" },
    about: { categories: ["food.groceries"], periods: [{ from: "2026-11", to: "2026-11" }], names: ["adult-1"] },
  };
  const stored = { id: 1, type: "answer", data: { text: "adult-1 spent $80.10.", figures: [figure] } };
  const { data } = restoreEvent(stored, restore);
  expect(data.figures).toMatchObject([
    {
      start: 22,
      receipt: { text: "Spent on Groceries (Maëlle Kerbrat), November 2026", page: "/spending?month=2026-11" },
    },
  ]);
  expect(JSON.stringify(data)).not.toContain("adult-1");
});
