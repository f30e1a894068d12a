import { expect, test } from "vitest";
import { isPaymentOf } from "../../../../shared/view/classification/matching/payments.ts";
import { retag } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { household } from "../../../support/household.ts";
import { correct } from "../../../support/ledger.ts";

// 7 March 2026 is a Saturday.
const ROWS = [
  "2026-03-04 -8.10 FERNHOLLOW GROCER",
  "2026-03-07 -120.00 CAFÉ QUORVELL REF 7781",
  "2026-03-09 -15.49 NETFLIX.COM",
  "2026-03-12 40.00 XQZT",
];

const fileOf = (...annotations) => `annotations:\n${annotations.map((text) => `  - ${text}\n`).join("")}`;
const annotated = (annotations, accounts = { checking: ROWS }) =>
  household(accounts, { files: { "memory/categorization.yaml": fileOf(...annotations) } });
const rowsOf = async (home) => (await home.view()).transactions;

test.each([
  ["merchant_key: ^netflix$", [3]],
  ["description: 'cafe.*ref \\d+'", [2]],
  ["tx_keys: [1, 4]", [1, 4]],
  ["date_from: 2026-03-07, date_to: 2026-03-09", [2, 3]],
  ["amount_min: -15.49, amount_max: -8.10", [1, 3]],
  ["amount_min: 0", [4]],
  ["weekdays: [sat, sun]", [2]],
  ["category_in: [food.groceries, subscriptions]", [1, 3]],
  ["category_in: [other.uncategorized]", [4]],
  ["description: netflix, weekdays: [sat]", []],
])("an annotation on { %s } takes the rows %j", async (match, ids) => {
  const rows = await rowsOf(await annotated([`{ id: a, match: { ${match} }, category: leisure.hobbies }`]));
  expect(rows.filter(({ category }) => category === "leisure.hobbies").map(({ id }) => id)).toEqual(ids);
});

test("the first annotation that matches wins, even if it only tags", async () => {
  const home = await annotated([
    "{ id: first, match: { description: grocer }, tags: [work] }",
    "{ id: second, match: { amount_max: 0 }, category: pets.pets, tags: [one_off] }",
  ]);
  expect((await rowsOf(home)).slice(0, 2)).toMatchObject([
    { category: "food.groceries", tags: ["work"] },
    { category: "pets.pets", tags: ["one_off"] },
  ]);
});

test("the user's own category outranks an annotation, whose tags and event still apply", async () => {
  const home = await annotated([
    "{ id: trip, match: { category_in: [food.groceries] }, category: travel.activities, tags: [one_off], event: rome }",
  ]);
  await correct(home, "GROCER", "pets.pets");
  await retag(home.services, 1, { add: ["mine"] });
  expect((await rowsOf(home))[0]).toMatchObject({ category: "pets.pets", tags: ["mine", "one_off"], event: "rome" });
  const { steps } = await home.tool("explain_transaction", { tx_ref: 1 });
  expect(steps[1]).toMatchObject({ step: "annotation", outcome: "outranked", category: "travel.activities" });
});

test("a refund follows its annotated purchase, and a savings tag takes a payment out of spending", async () => {
  const home = await annotated(
    [
      "{ id: bike, match: { description: xqzt, amount_max: 0 }, category: leisure.hobbies }",
      "{ id: fund, match: { description: vrrb }, tags: [investment] }",
    ],
    { checking: ["2026-03-04 -90.00 XQZT", "2026-03-06 30.00 XQZT", "2026-03-07 -500.00 VRRB"] },
  );
  expect(await home.tool("spending_by_category", { month: "2026-03" })).toMatchObject({
    total: 60,
    categories: [{ category: "leisure.hobbies" }],
  });
});

test("a category that does not exist is not given to any row", async () => {
  const home = await annotated(["{ id: a, match: { description: grocer }, category: fod.snacks }"]);
  expect((await rowsOf(home))[0].category).toBe("food.groceries");
});

test("the explanation gives every annotation's line, and why it matched or not", async () => {
  const home = await annotated([
    "{ id: weekend, match: { description: grocer, weekdays: [sat] }, tags: [a] }",
    "{ id: ottoline, match: { description: grocer }, category: pets.pets }",
    "{ id: small, match: { amount_min: -10 }, tags: [b] }",
  ]);
  expect((await home.tool("explain_transaction", { tx_ref: 1 })).annotations).toEqual([
    { id: "weekend", line: 2, outcome: "no_match", met: ["description"], unmet: ["weekdays"] },
    { id: "ottoline", line: 3, outcome: "applies", met: ["description"], unmet: [] },
    { id: "small", line: 4, outcome: "shadowed", met: ["amount_min"], unmet: [] },
  ]);
  expect(await home.coach("explain", "1")).toMatch(/weekend +2 +no match +description +weekdays[\s\S]+yaml, line 3/);

  const [{ ref }] = (await home.modelTool("transactions_search", { sort: "oldest" })).transactions;
  expect(JSON.stringify(await home.modelTool("explain_transaction", { tx_ref: ref }))).not.toContain("ottoline");
});

test("a hand edit counts on the next request", async () => {
  const home = await annotated([]);
  expect((await rowsOf(home))[0].category).toBe("food.groceries");
  home.write("home/memory/categorization.yaml", fileOf("{ id: a, match: { tx_keys: [1] }, category: pets.pets }"));
  expect((await rowsOf(home))[0].category).toBe("pets.pets");
});

test("a loan's payments are booked debits outside its own account, within 3% of amount_match", async () => {
  const lines = ["-103.00", "-103.01", "-97.00", "100.00"].map((amount, day) => `2026-03-0${day + 1} ${amount} LENDCO`);
  const rows = await rowsOf(
    await household({ checking: [...lines, "?2026-12-24 -100.00 LENDCO"], loan: ["2026-04-01 -100.00 LENDCO"] }),
  );
  const sizes = (holds) => rows.filter(holds).map(({ amountMinor }) => amountMinor);
  expect(sizes(isPaymentOf("lendco"))).toEqual([-10300, -10301, -9700]);
  expect(sizes(isPaymentOf("lendco", { amount: 100 }))).toEqual([-10300, -9700]);
  expect(sizes(isPaymentOf("lendco", { amount: 97, tolerance_pct: 0 }))).toEqual([-9700]);
});
