import { expect, test } from "vitest";
import { BUILT_IN_CATEGORIES } from "../../../../shared/base/categories/tree.ts";
import { planChange } from "../../../../shared/home/memory/plan-change.ts";
import { filesOf, plan, refusal } from "../../../support/memory-plans.ts";

const ASSETS = `# What we own
assets:
  - id: savings
    kind: savings_account
    balance: 900   # from the app

  - id: car
    kind: vehicle
`;

const onAssets = (ops, options) => plan({ "assets.yaml": ASSETS }, "assets.yaml", ops, options);

test("setting a balance changes one line, and says what changed", () => {
  expect(onAssets([{ op: "set", path: "assets[savings].balance", value: 1200 }])).toEqual({
    writes: { "assets.yaml": ASSETS.replace("900", "1200") },
    subject: "set assets.yaml (assets[savings].balance)",
    fields: [{ file: "assets.yaml", path: "assets[savings].balance", before: 900, after: 1200 }],
  });
});

test("a new item is shown field by field", () => {
  const { writes, fields } = onAssets([{ op: "append", path: "assets", value: { id: "gold", kind: "other" } }]);
  expect(writes["assets.yaml"]).toBe(`${ASSETS}\n  - id: gold\n    kind: other\n`);
  expect(fields.map(({ path, before, after }) => [path, before, after])).toEqual([
    ["assets[gold].id", null, "gold"],
    ["assets[gold].kind", null, "other"],
  ]);
});

test("files are started as needed", () => {
  const loan = { id: "home", kind: "mortgage", rate: { nominal: 3.125 } };
  expect(plan({}, "household.yaml", [{ op: "set", path: "country", value: "US" }]).writes).toEqual({
    "household.yaml": "country: US\n",
  });
  expect(plan({}, "liabilities/home.yaml", [{ op: "create", value: loan }]).writes).toEqual({
    "liabilities/home.yaml": "id: home\nkind: mortgage\nrate:\n  nominal: 3.125\n",
  });
  expect(plan({}, "profile.md", [{ op: "append_text", value: "We rent." }]).writes).toEqual({
    "profile.md": "We rent.\n",
  });
});

test("setting what is there already writes nothing", () => {
  expect(onAssets([{ op: "set", path: "assets[savings].balance", value: 900 }])).toMatchObject({
    writes: {},
    fields: [],
  });
});

test("a change of order is shown, because the first match wins", () => {
  const value = [
    { id: "car", kind: "vehicle" },
    { id: "savings", kind: "savings_account", balance: 900 },
  ];
  expect(onAssets([{ op: "set", path: "assets", value }], { dropComments: true }).fields).toEqual([
    { file: "assets.yaml", path: "assets", before: ["savings", "car"], after: ["car", "savings"] },
  ]);
});

test.each([
  [{ op: "set", path: "assets[saving].balance", value: 1 }, "missing_path", "Did you mean savings?"],
  [{ op: "set", path: "assets.balance", value: 1 }, "missing_path", "as in assets[savings]"],
  [{ op: "set", path: "assets[savings].balance.cents", value: 1 }, "missing_path", "holds a single value"],
  [{ op: "unset", path: "assets[car].balance" }, "missing_path", "There is no assets[car].balance"],
  [{ op: "set", path: "assets[[", value: 1 }, "bad_path", "not a path"],
  [{ op: "unset", path: "assets[car]" }, "bad_path", "Use remove"],
  [{ op: "remove", path: "assets[car].kind" }, "bad_path", "Use unset"],
  [{ op: "append", path: "assets[car].kind", value: 1 }, "bad_path", "not a list"],
  [{ op: "remove", path: "assets[savings]" }, "lost_comment", "# from the app"],
  [{ op: "unset", path: "assets[savings].balance" }, "lost_comment", "--drop-comments"],
  [{ op: "set", path: "assets[car].vaule", value: 1 }, "unknown_field", "Did you mean value?"],
  [{ op: "set", path: "assets[car].market_rate.asof", value: 1 }, "unknown_field", "market_rate.asof"],
  [{ op: "set", path: "assets[car].value", value: -1 }, "invalid_change", "line 9, assets[car].value"],
  [{ op: "set", path: "assets[car].loan", value: "nope" }, "invalid_change", 'There is no liability "nope"'],
  [{ op: "append", path: "assets", value: { id: "car", kind: "cash" } }, "invalid_change", "Another item has this id"],
  [{ op: "set", path: "assets[car].value", value: Number.NaN }, "bad_value", "Give a value"],
  [{ op: "set", path: "assets[car].value" }, "bad_value", "Give a value"],
  [{ op: "create", value: {} }, "file_exists", "exists already"],
  [{ op: "append_text", value: "x" }, "bad_operation", "no loose text"],
])("%j is refused as %s", (operation, code, words) => {
  expect(refusal(() => onAssets([operation]))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("an unknown field is added on request, and is then kept and editable", () => {
  const { writes } = onAssets([{ op: "set", path: "assets[car].colour", value: "red" }], { newFields: true });
  expect(plan(writes, "assets.yaml", [{ op: "set", path: "assets[car].colour", value: "blue" }]).writes).toEqual({
    "assets.yaml": `${ASSETS}    colour: blue\n`,
  });
});

test.each(["__proto__", "constructor"])("%s is a field like any other", (key) => {
  const ops = [{ op: "set", path: `assets[car].${key}.polluted`, value: true }];
  expect(refusal(() => onAssets(ops)).code).toBe("unknown_field");
  expect(onAssets(ops, { newFields: true }).fields).toMatchObject([{ path: ops[0].path, after: true }]);
  expect(refusal(() => plan({}, "household.yaml", [{ op: "set", path: key, value: 1 }])).code).toMatch(
    /invalid|unknown/,
  );
  expect({}.polluted).toBeUndefined();
});

test.each([
  ...["../config.toml", "/etc/x.yaml", "liabilities/../../x.yaml", "liabilities\\..\\x.yaml", "liabilities/a/b.yaml"],
  ...["open-questions.md", ".proposals/p.json", "contracts/_template.yaml", "documents/a.md", "__proto__", ""],
])("%s cannot be written", (file) => {
  expect(refusal(() => plan({}, file, [{ op: "create", value: "x" }])).code).toBe("not_editable");
});

test.each(["a: &x 1\nb: *x\n", "assets: []\n---\nassets: []\n", "assets: [\n", "assets: !!seq []\n"])(
  "%j is refused, not rewritten",
  (text) => {
    const work = () => plan({ "assets.yaml": text }, "assets.yaml", [{ op: "set", path: "assets", value: null }]);
    expect(refusal(work)).toMatchObject({ code: "unreadable_file", message: expect.stringMatching(/line \d/) });
  },
);

test("broken values are mended one at a time, and nothing else is written until then", () => {
  const texts = { "assets.yaml": "assets:\n- id: a\n  kind: cash\n  balance: 1,200\n  value: 0x10\n  loan: gone\n" };
  const set = (from, field, value) =>
    plan(from, "assets.yaml", [{ op: "set", path: `assets[a].${field}`, value }]).writes;
  expect(refusal(() => set(texts, "notes", "x")).code).toBe("invalid_change");
  expect(set(set(texts, "balance", 1200), "value", 16)["assets.yaml"]).toContain("balance: 1200\n  value: 16\n");
});

test("edits of two files are judged together", () => {
  const annotation = { id: "tiles", match: { description: "tiles" }, event: "kitchen" };
  const annotate = { file: "categorization.yaml", ops: [{ op: "append", path: "annotations", value: annotation }] };
  const describe = { file: "events.md", ops: [{ op: "append_text", value: "## kitchen" }] };
  const planned = (...edits) => planChange(filesOf({}), { source: "cli", edits }, BUILT_IN_CATEGORIES);
  expect(refusal(() => planned(annotate)).message).toContain('There is no event "kitchen"');
  expect(Object.keys(planned(annotate, describe).writes)).toEqual(["categorization.yaml", "events.md"]);
});

test("Markdown keeps its mark and its line ends", () => {
  const edit = (text, operation) => plan({ "profile.md": text }, "profile.md", [operation]).writes["profile.md"];
  const text = "\uFEFF# Us\r\nWe rent.\r\nNo car.\nNo pets.";
  expect(edit(text, { op: "append_text", value: "a\nb" })).toBe(`${text}\r\n\r\na\r\nb`);
  expect(edit(text, { op: "replace_text", old: "rent.\nNo car", value: "own.\n$& car" })).toBe(
    "\uFEFF# Us\r\nWe own.\r\n$& car.\nNo pets.",
  );
  expect(refusal(() => edit(text, { op: "replace_text", old: "No ", value: "" })).code).toBe("ambiguous_text");
  expect(refusal(() => edit(text, { op: "replace_text", old: "boat", value: "" })).code).toBe("missing_text");
});
