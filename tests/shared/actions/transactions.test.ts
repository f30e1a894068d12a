import { describe, expect, test } from "vitest";
import { household, statement } from "../../support/household.ts";

const MEMBERS = { "memory/household.yaml": "members:\n  - {id: ana, name: Ana, role: adult}\n" };

const LEDGER = {
  checking: [
    "2026-03-02 3000.00 ACME PAYROLL",
    "2026-03-03 -12.50 ZORBLAT",
    "2026-03-10 -1234.56 CAFÉ QUUX",
    "2026-03-17 -20.00 ZORBLAT",
    "2026-03-20 5.00 ZORBLAT",
    "2026-03-21 -77.00 WIBBLE",
    "2026-04-01 -30.00 ZORBLAT",
    "?2026-04-02 -9.00 ZORBLAT",
  ],
  other: ["2026-03-22 77.00 WOBBLE", "2026-03-30 75.00 WUBBLE", "2026-03-30 40.00 FAR OFF"],
};

async function ledger(accounts = LEDGER) {
  const home = await household(accounts, { files: MEMBERS });
  const list = (filters = {}, more = {}) => home.tool("transactions_search", { filters, ...more });
  const explain = (id) => home.tool("explain_transaction", { tx_ref: id });
  const amounts = async (filters, more) => (await list(filters, more)).transactions.map(({ amount }) => amount);
  const idOf = async (amount) => (await home.view()).transactions.find((row) => row.amountMinor === amount * 100).id;
  return { ...home, list, explain, amounts, idOf };
}

describe("the list", () => {
  test("a search finds words in any order, without accents, and amounts however they are written", async () => {
    const { amounts, act, idOf } = await ledger();
    await act("note_transaction", { id: await idOf(-20), note: "Birthday cake" });
    const found = {
      "quux cafe": [-1234.56],
      "cake zorb": [-20],
      "12": [-12.5],
      "12,5": [-12.5],
      "-$12.50": [-12.5],
      "12.51": [],
      "1,234": [-1234.56],
      "1.234,56": [-1234.56],
      "1 234,56 €": [-1234.56],
      "zorblat 30": [-30],
      ".*": [],
    };
    for (const [q, expected] of Object.entries(found)) expect(await amounts({ q }), q).toEqual(expected);
  });

  test("a page carries the count and totals of all matches, with pending money apart", async () => {
    const { list } = await ledger();
    expect(await list({ merchant: "Zorblat" }, { cursor: "1", limit: 2 })).toMatchObject({
      transaction_count: 5,
      total: -57.5,
      money_in: 5,
      money_out: -62.5,
      pending_total: -9,
      transactions: [{ amount: -30 }, { amount: 5 }],
    });
  });

  test("a split is one transaction, and a category finds only its own part", async () => {
    const { list, act, idOf } = await ledger();
    const id = await idOf(-20);
    await act("split_transaction", {
      id,
      parts: [{ category: "pets.pets", amount: "7.25" }, { category: "food.groceries" }],
    });
    expect(await list({ ids: [id] })).toMatchObject({ transaction_count: 1, count: 2, total: -20 });
    expect((await list({ ids: [id], category: ["pets"] })).transactions).toMatchObject([
      { amount: -7.25, part_of: -20 },
    ]);
  });

  test("currencies with no rate are totalled apart", async () => {
    const { list } = await ledger({
      checking: ["2026-03-03 -12.50 A"],
      trip: statement(["2026-03-04 -900 B"], { currency: "JPY" }),
    });
    expect(await list()).toMatchObject({
      currency: "USD",
      total: -12.5,
      other_currencies: [{ currency: "JPY", total: -900 }],
    });
    expect((await list({ currency: "JPY" })).count).toBe(1);
  });

  test("a filter that cannot hold is refused, not taken for no matches", async () => {
    const { list } = await ledger();
    await expect(list({ account: "nowhere" })).rejects.toThrow("nowhere");
    await expect(list({ category: ["fod"] })).rejects.toThrow("no category");
    await expect(list({ date_from: "2026-04-01", date_to: "2026-03-01" })).rejects.toThrow("after the last");
    await expect(list({ amount_min: 5, amount_max: 1 })).rejects.toThrow("more than the largest");
  });
});

describe("corrections", () => {
  test("a correction changes the row, the similar ones that were announced, and their refunds", async () => {
    const { act, explain, idOf } = await ledger();
    await act("categorize_transaction", { id: await idOf(-30), category: "pets.pets", only: true });
    const id = await idOf(-12.5);
    // The 20.00 and the pending 9.00 are similar, and the refund follows. The 30.00 keeps the category that it was given.
    expect(await explain(id)).toMatchObject({ editing: { similar_count: 2 } });
    expect(await act("categorize_transaction", { id, category: "food.groceries" })).toMatchObject({ changed: 4 });
  });

  test("each change, undone from last to first, leaves exactly what was stored before it", async () => {
    const { act, idOf, view } = await ledger();
    const [first, second, out, near, far] = await Promise.all([-12.5, -20, -77, 77, 75].map(idOf));
    const stored = async () => {
      const { ledger, entries } = await view();
      const pairs = ledger.transferDecisions.toSorted((a, b) => a.inId - b.inId);
      return { decisions: ledger.decisions, pairs, categories: entries.map(({ category }) => category) };
    };
    const changes = [
      ["categorize_transaction", { id: first, category: "food.groceries" }],
      ["categorize_transaction", { id: second, category: "pets.pets" }],
      ["categorize_transaction", { id: first, category: "leisure.hobbies" }],
      [
        "split_transaction",
        { id: first, parts: [{ category: "pets.pets", amount: "1" }, { category: "taxes.taxes" }] },
      ],
      ["tag_transaction", { id: first, add: ["one_off", "kitchen"] }],
      ["tag_transaction", { id: first, remove: ["one_off"] }],
      ["note_transaction", { id: first, note: "Hello" }],
      ["attribute_transaction", { id: first, member: "ana" }],
      ["categorize_transaction", { id: first, category: null }],
      ["decide_transfer", { id: out, other: near, linked: true }],
      ["categorize_transaction", { id: near, category: "income.gift", only: true }],
      // This one also drops the link that the category above left dormant.
      ["decide_transfer", { id: out, other: far, linked: true }],
      ["decide_transfer", { id: out, other: far, linked: false }],
    ];
    const trail = [];
    for (const [name, args] of changes) {
      const before = await stored();
      trail.push({ before, undo: JSON.parse(JSON.stringify((await act(name, args)).undo)) });
      expect(await stored(), name).not.toEqual(before);
    }
    for (const { before, undo } of trail.reverse()) {
      await act("undo_transaction_change", undo);
      expect(await stored()).toEqual(before);
    }
  });

  test("an undo keeps a later change to something else, and refuses to overwrite one to the same thing", async () => {
    const { act, explain, idOf } = await ledger();
    const id = await idOf(-20);
    const tagged = await act("tag_transaction", { id, add: ["trip"] });
    const noted = await act("note_transaction", { id, note: "First" });
    await act("note_transaction", { id, note: "Second" });
    await act("undo_transaction_change", tagged.undo);
    await expect(act("undo_transaction_change", noted.undo)).rejects.toThrow("changed again");
    expect(await explain(id)).toMatchObject({ tags: [], note: "Second" });
  });

  test("a refused split names no id", async () => {
    const { act, idOf } = await ledger();
    const parts = [{ category: "pets.pets", amount: "25" }, { category: "taxes.taxes" }];
    await expect(act("split_transaction", { id: await idOf(-20), parts })).rejects.toThrow(
      /and the transaction is \D*20/,
    );
  });

  test("the other side of a transfer is sought among like amounts on other accounts, the exact one first", async () => {
    const { act, idOf } = await ledger();
    const partners = await act("list_transfer_partners", { id: await idOf(-77) });
    expect(partners.map(({ amount }) => amount)).toEqual([77, 75]);
  });
});

test("cash and a category of one's own can be added and removed", async () => {
  const { act, explain, list } = await ledger();
  const { category } = await act("add_category", { group: "food", name: "St. Honoré" });
  const cash = { amount: "4.20", currency: "usd", description: "Bread", date: "2026-12-20", category };
  const { id } = await act("add_cash", cash);
  expect((await list({ category: ["food.st_honore"] })).transactions).toMatchObject([
    { ref: id, amount: -4.2, account: "Cash" },
  ]);
  await expect(act("add_cash", { ...cash, date: "2026-12-26" })).rejects.toThrow("future");
  await expect(act("add_category", { group: "food", name: "st honore" })).rejects.toThrow("already");

  await act("remove_category", { category, move_to: "food.groceries" });
  expect(await explain(id)).toMatchObject({ category: "food.groceries" });
  await act("remove_transactions", { ids: [id] });
  await expect(explain(id)).rejects.toMatchObject({ code: "unknown_transaction" });
});

describe("the spending page", () => {
  const routine = ["07", "08", "09", "10"].flatMap((month) => [
    `2026-${month}-01 2000.00 ACME PAYROLL`,
    `2026-${month}-05 -100.00 KROGER`,
    `2026-${month}-30 -15.00 NETFLIX`,
  ]);
  const november = [
    "2026-11-01 2000.00 ACME PAYROLL",
    "2026-11-05 -260.00 KROGER",
    "2026-11-06 -400.00 KROGER",
    "2026-11-09 -50.00 ALDI",
  ];
  const checking = [...routine, ...november, "2026-11-12 30.00 REFUND", "?2026-12-01 -5.00 KROGER"];

  test("a month's lines include one-offs, their comparison does not, and a missed regular payment shows", async () => {
    const { act, tool, idOf } = await ledger({
      checking: statement(checking, { period: { from: "2026-07-01", to: "2026-12-01" } }),
    });
    await act("tag_transaction", { id: await idOf(-400), add: ["one_off"] });
    expect((await tool("cashflow")).span).toEqual({ first: "2026-07", latest: "2026-11" });
    const month = await tool("monthly_review", { month: "2026-11", breakdown: true });
    expect(month.groups).toMatchObject([
      { category: "food", spent: 710, one_offs: 400, usual: 100, delta: 210 },
      { category: "subscriptions", spent: 0, usual: 15, delta: -15 },
      { category: "income", spent: -30 },
    ]);
    expect(month.merchants.slice(0, 2)).toMatchObject([
      { spent: 660, usual: 100, count: 2 },
      { spent: 50, usual: 0 },
    ]);
  });

  test("both sides of the flow are equal, and a refund is a source", async () => {
    const { tool } = await ledger({ checking });
    const flow = (await tool("cashflow", { end_month: "2026-11", months: 1, flow_by: "group" })).money_flow;
    expect(flow.sources).toMatchObject([
      { categories: ["income.salary"], amount: 2000 },
      { categories: ["income.refund"], amount: 30 },
    ]);
    expect(flow.uses).toMatchObject([
      { categories: ["food"], amount: 710 },
      { flow: "net", amount: 1320 },
    ]);
  });

  test("each line of a spike has transactions that add up to it", async () => {
    const { act, tool, list, idOf } = await ledger({ checking });
    await act("tag_transaction", { id: await idOf(-400), add: ["one_off"] });
    const spike = await tool("explain_spike", { month: "2026-11", category: "food" });
    const spentOn = async (more) =>
      0 - (await list({ month: ["2026-11"], category: ["food"], flow: "spending", ...more })).total;
    expect(
      spike.merchants
        .map(({ spent }) => spent)
        .filter(Boolean)
        .sort(),
    ).toEqual([260, 400, 50]);
    for (const line of spike.classes) expect(await spentOn({ kind: line.class })).toBe(line.spent);
    for (const { ids, spent } of spike.merchants) expect(await spentOn({ ids })).toBe(spent);
  });
});

test("the review queue asks about a doubtful transfer first, and not again once it is settled", async () => {
  const { act } = await ledger({
    checking: ["2026-03-04 -250.00 INTERNAL TRANSFER", "2026-03-09 -900.00 ZORBLAT"],
    other: ["2026-03-05 250.00 INTERNAL TRANSFER"],
    third: ["2026-03-05 250.00 INTERNAL TRANSFER"],
  });
  const [pair, , merchant] = (await act("read_review_queue")).questions;
  expect([pair, merchant]).toMatchObject([{ kind: "transfer" }, { kind: "merchant", stake: -900 }]);
  await act("decide_transfer", { id: pair.debit.id, other: pair.credit.id, linked: true });
  expect(await act("read_review_queue")).toMatchObject({ count: 1, questions: [{ key: merchant.key }] });
});

test("an unusual charge can be dismissed and brought back", async () => {
  const { act, tool } = await ledger({ checking: ["2026-12-09 -61.20 KROGER", "2026-12-10 -61.20 KROGER"] });
  const [{ id }] = (await tool("anomalies")).anomalies;
  await act("dismiss_anomaly", { id, dismissed: true });
  expect(await tool("anomalies")).toMatchObject({ count: 0, dismissed_count: 1 });
  await act("dismiss_anomaly", { id, dismissed: false });
  expect(await tool("anomalies")).toMatchObject({ count: 1 });
});

test("filing a merchant again from another row moves every row, and one undo puts them all back", async () => {
  const { act, explain, amounts, idOf } = await ledger();
  const filed = async (category) => amounts({ category: [category], direction: "out" }, { sort: "oldest" });
  await act("categorize_transaction", { id: await idOf(-20), category: "leisure.hobbies" });
  const id = await idOf(-30);
  expect(await explain(id)).toMatchObject({ editing: { similar_count: 3 } });
  const { undo } = await act("categorize_transaction", { id, category: "pets.pets" });
  expect(await filed("pets.pets")).toEqual([-12.5, -20, -30, -9]);
  await act("undo_transaction_change", undo);
  expect(await filed("leisure.hobbies")).toEqual([-12.5, -20, -30, -9]);
});
