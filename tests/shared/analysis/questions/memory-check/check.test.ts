import { createHash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkHome } from "../../../../../memory-sync/memory/check-home.ts";
import { editAccount } from "../../../../../shared/ledger/store/edit-account.ts";
import { addCategory } from "../../../../../shared/view/decisions/own-categories.ts";
import { household } from "../../../../support/household.ts";

// Today is 2026-12-25.
const PEOPLE = "places: [Quillby]\nmembers:\n  - { id: ana, name: Ana Voss, role: adult, birth_year: 1980 }\n";
const LOAN = "kind: car_loan\nend_date: 2030-01-01\nrate: { nominal: 3 }\n";
const DUE = "outstanding: 900\noutstanding_as_of: 2026-06-25\n";
const ROWS = [
  "2026-10-05 -200.00 LENDCO AUTO",
  "2026-11-05 -200.00 LENDCO AUTO",
  "2026-11-09 -900.00 LENDCO HOME",
  "2026-11-12 -15.00 NETFLIX.COM",
];

function homeWith(files, rows = ROWS) {
  const entries = Object.entries({ "household.yaml": PEOPLE, ...files });
  return household(
    { checking: rows },
    { files: Object.fromEntries(entries.map(([name, text]) => [`memory/${name}`, text])) },
  );
}

async function findings(home, { db = true } = {}) {
  const report = await checkHome(home.services.home, db ? await home.view() : null);
  return report.findings.map(({ level, code, file, line, path }) => `${level} ${code} ${file}:${line} ${path}`.trim());
}

const listOf = (key, items) => `${key}:\n${items.map((item) => `  - { ${item} }\n`).join("")}`;
const annotations = (...items) => ({ "categorization.yaml": listOf("annotations", items) });
const assets = (...items) => ({ "assets.yaml": listOf("assets", items) });
const rules = (key, ...items) => ({ "household.yaml": PEOPLE + listOf(key, items) });
const loan = (text, id = "car") => ({ [`liabilities/${id}.yaml`]: `id: ${id}\n${text}${LOAN}` });
const contract = (text) => ({ "contracts/tv.yaml": `id: tv\n${text}` });
const NETFLIX = "match: { description: netflix }";
const sha256 = createHash("sha256").update("terms").digest("hex");
const DOCUMENT = {
  "documents.yaml": listOf("documents", [
    `id: d, sha256: ${sha256}, filename: d.txt, stored_as: documents/d.txt, kind: loan, size: 5, added: 2026-01-01`,
  ]),
};

// biome-ignore format: a table
test.each([
  ["a sound memory", { ...loan(`${DUE}payment_match: lendco auto\nmonthly_payment: 182\n`), ...DOCUMENT,
    "documents/d.txt": "terms", "liabilities/_template.yaml": "[", "notes.txt": "",
    ...assets("id: a, kind: cash, value: 0, as_of: 2026-09-25", "id: b, kind: cash, connected: true") }, []],
  ["bad YAML", { "goals.yaml": "goals:\n  - id: a\n   title: b\n" }, [expect.stringMatching(/^error yaml goals.yaml:3/)]],
  ["a bad date", annotations("id: a, match: { date_from: 2026-02-30 }, tags: [x]"),
    ["error schema categorization.yaml:2 annotations[a].match.date_from"]],
  ["an unknown category", annotations(`id: a, ${NETFLIX}, category: food.caviar`),
    ["error unknown_category categorization.yaml:2 annotations[a].category"]],
  ["an unknown event", annotations(`id: a, ${NETFLIX}, event: rome`),
    ["warning unknown_event categorization.yaml:2 annotations[a].event"]],
  ["an event in a broken file", { ...annotations(`id: a, ${NETFLIX}, event: rome`), "events.yaml": "events: 3" },
    ["error schema events.yaml:1 events"]],
  ["unused events", { "events.md": "# Events\r\n\r\n## rome\r\n", "events.yaml": "events:\n  - id: oslo\n" },
    ["note unused_event events.md:3 rome", "note unused_event events.yaml:2 events[oslo]"]],
  ["an annotation of nothing", annotations("id: a, match: { description: hulu }, tags: [x]"),
    ["warning annotation_unused categorization.yaml:2 annotations[a].match"]],
  ["a shadowed annotation", annotations("id: a, match: { amount_min: -200 }, tags: [x]", `id: b, ${NETFLIX}, tags: [y]`,
    "id: partly, match: { description: lendco }, tags: [z]"),
    ["warning annotation_shadowed categorization.yaml:3 annotations[b].match"]],
  ["a lost transaction", annotations("id: a, match: { tx_keys: [1, 99] }, tags: [x]"),
    ["warning tx_key_not_found categorization.yaml:2 annotations[a].match.tx_keys"]],
  ["a loan with no payment", loan(`payment_match: other\n${DUE}`), ["warning no_payment liabilities/car.yaml:2 payment_match"]],
  ["a loan yet to start", loan(`payment_match: other\nfirst_payment_date: 2027-01-05\n${DUE}`), []],
  ["an instalment over 10% off", loan(`monthly_payment: 181\npayment_match: lendco auto\n${DUE}`),
    ["warning amount_differs liabilities/car.yaml:2 monthly_payment"]],
  ["payments of very different sizes", loan(`payment_match: lendco\n${DUE}`),
    ["warning mixed_payments liabilities/car.yaml:2 payment_match"]],
  ["sizes told apart by amount_match", loan(`payment_match: lendco\namount_match: { amount: 200 }\n${DUE}`), []],
  ["two loans on one payment", { ...loan(`payment_match: auto\n${DUE}`), ...loan(`payment_match: o auto\n${DUE}`, "van") },
    ["warning shared_payments liabilities/van.yaml:2 payment_match"]],
  ["a contract with no payment", contract("merchant_match: hulu\n"), ["warning no_payment contracts/tv.yaml:2 merchant_match"]],
  ["an old price", contract("merchant_match: netflix\nbilling:\n  amount: 12\n"),
    ["warning amount_differs contracts/tv.yaml:4 billing.amount"]],
  ["a metered bill near its average", contract("kind: energy\nmerchant_match: lendco\nbilling: { amount: 430 }\n"), []],
  ["an asset with no transaction", assets("id: a, kind: cash, connected: true, bank_match: broker"),
    ["warning no_payment assets.yaml:2 assets[a].bank_match"]],
  ["an old capital", loan("outstanding: 900\noutstanding_as_of: 2026-06-24\n"),
    ["warning stale_outstanding liabilities/car.yaml:3 outstanding_as_of"]],
  ["an undated capital", loan("outstanding: 900\n"), ["warning undated_outstanding liabilities/car.yaml:2 outstanding"]],
  ["a bare loan", { "liabilities/a.yaml": "id: a\nkind: mortgage\n" },
    ["end_date", "outstanding", "rate.nominal"].map((path) => `note incomplete_liability liabilities/a.yaml:1 ${path}`)],
  ["a lease, which has no capital", { "liabilities/a.yaml": "id: a\nkind: loa\nend_date: 2028-01-01\n" }, []],
  ["old, undated and unknown values",
    assets("id: a, kind: cash, value: 1, as_of: 2026-09-24", "id: b, kind: cash, balance: 1", "id: c, kind: cash"),
    ["warning stale_value assets.yaml:2 assets[a].as_of", "warning undated_value assets.yaml:3 assets[b].as_of",
      "note no_value assets.yaml:4 assets[c].value"]],
  ["a field that nothing reads", contract("providr: Netflix\n"), ["note unknown_field contracts/tv.yaml:2 providr"]],
  ["a field whose name is no path", contract('"a[.": 1\n'), [expect.stringMatching(/^note unknown_field/)]],
  ["a holder who is no member", contract("holder: bob\n"), ["warning unknown_member contracts/tv.yaml:2 holder"]],
  ["a rule on nobody's account", rules("attribution", "id: r, member: bob, match: { account: Nope }"),
    ["warning unknown_member household.yaml:5 attribution[r].member",
      "warning attribution_unknown_account household.yaml:5 attribution[r].match.account"]],
  ["a kid budget on no category", rules("kid_budgets", "id: k, member: ana, period: weekly, limit: 5, category: food.x"),
    ["warning unknown_category household.yaml:5 kid_budgets[k].category"]],
  ["an allocation to nobody", rules("allocations", "id: s, match: { account: CHECKING }, among: [bob]"),
    ["warning unknown_member household.yaml:5 allocations[s].among"]],
  ["an adult's pocket money", { "household.yaml": PEOPLE.replace("1980", "1980, pocket_money: { amount: 5, period: weekly }") },
    ["warning adult_pocket_money household.yaml:3 members[ana].pocket_money"]],
  ["a child alone", { "household.yaml": PEOPLE.replace("adult, birth_year: 1980", "child") },
    ["warning no_adult household.yaml:2 members", "note no_birth_year household.yaml:3 members[ana].birth_year"]],
  ["no places", { "household.yaml": "country: US\nplaces: []\n" }, ["warning no_places household.yaml:2 places"]],
  ["a missing document", DOCUMENT, ["error document_missing documents.yaml:2 documents[d].stored_as"]],
  ["a changed document", { ...DOCUMENT, "documents/d.txt": "other" }, ["error document_changed documents.yaml:2 documents[d].sha256"]],
  ["a document cited, and one unlisted", { ...contract("documents: [documents/a.pdf]\n"), "documents/b.pdf": "" },
    ["error document_missing contracts/tv.yaml:2 documents[0]", "note document_unlisted documents/b.pdf:null"]],
  ["misspelt files", { "assets.yml": "", "budget.yaml": "", "contracts/tv.txt": "", "liability/a.yaml": "" },
    ["assets.yml", "budget.yaml", "contracts/tv.txt", "liability/"].map((file) => `warning stray_file ${file}:null`)],
])("%s", async (_, files, expected) => {
  expect(await findings(await homeWith(files))).toEqual(expected);
});

test.each([
  [30, 7, 1],
  [30, 6, 0],
  [29, 29, 0],
])("of an account's %i rows, an annotation on %i draws %i warning", async (all, matched, count) => {
  const rows = Array.from({ length: all }, (_, n) => `2026-03-04 -${n + 1}.00 ${n < matched ? "NETFLIX" : "GROCER"}`);
  const found = await findings(await homeWith(annotations(`id: a, ${NETFLIX}, tags: [x]`), rows));
  expect(found).toEqual(Array(count).fill("warning annotation_too_broad categorization.yaml:2 annotations[a].match"));
});

test("a salary needs an employer, and an account's owner must be a member", async () => {
  const home = await homeWith({ "household.yaml": PEOPLE.replace("ana", "bob") }, ["2026-03-06 2000.00 ACME PAYROLL"]);
  await editAccount(home.services.db, "checking", { owner: "bob" });
  home.write("home/memory/household.yaml", PEOPLE);
  expect(await findings(home)).toEqual([
    "warning no_employer household.yaml:1 employers",
    "warning owner_not_member household.yaml:2 members",
  ]);
});

test("without the database, nothing is said of transactions, and an own category is no error", async () => {
  const home = await homeWith(annotations("id: a, match: { description: hulu }, category: food.caviar"));
  await addCategory(home.services, "food.caviar");
  expect(await findings(home)).toEqual([expect.stringMatching(/^warning annotation_unused/)]);
  expect(await findings(home, { db: false })).toEqual([expect.stringMatching(/^warning unknown_category/)]);
});

test.skipIf(process.platform === "win32")("each link that leaves the folder is one error", async () => {
  const home = await homeWith(DOCUMENT);
  home.write("outside/d.txt", "terms");
  for (const name of ["documents", "contracts"])
    symlinkSync(join(home.folder, "outside"), join(home.root, "memory", name));
  expect(await findings(home)).toEqual([
    "error unreadable contracts/:null",
    "error bad_link documents:null",
    "error document_missing documents.yaml:2 documents[d].stored_as",
  ]);
});
