import { expect, test } from "vitest";
import { importFile } from "../../../shared/ledger/importing/import-file.ts";
import { STATEMENT_OFX } from "../../support/family.ts";
import { household } from "../../support/household.ts";

const ROWS = { checking: ["2026-03-04 -8.00 GROCER"] };
const files = {
  "memory/categorization.yaml": "annotations:\n  - id: ottoline\n    colour: red\n",
  "memory/liabilities/ottoline.yaml": "id: a\nkind: ottoline\n",
};
const REPORTS = ["accounts", "coverage", "cashflow", "spending_by_category", "transactions_search", "memory_context"];
const brokenIn = ({ warnings }) => warnings.filter(({ code }) => code === "memory_unreadable");

test("every report still answers, and names each broken file once with its line", async () => {
  const home = await household(ROWS, { files });
  for (const name of REPORTS) {
    expect(brokenIn(await home.tool(name))).toMatchObject([
      { file: "categorization.yaml", line: 2 },
      { file: "liabilities/ottoline.yaml", line: 2 },
    ]);
    const result = await home.modelTool(name);
    expect(brokenIn(result)).toMatchObject([
      { file: "categorization.yaml", line: 2 },
      { file: expect.stringMatching(/^liabilities\/file-[0-9a-f]{8}\.yaml$/), line: 2 },
    ]);
    expect(JSON.stringify(result)).not.toContain("ottoline");
  }
  for (const name of Object.keys(files))
    home.write(`home/${name}`, name.includes("liab") ? "{ id: a, kind: loa }" : "");
  expect(brokenIn(await home.tool("accounts"))).toEqual([]);
});

test("an import goes through, and names the broken file", async () => {
  const home = await household({}, { files: { "memory/household.yaml": "country: FR\nmembers: 3\n" } });
  const report = await importFile(home.services, new TextEncoder().encode(STATEMENT_OFX), { fileName: "a.ofx" });
  expect(report.added).toBe(9);
  expect(report.notes.join()).toContain("household.yaml, line 2");
  await expect(home.modelTool("memory_context")).rejects.toMatchObject({ code: "household_unreadable" });
});

test("a report says when an annotation's category could not be applied", async () => {
  const text = "annotations:\n  - { id: a, match: { amount_max: 0 }, category: fod.snacks }\n";
  const home = await household(ROWS, { files: { "memory/categorization.yaml": text } });
  expect((await home.modelTool("coverage")).warnings).toContainEqual(
    expect.objectContaining({ code: "annotation_ignored", file: "categorization.yaml", line: 2 }),
  );
});
