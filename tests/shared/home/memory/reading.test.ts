import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMemory } from "../../../../shared/home/memory/memory.ts";
import { compilePattern, faultOfPattern } from "../../../../shared/home/memory/patterns.ts";
import { describeProblem } from "../../../../shared/home/memory/problems.ts";
import { filesOf } from "../../../support/memory-plans.ts";

const read = (texts) => parseMemory(filesOf(texts));
const faults = (file, text) =>
  read({ [file]: text })
    .problems.map(describeProblem)
    .join("\n");
const budget = (rest) => `budgets:\n  - id: food\n    category: food.groceries\n    ${rest}\n`;
const member = (rest) => `members:\n  - id: sam\n    role: adult\n    ${rest}\n`;

test.each([
  ...["1,200", "1 200", "1\u00a0200", "12,5", "1.200,50", "$1200", "1200 EUR", "1_200", "1.2k", '"1200"', "−5"].map(
    (amount) => [`monthly: ${amount}`, "budgets[food].monthly: Use a plain number"],
  ),
  ...["0x10", "0o17", "0400", "1e3", ".inf", "12345678901234567"].map((amount) => [
    `monthly: ${amount}`,
    "plain digits",
  ]),
  ["monthly: 1.200", "Write 1200 for thousands, or else 1.20"],
  ["rollover: yes\n    monthly: 5", "Write true or false"],
  ["start: 01/02/2026\n    monthly: 5", "as YYYY-MM-DD"],
  ["montly: 5", "Did you mean monthly?"],
  ["id: twice", '"id" is written twice'],
  ["monthly:\u00a05", "non-breaking space"],
  ["monthly\u00a0: 5", "non-breaking"],
  ["\u00a0\u00a0monthly: 5", "non-breaking space"],
  ["monthly:5", "space after the colon"],
  ["account: Card #2\n    monthly: 5", "is a comment"],
  ["account: “Joint”\n    monthly: 5", "Curly quotes"],
  ["account: 0412\n    monthly: 5", "Put it in quotes"],
  ["note: *important*", "put the text in quotes"],
  ["note: !urgent", "put the text in quotes"],
  ["note: rent: high", "holds a colon"],
])("a budget with %j is reported on its line", (line, words) => {
  const { budgets, problems } = read({ "budgets.yaml": budget(line) });
  expect(budgets).toEqual([]);
  expect(
    problems
      .filter((problem) => problem.line === 4)
      .map(describeProblem)
      .join(),
  ).toContain(words);
});

test.each([
  ["assets.yaml", "assets:\n- {id: a, kind: cash, balance: 1,200}\n", 'line 2: "200" stands alone'],
  ["assets.yaml", "assets:\n- {id: a, kind: cash, balance:1200}\n", "stands alone"],
  ["liabilities/car.yaml", "id: car\nkind: loa\nmileage_limit_km: 60.000\n", "Write 60000 for thousands"],
  ["budgets.yaml", "budgets:\n\t- id: a\n", "line 2: This line is indented with a tab"],
  ["budgets.yaml", "```yaml\nbudgets: []\n```\n", "was pasted"],
  ["budgets.yaml", "b\0u\0d\0", "UTF-16"],
  ["budgets.yaml", "# mine\rbudgets:\r  - id: a\r", "carriage return"],
  ["household.yaml", member("name: Ren\uFFFDe"), "A letter was lost"],
  ["household.yaml", member("name: Sam\n    aliases:\n      - A\n        - B"), "runs into this text"],
  ["household.yaml", member("name: Sam\n    alias: [S]"), "Did you mean aliases?"],
  ["household.yaml", "- country: US\n", "Use fields"],
])("%s with %j is reported", (file, text, words) => {
  expect(faults(file, text)).toContain(words);
});

test("what is not in doubt is read", () => {
  const memory = read({
    "household.yaml": "%YAML 1.1\n---\ncountry: NO\ncurrency: KWD\n",
    "budgets.yaml": budget("monthly: 1.250\n    start: 2026-01-01\n    note: Sam’s “treats” # mine"),
    "liabilities/car.yaml": "id: car\nkind: loa\ncurrency: EUR\nrate: { nominal: 3.125 }\nexcess_km_fee: 0.085\n",
  });
  expect(memory).toMatchObject({
    problems: [],
    household: { country: "NO" },
    budgets: [{ monthly: 1.25, start: "2026-01-01", note: "Sam’s “treats”" }],
    liabilities: [{ rate: { nominal: 3.125 }, excess_km_fee: 0.085 }],
  });
});

test.each([
  ["brackets", "[".repeat(200_000)],
  ["dashes", "- ".repeat(200_000)],
  ["keys", "a: ".repeat(200_000)],
  ["indents", Array.from({ length: 2000 }, (_, depth) => `${" ".repeat(depth)}a:\n`).join("")],
  ["aliases", `a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]\n`],
  ["items", `assets: [${"1,".repeat(140_000)}]`],
])("a flood of %s is a problem, not a crash", { timeout: 60_000 }, (_, text) => {
  const { problems } = read({ "assets.yaml": text });
  expect(problems.length).toBeGreaterThan(0);
  expect(problems.length).toBeLessThanOrEqual(200);
});

test("no text makes reading throw", () => {
  const pieces = [
    "assets",
    "members",
    "id",
    "__proto__",
    "toJSON",
    "1.200",
    "<<",
    ": ",
    "- ",
    "\n",
    "  ",
    "---",
    ..."[]{},#|>'\"?&*!%\t",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: "max" }).map((parts) => parts.join(""));
  const property = fc.property(texts, (text) => {
    const { household, problems } = read({ "household.yaml": text, "assets.yaml": text });
    expect(household === null).toBe(problems.some(({ file }) => file === "household.yaml"));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test.each(["(a+)+$", "(a|aa)+$", "^(\\w+\\s?)+$", "(.*a){20}$"])("%s cannot hang a report", (pattern) => {
  expect(compilePattern(pattern)(`${"a".repeat(2000)}!`)).toBe(false);
});

test.each([".*", "^", "a|", "(?:)", "", ".", "(?=a)", "(a)\\1", "[", "((a{900}){900}){900}"])(
  "the pattern %j is refused",
  (pattern) => {
    expect(String(faultOfPattern(pattern))).toMatch(/matches everything|not a pattern/);
  },
);

test("a pattern ignores case and accents", () => {
  expect(compilePattern("cafe (du|de)")("CB CAFÉ DU PORT")).toBe(true);
});
