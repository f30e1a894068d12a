import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { addDays } from "../../shared/base/dates/dates.ts";
import { scratchHome } from "../support/home.ts";
import { csvFile, importingHousehold, ofxFile } from "../support/importing.ts";

const LINES = ["2026-03-01 -45.00 GROCER", "2026-03-03 1200.00 PAYROLL"];

test("one file prints one object, and the account can be set up, listed and undone", async () => {
  const home = scratchHome();
  const file = home.write("march.ofx", ofxFile({ number: "55501", lines: LINES, balance: ["2026-03-03", "1500.00"] }));
  const totals = { read: 2, added: 2, duplicates: 0, sumMinor: 115500, first: "2026-03-01", last: "2026-03-03" };
  expect(await home.json("import", file, "--account", "Main")).toMatchObject(totals);
  expect(await home.coach("account", "set", "main", "--balance", "-20.5", "--owner", "joint")).toContain("-$20.50");
  expect(await home.json("import", "list")).toMatchObject([{ id: 1, file: "march.ofx", accounts: ["Main"] }]);
  expect(await home.run(["import", "undo"])).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
  expect(await home.json("import", "undo", "1", "--force")).toMatchObject({ removed: 2, removedAccounts: ["Main"] });
});

test("in a folder, a bad file fails alone and other documents are passed over", async () => {
  const home = scratchHome();
  home.write("in/a.ofx", ofxFile({ number: "55501", lines: LINES }));
  home.write("in/b.ofx", ofxFile({ number: "55501", currency: "EUR", lines: LINES }));
  home.write("in/notes.txt", "Remember to call the bank.");
  const { code, stdout, stderr } = await home.run(["import", "in", "--account", "Main", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject([{ added: 2 }, { file: "b.ofx", error: { code: "currency_mismatch" } }]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("Passed over: notes.txt") });
});

test("bad input gets its cause and changes nothing", async () => {
  const home = await importingHousehold({ checking: LINES });
  const before = await home.ledger();
  truncateSync(home.write("huge.csv", ""), 101 * 2 ** 20);
  const cases = [
    [["import", "missing.csv"], "no such file"],
    [["import", "huge.csv"], "100 MB"],
    [["import", home.write("photo.csv", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2]))], "not a bank statement"],
    [["import", home.write("may.csv", csvFile(["2026-05-01 -3.00 CAFE"]))], "--account"],
    [["import", "undo", "9"], "no import 9"],
    [["cash", "add", "5", "Bakery", "--on", "2027-01-01"], "in the future"],
  ];
  for (const [args, cause] of cases) {
    expect(await home.run(args)).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
  }
  expect(await home.ledger()).toEqual(before);
});

test("processes that import overlapping files at once lose nothing and double nothing", async () => {
  const home = await importingHousehold();
  const rows = Array.from({ length: 1300 }, (_, at) => `${addDays("2023-01-01", at)} -${at + 1}.00 SHOP`);
  const filesOf = (name, shift) =>
    [0, 200, 400, 600, 800, 1000].map((at) =>
      home.write(`${name}${at}.csv`, csvFile(rows.slice(at + shift, at + shift + 200))),
    );
  const runs = await Promise.all(
    [filesOf("a", 0), filesOf("b", 100)].map((files) => home.json("import", ...files, "--account", "Main")),
  );
  expect(runs.flat().reduce((sum, { added }) => sum + added, 0)).toBe(1300);
  expect(await home.lines("Main")).toEqual(rows);
});
