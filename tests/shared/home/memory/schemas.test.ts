import { expect, test } from "vitest";
import { parseMemory } from "../../../../shared/home/memory/memory.ts";
import { describeProblem } from "../../../../shared/home/memory/problems.ts";
import { filesOf } from "../../../support/memory-plans.ts";

const inList = (file, list, usual) => (fields) => [file, { [list]: [{ id: "x", ...usual, ...fields }] }];
const budget = inList("budgets.yaml", "budgets", { monthly: 100, group: "food" });
const goal = inList("goals.yaml", "goals", { target_amount: 100, tag: "trip" });
const annotation = inList("categorization.yaml", "annotations", { match: { description: "shop" }, tags: ["a"] });
const member = inList("household.yaml", "members", { name: "Sam", role: "adult" });
const allocation = inList("household.yaml", "allocations", { match: { tag: "a" } });
const rule = inList("household.yaml", "attribution", { member: "sam", match: { card_last4: "0412" } });
const asset = inList("assets.yaml", "assets", { kind: "cash" });
const question = inList("open-questions.yaml", "questions", { question: "Why?" });
const loan = (fields) => ["liabilities/x.yaml", { id: "x", kind: "mortgage", ...fields }];
const contract = (fields) => ["contracts/x.yaml", { id: "x", ...fields }];

const faults = (...files) => {
  const texts = Object.fromEntries(files.map(([file, data]) => [file, JSON.stringify(data)]));
  return parseMemory(filesOf(texts)).problems.map(describeProblem).map(String);
};

test("the least that each file needs is enough", () => {
  for (const make of [budget, goal, annotation, member, allocation, rule, asset, question, loan, contract]) {
    expect(faults(make({}))).toEqual([]);
  }
  expect(faults(loan({ principal: null, colour: "red" }), contract({ usage: "most days" }))).toEqual([]);
});

test.each([
  [budget({ category: "food.groceries" }), "Set only one of: category, group"],
  [budget({ group: null }), "Set one of: category, group"],
  [budget({ monthly: 0 }), "monthly"],
  [budget({ rollover: true }), "needs a start date"],
  [goal({ asset: "savings" }), "Set only one of"],
  [goal({ start: "2026-02-01", target_date: "2026-01-01" }), "comes before start"],
  [annotation({ match: {} }), "Set at least one of"],
  [annotation({ tags: null }), "category, tags, event"],
  [annotation({ match: { date_from: "2026-02-30" } }), "annotations[x].match.date_from: Use a real date"],
  [annotation({ match: { amount_min: -5, amount_max: -50 } }), "comes before amount_min"],
  [annotation({ match: { description: ".*" } }), "matches everything"],
  [annotation({ colour: "red" }), '"colour" is not a field here'],
  [member({ id: "joint" }), "whole household"],
  [member({ role: "Adult" }), "Use one of: adult, child"],
  [member({ birth_year: 85 }), "at least 1900"],
  [rule({ match: { card_last4: 412 } }), "in quotes"],
  [allocation({ method: "custom", shares: { a: 60, b: 30 } }), "add up to 100"],
  [["household.yaml", { country: "USA" }], "two-letter"],
  [["household.yaml", { timezone: "Paris" }], "Europe/Rome"],
  [asset({ currency: "euro" }), "three-letter"],
  [asset({ opened: "spring" }), "opened"],
  [question({ answer: "Because" }), "Only an answered question"],
  [loan({ start_date: "2026-01-01", end_date: "2025-01-01" }), "comes before start_date"],
  [loan({ term_months: 12, deferral: { months: 12 } }), "shorter than the term"],
  [
    loan({
      odometer: [
        { date: "2026-02-01", km: 5 },
        { date: "2026-01-01", km: 9 },
      ],
    }),
    "later reading is lower",
  ],
  [contract({ contract_number: 123 }), "no digit is lost"],
])("%j is refused", (file, words) => {
  expect(faults(file).join()).toContain(words);
});

test("two loans cannot share an id", () => {
  expect(faults(loan({}), ["liabilities/y.yaml", loan({})[1]])).toEqual([
    "liabilities/y.yaml, line 1, id: liabilities/x.yaml has the same id.",
  ]);
});
