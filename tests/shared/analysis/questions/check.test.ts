import { expect, test } from "vitest";
import { appending } from "../../../../shared/analysis/questions/edits.ts";
import { checkMemory } from "../../../../shared/analysis/questions/memory-check/check.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { asking } from "../../../support/questions.ts";

async function findings(home) {
  const view = await home.view();
  const report = checkMemory({ ...view, view, folder: { paths: [], badLinks: [], hashes: {} } });
  return report.findings.filter(({ file }) => file.startsWith("open-questions"));
}

test("a view that is behind is told from one that was edited", async () => {
  const home = await asking();
  await home.change(appending([{ id: "rate", question: "Fixed?" }]));
  expect(await findings(home)).toEqual([]);
  home.edit("open-questions.yaml", home.read("open-questions.yaml").replace("Fixed", "Capped"));
  expect(await findings(home)).toMatchObject([{ level: "warning", code: "view_out_of_date" }]);
  home.edit("open-questions.md", `${home.read("open-questions.md")}Mine\n`);
  expect(await findings(home)).toMatchObject([{ level: "warning", code: "view_edited" }]);
});

test("a question looks resolved once its cause is gone, or its target has a value", async () => {
  const home = await asking({ checking: ["2026-03-02 -470.00 ZORBLAT QUUX"] });
  await home.generate();
  const asked = (id, field) => ({ id, question: "?", suggested_target: { file: "household.yaml", field } });
  await home.change(appending([asked("where", "country"), asked("odd", "[[")]));
  expect(await findings(home)).toEqual([]);

  await categorize(home.services, "1", "hobbies");
  home.edit("household.yaml", "country: US\n");
  expect(await findings(home)).toMatchObject([
    { level: "note", code: "question_resolved", line: 2, path: expect.stringContaining("q-merchant-") },
    { path: "questions[where]" },
  ]);
});
