import { readdirSync, readFileSync } from "node:fs";
import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { migrateQuestions, previewMigration } from "../../../../memory-sync/memory/questions.ts";
import { appending } from "../../../../shared/analysis/questions/edits.ts";
import { wordsOf } from "../../../../shared/base/text/words.ts";
import { asking } from "../../../support/questions.ts";

const VIEW = "open-questions.md";
const LEGACY = `# Things to find out
Started in spring.

## Loans
- [ ] Is the **rate** fixed,
  or does it move?
- [x] Insurance is 31.20 a month (answered 2026-02-03)
  * [ ] And the *second* borrower?

## Empty heading

## Car
\`\`\`
- [ ] a sample, not a question
\`\`\`
- [ ] Mileage?
- [ ] Mileage?

Ask again after summer.
`;

const preview = (home) => previewMigration(home.services.home, "2026-12-25");
const migrate = (home) => migrateQuestions(home.services.home, "2026-12-25", { source: "cli" });

test("a dry run changes nothing, and its diff is what --write then does", async () => {
  const home = await asking({}, { [VIEW]: LEGACY });
  const { diff } = preview(home);
  expect(readdirSync(home.services.home.memory)).toEqual([VIEW]);
  const { backup } = await migrate(home);
  expect(applyPatch(LEGACY, diff)).toBe(home.read(VIEW));
  expect(readFileSync(backup, "utf8")).toBe(LEGACY);
});

test.each([LEGACY, `\uFEFF${LEGACY.replaceAll("\n", "\r\n")}`])(
  "each checkbox is a question, and no word is lost",
  async (text) => {
    const home = await asking({}, { [VIEW]: text });
    await migrate(home);
    expect(await home.stored()).toMatchObject([
      { status: "open", topic: "Loans", source_text: "- [ ] Is the **rate** fixed,\n  or does it move?" },
      { status: "answered", answered: "2026-02-03", answer: "Insurance is 31.20 a month (answered 2026-02-03)" },
      { status: "open", source_text: "  * [ ] And the *second* borrower?" },
      { topic: "Car", question: "Mileage?" },
      { question: "Mileage?", note: "Ask again after summer." },
    ]);
    expect(wordsOf(home.read(VIEW))).toEqual(expect.arrayContaining(wordsOf(LEGACY)));
    for (const { source_text } of await home.stored()) expect(home.read(VIEW)).toContain(source_text);
  },
);

test("it runs once, and only on a file with checkboxes that we did not write", async () => {
  const home = await asking({}, { [VIEW]: "Only prose.\n" });
  await expect(migrate(home)).rejects.toThrow("has no line such as");
  home.edit(VIEW, LEGACY);
  await expect(home.change(appending([{ id: "a", question: "?" }]))).rejects.toThrow("migrate-questions");
  await migrate(home);
  home.edit(VIEW, LEGACY);
  await expect(migrate(home)).rejects.toThrow("migrated already");

  const other = await asking();
  expect(() => preview(other)).toThrow("There is no open-questions.md");
  await other.change(appending([{ id: "a", question: "?" }]));
  other.edit(VIEW, other.read(VIEW).replace(/^.*\n/, ""));
  expect(() => preview(other)).toThrow("is a generated view");
});
