import { expect, test } from "vitest";
import { coachOn } from "../../support/coach.ts";

test("the page and the terminal mark an insight alike, and only a snooze takes a day", async () => {
  const home = await coachOn();
  const { id } = await home.modelTool("add_insight", { title: "Food", body: "It is dear." });
  await expect(home.act("mark_insight", { id, status: "snoozed" })).rejects.toThrow("needs a date, and");
  await expect(home.act("mark_insight", { id: "cin_0", status: "done" })).rejects.toThrow("Reload the page");
  expect((await home.run(["insights", "done", "cin_0"])).stderr).toContain("`coach insights` lists them");
  await home.act("mark_insight", { id, status: "snoozed", until: "2027-02-01" });
  expect(await home.json("insights", "--all")).toMatchObject([{ status: "snoozed", snoozedUntil: "2027-02-01" }]);
});

test("words that are hidden at the terminal are on the page's list", async () => {
  const home = await coachOn();
  expect(await home.coach("privacy", "hide", "Biscuit", "Mill Lane")).toContain("from models: Biscuit, Mill Lane");
  await home.coach("privacy", "free", "Biscuit");
  expect(await home.act("read_words")).toEqual({ hidden: ["Mill Lane"], freed: ["Biscuit"] });
});

test("labels are asked for and forgotten at the terminal only, and the privacy log shows what was sent", async () => {
  const home = await coachOn("ollama", {
    rows: ["2026-11-02 -41.17 ZORVEX LLC", "2026-11-05 -9.00 ZELLE TO AL OKAFOR"],
  });
  home.model.script = () => ({ text: '{"id": 1, "category": "pets.pets", "confidence": 0.9}' });
  expect((await home.json("classify", "--send")).labels).toEqual([
    { merchant: expect.stringMatching(/^Zorvex/), category: "pets.pets", confidence: 0.9 },
  ]);
  const { entries } = await home.act("read_privacy_log", { last: 5 });
  expect(entries.map(({ text }) => JSON.parse(text))).toEqual([{ id: 1, name: expect.stringMatching(/^Zorvex/) }]);
  await expect(home.act("forget_labels")).rejects.toMatchObject({ code: "unknown_route" });
  expect(await home.json("classify", "--forget")).toEqual({ removed: 1 });
});

test("the coach's page gets the skills that need no search, and an answer's evidence", async () => {
  const home = await coachOn();
  const { skills, writing_tools } = await home.act("read_coach");
  expect(skills.map(({ id }) => id).filter((id) => /monthly|cheaper/.test(id))).toEqual(["monthly-review"]);
  expect(writing_tools).toContain("add_insight");
  expect(await home.act("read_evidence", { ids: [1, 99] })).toMatchObject([{ id: 1, amount: -80.1 }]);
});
