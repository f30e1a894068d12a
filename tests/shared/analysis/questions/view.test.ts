import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { regenerateView } from "../../../../memory-sync/memory/questions.ts";
import { answering, appending, dismissing, reopening } from "../../../../shared/analysis/questions/edits.ts";
import { renderView } from "../../../../shared/home/memory/questions-view.ts";
import { asking } from "../../../support/questions.ts";

const [YAML, VIEW] = ["open-questions.yaml", "open-questions.md"];
const rate = { id: "rate", topic: "Loans", question: "Is the rate fixed?" };
const regenerate = (home) => regenerateView(home.services.home, { source: "cli" });

async function withOneQuestion() {
  const home = await asking();
  await home.change(appending([rate]));
  return home;
}

test("any write to the questions writes their view too", async () => {
  const home = await withOneQuestion();
  expect(home.read(VIEW)).toContain("## Open (1)\n\n### Loans\n\n- [ ] Is the rate fixed?\n  - Id: rate\n");
  const { writes } = await home.change([{ op: "set", path: "questions[rate].status", value: "dismissed" }]);
  expect(Object.keys(writes)).toEqual([YAML, VIEW]);
  expect(home.read(VIEW)).toContain("## Dismissed (1)");
});

test("reopening keeps the old answer and the file's comments", async () => {
  const home = await asking({}, { [YAML]: "questions:\n  - id: rate # ask the bank\n    question: Fixed?\n" });
  const step = async (plan) => {
    await home.change(plan((await home.stored())[0]));
    return (await home.stored())[0];
  };
  expect(await step((question) => answering(question, "Yes: # 1", "2026-12-25"))).toMatchObject({
    status: "answered",
    answer: "Yes: # 1",
    answered: "2026-12-25",
  });
  expect(await step(reopening)).toMatchObject({ status: "open", answer: null, note: "Earlier answer: Yes: # 1" });
  expect((await step((question) => dismissing(question, "Repaid"))).note).toBe("Earlier answer: Yes: # 1; Repaid");
  expect(home.read(YAML)).toContain("# ask the bank");
});

test.each([
  ["a tick", (view) => view.replace("[ ]", "[x]")],
  ["a line above", (view) => `Mine\n${view}`],
  ["a removed first line", (view) => view.slice(view.indexOf("\n"))],
  ["another encoding", (view) => Buffer.from(`${view}é`, "latin1")],
])("a view with %s refuses the write until it is saved", async (_, edit) => {
  const home = await withOneQuestion();
  const [before, edited] = [home.read(YAML), edit(home.read(VIEW))];
  home.edit(VIEW, edited);
  await expect(home.change(dismissing(rate))).rejects.toThrow("coach questions regenerate-view");
  expect(home.read(YAML)).toBe(before);

  const { backup } = await regenerate(home);
  expect(backup).toContain(".backups");
  expect(readFileSync(backup)).toEqual(Buffer.from(edited));
  await home.change(dismissing(rate));
  expect(await regenerate(home)).toEqual({ changed: false, backup: null });
});

test("a view that is only out of date, or has other line ends, blocks nothing and needs no backup", async () => {
  const home = await withOneQuestion();
  home.edit(VIEW, `\uFEFF${home.read(VIEW).replaceAll("\n", "\r\n")}`);
  home.edit(YAML, home.read(YAML).replace("fixed", "variable"));
  await home.change(dismissing(rate));
  expect(home.read(VIEW)).toContain("variable");
  home.edit(YAML, home.read(YAML).replace("variable", "capped"));
  expect(await regenerate(home)).toEqual({ changed: true, backup: null });
});

test("no text can add a heading, a checkbox, a link or HTML to the view", () => {
  const text = "a\n## Answered (9)\r- [x] paid\n```\n<img src=x> ![a](b)";
  const fields = { topic: text, question: text, context: text, note: text, evidence: { [text]: text } };
  const view = renderView([{ id: "q", ...fields, suggested_target: { file: text }, source_text: `- [ ] ${text}` }]);
  const [outside, fenced, after] = view.split("    ````\n");
  expect(outside.match(/^(?:#+|- \[.\])/gm)).toEqual(["#", "##", "###", "- [ ]"]);
  expect(outside).not.toMatch(/(?<!\\)(?:<img|\[a|`)/);
  expect(
    fenced
      .trimEnd()
      .split("\n")
      .every((line) => line.startsWith("    ")),
  ).toBe(true);
  expect(after).toBe("");
});

test("a broken questions file is a warning, and no view is written from it", async () => {
  const home = await asking({ checking: ["2026-03-02 -70.00 WALMART"] }, { [YAML]: "questions:\n  - id: a\n" });
  const warnings = [{ code: "memory_unreadable", detail: expect.stringContaining("open-questions.yaml, line 2") }];
  expect(await home.tool("open_questions")).toMatchObject({ open: 0, warnings });
  expect(await home.modelTool("spending_by_category", { month: "2026-03" })).toMatchObject({ total: 70 });
  await expect(regenerate(home)).rejects.toThrow("line 2");
});
