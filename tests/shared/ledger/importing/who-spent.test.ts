import { expect, test } from "vitest";
import { importingHousehold } from "../../../support/importing.ts";

const HOUSEHOLD = `members:
  - { id: ada, name: Ada Rowan, role: adult }
  - { id: ben, name: Benedict Rowan, role: adult }
attribution:
  - { id: bens-card, member: ben, match: { card_last4: "5108" } }
`;

async function withCard(column, spenders) {
  const home = await importingHousehold({}, { files: { "memory/household.yaml": HOUSEHOLD } });
  const rows = spenders.map((spender, at) => `2026-03-1${at + 3},HERON BOOKS,${spender},${10 * 2 ** at}.00`);
  await home.file([`Date,Description,${column},Amount`, ...rows].join("\n"), { type: "credit", currency: "USD" });
  return home;
}

const spentBy = async (home, member) => (await home.tool("spending_by_category", { month: "2026-03", member })).total;

test("a card member's rows are that member's, however the bank writes the name", async () => {
  const home = await withCard("Card Member", ["ADA M ROWAN", "MR B ROWAN", "ROWAN/ADA", "ZELDA QUILLFEATHER"]);
  expect([await spentBy(home, "ada"), await spentBy(home, "ben")]).toEqual([10 + 40, 20]);
});

test("a card's number finds the member whose rule has its last digits", async () => {
  const home = await withCard("Card No.", ["5108", "7744", "5108"]);
  expect(await spentBy(home, "ben")).toBe(10 + 40);
});

test("a model never sees a card member's name, even of somebody who is no member", async () => {
  const home = await withCard("Card Member", ["ZELDA QUILLFEATHER"]);
  await home.add("checking", ["2026-03-20 -45.00 QUILLFEATHER GARDEN SUPPLIES"]);
  const result = await home.modelTool("transactions_search");
  expect(JSON.stringify(result)).toContain("-45");
  expect(JSON.stringify(result)).not.toMatch(/zelda|quillfeather/i);
});
