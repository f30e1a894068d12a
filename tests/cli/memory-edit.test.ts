import { expect, test } from "vitest";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";

const SLOW = { timeout: 60_000 };

test("a household is described from nothing", SLOW, async () => {
  const { coach, json } = scratchHome();
  expect(await coach("memory", "set", "household.yaml", "country", "US")).toContain('country: (none) → "US"');
  await coach("memory", "member", "add", "sam", "--name", "Sam Example", "--birth-year", "1990", "--alias", "S EX");
  await coach("memory", "append", "household.yaml", "places", "90210", "--reason", "our postcode");
  expect(await json("memory", "show", "household.yaml")).toEqual({
    country: "US",
    members: [{ id: "sam", name: "Sam Example", role: "adult", birth_year: 1990, aliases: ["S EX"] }],
    places: ["90210"],
  });
});

test("values may be negative or start with a dash, but a misspelt option is no value", SLOW, async () => {
  const { coach, run } = scratchHome();
  await coach("memory", "new", "liability", "home", "rate.nominal=3.125", "--kind", "mortgage");
  expect(await coach("memory", "set", "liabilities/home.yaml", "rate.margin", "-0.5")).toContain("→ -0.5");
  expect(await coach("memory", "append", "profile.md", "- We rent")).toContain("- We rent");
  expect(await run(["memory", "append", "profile.md", "--jsno"])).toMatchObject({ code: 1, stdout: "" });
});

test("an annotation is added, and taken out with its comment only on request", SLOW, async () => {
  const { coach, run, write } = scratchHome();
  await coach("memory", "annotate", "--merchant-key", "Farm", "--amount-max", "-20", "--tags", "market,food");
  const text = await coach("memory", "show", "categorization.yaml");
  expect(text).toBe(
    "annotations:\n  - id: farm\n    match:\n      merchant_key: Farm\n      amount_max: -20\n    tags: [market, food]\n",
  );
  write("home/memory/categorization.yaml", text.replace("farm", "farm # Saturdays"));
  const remove = ["memory", "remove", "categorization.yaml", "annotations[farm]"];
  expect(await run(remove)).toMatchObject({ code: 1, stderr: expect.stringContaining("# Saturdays") });
  expect(await coach(...remove, "--drop-comments")).toContain("Changed categorization.yaml");
});

test("the household's lists are added to, and a member who owns an account stays", SLOW, async () => {
  const files = { "memory/household.yaml": "members:\n  - { id: lea, name: Lea, role: child, birth_year: 2016 }\n" };
  const { coach, json, run, act } = await household({ card: ["2026-11-04 -8.00 GROCER"] }, { files });
  await coach("household", "rule", "card", "--member", "lea", "--card-last4", "0412");
  await coach("household", "budget", "snacks", "--member", "lea", "--period", "weekly", "--limit", "5");
  await coach("household", "allocate", "roof", "--group", "housing", "--among", "[lea]");
  await coach("household", "pocket", "lea", "20", "monthly");
  await coach("memory", "unset", "household.yaml", "members[lea].birth_year");
  expect(await json("memory", "show", "household.yaml")).toEqual({
    members: [{ id: "lea", name: "Lea", role: "child", pocket_money: { amount: 20, period: "monthly" } }],
    attribution: [{ id: "card", member: "lea", match: { card_last4: "0412" } }],
    kid_budgets: [{ id: "snacks", member: "lea", period: "weekly", limit: 5 }],
    allocations: [{ id: "roof", among: ["lea"], match: { group: "housing" } }],
  });
  expect(await coach("household", "assign", "1", "lea")).toContain("Transaction 1 belongs to lea.");
  expect((await run(["household", "pocket", "lea", "1.200", "monthly"])).stderr).toContain("can be read in two ways");

  await act("edit_account", { account: "card", owner: "lea" });
  expect((await run(["memory", "remove", "household.yaml", "members[lea]"])).stderr).toContain('owns "card"');
});

test("an edit says what its file still needs, and the view of the questions is written again", SLOW, async () => {
  const { run, json, write } = scratchHome();
  write("home/memory/household.yaml", "country: USA\ncurrency: euro\n");
  const { stdout, stderr } = await run(["memory", "set", "household.yaml", "country", "US", "--json"]);
  expect(Object.keys(JSON.parse(stdout))).toEqual(["file", "changed", "fields"]);
  expect(stderr).toContain("Still to mend: household.yaml, line 2, currency: Use a three-letter code");

  write("home/memory/open-questions.yaml", "questions:\n  - { id: why, question: Why? }\n");
  expect(await json("questions", "regenerate-view")).toEqual({ changed: true, backup: null });
});

test("a change is reverted, and a proposal rejected, each with its reason in the history", SLOW, async () => {
  const { coach, json, tool } = await household({});
  await coach("memory", "set", "household.yaml", "country", "US");
  const [{ id }] = await json("memory", "history");
  expect(await json("memory", "revert", id, "--reason", "We moved")).toMatchObject({
    reverted: id,
    files: ["household.yaml"],
  });
  const { proposal_id } = await tool("memory_propose", {
    file: "profile.md",
    ops: [{ op: "append_text", value: "Hi" }],
    reason: "Said so",
  });
  await coach("memory", "reject", proposal_id, "--reason", "Not so");
  expect((await json("memory", "history")).slice(0, 2)).toMatchObject([
    { subject: `reject ${proposal_id}`, reason: "Not so" },
    { reason: "We moved" },
  ]);
});
