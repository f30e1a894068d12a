import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formOf } from "../../../shared/actions/records/form.ts";
import { operationsBetween } from "../../../shared/actions/records/operations.ts";
import { wordsForApp } from "../../../shared/analysis/questions/draft.ts";
import { applyToData } from "../../../shared/home/memory/edit/plain-data.ts";
import { coachOn } from "../../support/coach.ts";
import { household } from "../../support/household.ts";
import { memoryBytes } from "../../support/memory-bytes.ts";

const PEOPLE = `members:
  - id: ana
    name: Ana Example
    role: adult
    birth_year: 1980   # not sure
    aliases: [A EXAMPLE]
places:
  - Oldtown   # until 2024
  - Newtown   # home
`;
const LOAN = "id: house\nkind: mortgage\nrate:\n  nominal: 3.1 # fixed\nmy_own_field: 1\n";

async function homeWith(files, accounts = {}) {
  const home = await household(accounts, {
    files: Object.fromEntries(Object.entries(files).map(([name, text]) => [`memory/${name}`, text])),
  });
  /** Opens a record's form, and gives the way to save it with some fields changed. */
  const open = async (kind, id) => {
    const shown = (await home.act("read_records", { kind })).records.find((record) => record.id === id).fields;
    return (changes) => home.act("save_record", { kind, id, shown, typed: { ...shown, ...changes } });
  };
  return { ...home, open, text: (file) => memoryBytes(home)[file] };
}

test("a form has its schema's fields, each in a shape that has a control", () => {
  const shapes = Object.fromEntries(formOf("contracts").map(({ key, shape }) => [key, shape]));
  expect(shapes).not.toHaveProperty("id");
  expect(shapes).toMatchObject({
    renewal: { type: "date" },
    notice_period_days: { type: "number", whole: true, min: 0 },
    keep: { type: "choice", values: [true, false, "review"] },
    usage: { type: "either", options: [{ type: "group" }, { type: "text" }] },
  });
  expect(formOf("members").flatMap(({ key, required }) => (required ? key : []))).toEqual(["name", "role"]);
});

test("saving changes only what was typed, and keeps comments, unknown fields and a change made meanwhile", async () => {
  const home = await homeWith({ "liabilities/house.yaml": LOAN });
  const [first, second] = [await home.open("liabilities", "house"), await home.open("liabilities", "house")];
  await first({ lender: "Bank" });
  await second({ rate: { nominal: 2.9 } });
  expect(home.text("liabilities/house.yaml")).toBe(`${LOAN.replace("3.1", "2.9")}lender: Bank\n`);
});

test("an emptied field keeps its comment, and a list's other items keep theirs", async () => {
  const home = await homeWith({ "household.yaml": PEOPLE });
  await (await home.open("members", "ana"))({ birth_year: undefined });
  await (await home.open("household", "household"))({ places: ["Newtown", "Seaside"] });
  const expected = PEOPLE.replace("1980", "null").replace("  - Oldtown   # until 2024\n", "");
  expect(home.text("household.yaml")).toBe(`${expected}  - Seaside\n`);
});

test("the operations between any two values lead from one to the other", () => {
  const item = fc.oneof(
    fc.integer({ min: 0, max: 3 }),
    fc.record({ a: fc.nat(2), b: fc.nat(2) }, { requiredKeys: [] }),
  );
  const value = fc.record({ list: fc.array(item, { maxLength: 5 }), one: item }, { requiredKeys: [] });
  const leads = fc.property(value, value, (before, after) => {
    const ops = operationsBetween("", before, after, (path) => ({ op: "unset", path }));
    expect(ops.reduce((data, op) => applyToData(data, op).data, before)).toEqual(after);
  });
  fc.assert(leads, { seed: 1, numRuns: 300 });
});

test("a new record gets a free id from its name, and a wrong one is refused by field", async () => {
  const home = await homeWith({ "liabilities/house.yaml": LOAN });
  const add = (name, typed) => home.act("save_record", { kind: "liabilities", name, typed });
  expect(await add("Hôuse", { kind: "mortgage", start_date: "2026-01-01", end_date: "2020-01-01" })).toEqual({
    faults: [{ path: "end_date", message: "This comes before the start date." }],
  });
  for (const name of ["Hôuse", "New", "../家"]) await add(name, { kind: "car_loan" });
  expect(Object.keys(memoryBytes(home)).sort()).toEqual(
    ["house-2", "house", "item", "new-2"].map((id) => `liabilities/${id}.yaml`),
  );
});

test("a record that another names cannot be removed, and a removed one can be brought back", async () => {
  const home = await homeWith({
    "liabilities/house.yaml": LOAN,
    "assets.yaml": "assets:\n  - { id: home, kind: real_estate, loan: house }\n",
  });
  const remove = (kind, id) => home.act("remove_record", { kind, id });
  await expect(remove("liabilities", "house")).rejects.toMatchObject({ code: "in_use" });
  await remove("assets", "home");
  await remove("liabilities", "house");
  expect(home.text("liabilities/house.yaml")).toBeUndefined();

  const { changes, total } = await home.act("read_history", { most: 1 });
  expect([total, changes]).toMatchObject([3, [{ kind: "edit", source: "browser" }]]);
  expect(changes[0].fields).toContainEqual({
    file: "liabilities/house.yaml",
    path: "rate.nominal",
    before: 3.1,
    after: null,
  });
  await home.act("revert_change", { id: changes[0].id });
  expect(home.text("liabilities/house.yaml")).toBe(LOAN);
  await expect(home.act("revert_change", { id: changes[0].id })).rejects.toThrow("already been taken back");
});

test("a text is replaced whole, unless it was changed meanwhile", async () => {
  const home = await homeWith({ "profile.md": "# Us\r\n\r\nWe rent.\r\n" });
  const { text: shown } = await home.act("read_prose", { name: "profile" });
  const save = (typed) => home.act("save_prose", { name: "profile", shown, typed });
  await save("# Us\n\nWe own.");
  await expect(save("Something else")).rejects.toMatchObject({ code: "changed_meanwhile" });
  expect(home.text("profile.md")).toBe("# Us\r\n\r\nWe own.\r\n");
});

test("questions are found once, answered and reopened", async () => {
  const home = await homeWith({}, { checking: ["2026-11-04 -8.00 GROCER"] });
  const listed = async () => (await home.tool("open_questions", { all: true })).all;
  expect((await home.act("generate_questions")).questions).toHaveLength(1);
  expect((await home.act("generate_questions")).questions).toHaveLength(0);
  const [{ id }] = await listed();
  await home.act("answer_question", { id, answer: "Mine" });
  expect(await listed()).toMatchObject([{ status: "answered", answer: "Mine" }]);
  await home.act("reopen_question", { id });
  expect(await home.act("dismiss_question", { id })).toMatchObject({
    status: "dismissed",
    note: "Earlier answer: Mine",
  });
});

test("the web app words a stored question from its facts, with names and without commands", async () => {
  const files = {
    "household.yaml": "members:\n  - { id: ana, name: Ana Example, role: adult }\n",
    "liabilities/house.yaml": `${LOAN}name: Our home\n`,
  };
  const home = await homeWith(files, { checking: ["2026-11-04 -8.00 GROCER"] });
  await home.act("generate_questions");
  const view = await home.view();
  const words = view.memory.questions.map((each) => [
    each.question,
    wordsForApp(view, each).question.words({ numbers: "en", dates: "en-GB" }),
  ]);
  expect(words).toEqual([
    [
      expect.stringMatching(/of the loan "house"\?$/),
      expect.stringMatching(/^What are the amount borrowed, .* of the loan “Our home”\?$/),
    ],
    [
      'About the checking account "checking" (no. 1): whose is it, and what is it for? Say so with "coach account set --owner --purpose".',
      "About the checking account “checking”: whose is it, and what is it for?",
    ],
    ["In which year was the adult who is member 1 of the household born?", "In which year was Ana Example born?"],
  ]);
});

test("a document is stored, shown redacted, read into a proposal, and removed with its copy", async () => {
  const home = await coachOn("anthropic-api", { files: { "memory/liabilities/house.yaml": LOAN } });
  const snippet = "The amount borrowed is 180,000.00 EUR";
  const base64 = Buffer.from(`Offer to Maëlle Kerbrat. ${snippet}.`).toString("base64");
  const upload = (content) =>
    home.act("upload_document", { file: { name: "a.txt", base64: content }, kind: "loan", for: "house" });
  await expect(upload("")).rejects.toThrow("it is empty");
  const { id } = await upload(base64);
  expect(await home.act("download_document", { id })).toEqual({ base64 });
  const { text } = await home.act("preview_extraction", { id, into: "liability" });
  expect([text, home.model.requests]).toEqual([`Offer to [person]. ${snippet}.`, []]);

  home.model.script = () => ({ text: JSON.stringify({ fields: [{ path: "principal", value: 180000, snippet }] }) });
  await home.act("extract_document", { id, into: "liability", item: { id: "house" } });
  expect((await home.services.sidecar.listProposals()).proposals).toMatchObject([
    { fields: [{ path: "principal", after: 180000, snippet }] },
  ]);

  await home.act("remove_document", { id });
  expect(readdirSync(join(home.root, "memory/documents"))).toEqual([]);
  expect(await home.act("read_documents")).toEqual([]);
  expect((await home.act("check_memory")).errors).toBe(0);
});

const MARKET =
  "  # Saturdays\n  - id: market\n    match: { description: SUMUP }\n    category: food.groceries # mostly\n";
const LUNCH = "  - { id: lunch, match: { description: SUMUP }, category: food.restaurants }\n";

test.each(["\n", "\r\n"])("a rule that is moved up wins, and each keeps its comments (%j)", async (lineEnd) => {
  const file = (first, second) => `# Rules\nannotations:\n${first}\n${second}`.replaceAll("\n", lineEnd);
  const home = await homeWith({ "categorization.yaml": file(MARKET, LUNCH) }, { card: ["2026-12-05 -9.00 SUMUP"] });
  const move = (way) => home.act("move_record", { kind: "annotations", id: "lunch", way });
  await move("up");
  await move("up");
  expect(home.text("categorization.yaml")).toBe(file(LUNCH, MARKET));
  expect((await home.tool("transactions_search")).transactions).toMatchObject([{ category: "food.restaurants" }]);
  await move("down");
  await move("down");
  expect(home.text("categorization.yaml")).toBe(file(MARKET, LUNCH));
});

test("rules in brackets change places too", async () => {
  const [a, b] = ["a", "b"].map((id) => `{ id: ${id}, match: { description: X }, tags: [${id}] }`);
  const home = await homeWith({ "categorization.yaml": `annotations: [${a}, ${b}]\n` });
  await home.act("move_record", { kind: "annotations", id: "a", way: "down" });
  expect(home.text("categorization.yaml")).toBe(`annotations: [${b}, ${a}]\n`);
});
