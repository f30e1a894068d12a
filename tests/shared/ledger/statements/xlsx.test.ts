import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readTable } from "../../../support/read-table.ts";
import { writeWorkbook } from "../../../support/write-workbook.ts";

const HEADER = ["Date", "Description", "Amount"];
const oneRow = (row, options) => writeWorkbook({ Sheet1: [HEADER, row] }, options);

test.for([{}, { inline: true }, { from1904: true }])("a date cell is its day, written with %o", async (options) => {
  const file = await readTable(oneRow([{ date: "2026-04-03T23:30:00Z" }, "B&Q <1>", -12.5], options));
  expect(file).toMatchObject({ format: "xlsx", lines: ["2026-04-03 -1250 B&Q <1>"] });
});

test("a serial that lost its date format is still a date", async () => {
  expect((await readTable(oneRow([46023, "RENT", -900]))).lines).toEqual(["2026-01-01 -90000 RENT"]);
});

test("a float's noise is not a fraction of a cent", async () => {
  expect((await readTable(oneRow(["2026-03-14", "GROCER", -(0.1 + 0.2)]))).amounts).toEqual([-30]);
});

test("a numeric cell of 1.234 is never a thousand", async () => {
  const file = oneRow(["2026-03-14", "GROCER", -1.234]);
  expect((await readTable(file, { currency: "KWD" })).amounts).toEqual([-1234]);
  await expect(readTable(file)).rejects.toThrow("not an amount in EUR");
});

test("a cell's format names its currency", async () => {
  const file = await readTable(oneRow(["2026-03-14", "GROCER", { xml: 's="2"><v>-5</v>' }]), { currency: "USD" });
  expect(file.statement).toMatchObject({ currency: "EUR", currencyAssumed: false });
});

test("errors and formulas with no value are reported, and never 0", async () => {
  const amounts = [-1, -2, { xml: "><f>A1*2</f><v>-3</v>" }, { xml: 't="e"><v>#REF!</v>' }, { xml: "><f>A1*2</f>" }];
  const file = await readTable(
    writeWorkbook({ Sheet1: [HEADER, ...amounts.map((cell) => ["2026-03-14", "SHOP", cell])] }),
    { skipUnreadable: true },
  );
  expect(file.amounts).toEqual([-100, -200, -300]);
  expect(file.skipped.map(({ line }) => line)).toEqual([5, 6]);
});

test("monthly sheets are one account, and notes and hidden sheets are left out", async () => {
  const sheets = {
    Notes: [["Exported for A Lark"]],
    March: [HEADER, ["2026-03-14", "GROCER", -1]],
    April: [HEADER, ["2026-04-14", "GROCER", -2]],
    Copy: [HEADER, ["2026-04-14", "GROCER", -2]],
  };
  const file = await readTable(writeWorkbook(sheets, { hidden: ["Copy"] }));
  expect(file.statements).toHaveLength(1);
  expect(file.amounts).toEqual([-100, -200]);
  expect(file.reading).toContain('Sheet "Notes" holds no transactions.');
});

test("sheets named after accounts are those accounts", async () => {
  const sheets = { Checking: [HEADER, ["2026-03-14", "GROCER", -1]], Savings: [HEADER, ["2026-03-31", "INTEREST", 2]] };
  const { statements } = await readTable(writeWorkbook(sheets));
  expect(statements.map(({ account }) => account)).toEqual([
    { name: "Checking", type: "checking" },
    { name: "Savings", type: "savings" },
  ]);
});

test("a workbook that states a huge size is refused before it is inflated", async () => {
  // The stated size has to be one that the compressed size could reach.
  const digits = Array.from({ length: 80_000 }, (_, at) => Math.sqrt(at)).join("");
  const file = oneRow(["2026-03-14", digits, -1], { inline: true });
  const directory = Buffer.from(file).indexOf("PK\x01\x02");
  new DataView(file.buffer).setUint32(directory + 24, 420_000_000, true);
  await expect(readTable(file)).rejects.toThrow("unzipped, the workbook is over the limit of 400 MB");
});

test("a cut workbook and another kind of zip each say what they are", async () => {
  await expect(readTable(oneRow(["2026-03-14", "GROCER", -1]).slice(0, 300))).rejects.toThrow("damaged");
  await expect(readTable(zipSync({ "a.txt": strToU8("a") }))).rejects.toThrow("not an .xlsx workbook");
});
