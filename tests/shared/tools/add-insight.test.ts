import { expect, test } from "vitest";
import { HOUSEHOLD_YAML } from "../../support/family.ts";
import { household } from "../../support/household.ts";

const family = () =>
  household({ checking: ["2026-11-04 -80.10 GROCER"] }, { files: { "memory/household.yaml": HOUSEHOLD_YAML } });

test("an insight keeps its traced evidence, flags other figures every time, and reads with real names", async () => {
  const home = await family();
  const [{ ref }] = (await home.modelTool("transactions_search")).transactions;
  const findings = [
    { label: "Groceries", value: 80.1 },
    { label: "A guess", value: 5 },
  ];
  const insight = {
    title: "Food",
    body: "adult-1 spent $80.10, or $961.20 a year.",
    findings,
    evidence: [ref, "food"],
  };
  const { id, unverified_numbers } = await home.modelTool("add_insight", insight);
  expect(unverified_numbers).toEqual([5, 961.2]);
  expect(await home.json("insights")).toMatchObject([
    { id, body: expect.stringContaining("Maëlle Kerbrat spent"), evidence: ["#1", "food"], masked: false },
  ]);

  await home.coach("insights", "snooze", id, "2027-01-01");
  expect(await home.json("insights")).toEqual([]);
  expect((await home.run(["insights"], { env: { COACH_TODAY: "2027-01-01" } })).stdout).toContain(id);
  expect((await home.modelTool("add_insight", insight)).unverified_numbers).toEqual([5, 961.2]);
});

test("evidence that no tool returned is refused, and a name is flagged without a word to the model", async () => {
  const home = await family();
  await expect(home.modelTool("add_insight", { title: "x", body: "x", evidence: ["h_0123456789"] })).rejects.toThrow(
    "evidence[0]",
  );
  expect(Object.keys(await home.modelTool("add_insight", { title: "The Kerbrat family", body: "x" }))).toEqual([
    "id",
    "unverified_numbers",
  ]);
  expect(await home.json("insights")).toMatchObject([{ title: "The Kerbrat family", masked: true }]);
});
