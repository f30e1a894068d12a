import { expect, test } from "vitest";
import { household } from "../../support/household.ts";

test("a brand stays readable beside the labels of a bank's fields", async () => {
  const home = await household({ checking: ["2026-03-02 -80.00 T-MOBILE DES:PCS SVC ID:88213 INDN:ADA QUILL PPD"] });
  expect(JSON.stringify(await home.modelTool("spending_by_category", { month: "2026-03" }))).toContain("T-Mobile");
});

test.each([
  ["How much is in my Rainy Acorn account?", "Rainy Acorn"],
  ["how much at lantern cafe in March?", "lantern cafe"],
  ["What did Muffin's operation cost?", "Muffin"],
  ["how much at waldorf in March?", "waldorf"],
  ["Hier ist Frau Dr. Roswitha Steinbrugger, spare ich genug?", "Steinbrugger"],
  ["wohnung in der lindenstr. 4, 83527 kirchdorf, machbar?", "83527"],
  ["wie oft war ich im roten marder", "marder"],
  ["山本さんにいくら払いましたか？", "山本"],
])("%s loses %s", async (question, secret) => {
  const files = { "memory/household.yaml": "schools: [Quorvell Waldorf]\n" };
  const home = await household(
    {
      "Rainy Acorn Joint": [
        "2026-03-02 -8.10 THE COPPER LANTERN CAFE",
        "2026-03-03 -31.00 GASTHAUS ROTER MARDER",
        "2026-03-04 -50.00 Zelle payment to 山本花子",
      ],
    },
    { files },
  );
  await home.act("tag_transaction", { id: 1, add: ["muffin-operation"] });
  expect(await home.coach("ask", "--dry-run", question)).not.toContain(secret);
});
