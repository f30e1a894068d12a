import { expect, test } from "vitest";
import { household } from "../../support/household.ts";

test.each([
  ["How much is in my Rainy Acorn account?", "Rainy Acorn"],
  ["how much at lantern cafe in March?", "lantern cafe"],
  ["What did Muffin's operation cost?", "Muffin"],
  ["how much at waldorf in March?", "waldorf"],
])("%s loses %s", async (question, secret) => {
  const files = { "memory/household.yaml": "schools: [Quorvell Waldorf]\n" };
  const home = await household({ "Rainy Acorn Joint": ["2026-03-02 -8.10 THE COPPER LANTERN CAFE"] }, { files });
  await home.act("tag_transaction", { id: 1, add: ["muffin-operation"] });
  expect(await home.coach("ask", "--dry-run", question)).not.toContain(secret);
});
