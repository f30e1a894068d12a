import Papa from "papaparse";
import { expect, test } from "vitest";
import { exportChunks } from "../../../../shared/analysis/export/export.ts";
import { entriesOf } from "../../../../shared/view/household/entries.ts";

const ROW = {
  id: 1,
  date: "2026-03-04",
  amountMinor: -8010,
  currency: "EUR",
  description: "GROCER",
  account: { name: "Checking" },
  merchant: { name: "Grocer" },
  category: "food.groceries",
  parts: null,
  tags: [],
  pending: false,
};
const csvOf = (row, options = {}) =>
  [...exportChunks({ entries: entriesOf([{ ...ROW, ...row }]) }, [], { format: "csv", ...options })].join("");
const rowsOf = (csv, delimiter = ",") => Papa.parse(csv, { header: true, skipEmptyLines: true, delimiter }).data;

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", "  =1", "\n=1", "\u200b=1", "＝1", "＋1", "－1", "＠A"])(
  "%j stays text in every column, and the amount stays a number",
  (text) => {
    const names = { account: { name: text }, merchant: { name: text } };
    const [row] = rowsOf(csvOf({ ...names, description: text, note: text, tags: [text], reference: text }));
    const { account, merchant, description, note, tags, reference, amount } = row;
    expect([account, merchant, description, note, tags, reference]).toEqual(Array(6).fill(`'${text}`));
    expect(amount).toBe("-80.10");
  },
);

test("ordinary text reads back as it was, in a file marked as UTF-8", () => {
  const description = 'Café "Miedor", 1+1;\nsecond line ';
  const csv = csvOf({ description });
  expect(csv[0]).toBe("\ufeff");
  expect(rowsOf(csv)).toMatchObject([{ description }]);
});

test("each part of a split has its line", () => {
  const parts = [
    { amountMinor: -6000, category: "food.groceries" },
    { amountMinor: -2010, category: "pets.pets" },
  ];
  expect(rowsOf(csvOf({ parts }))).toMatchObject([
    { id: "1", amount: "-60.00", category: "food.groceries", split: "true" },
    { id: "1", amount: "-20.10", category: "pets.pets", split: "true" },
  ]);
});

test("a decimal comma comes with semicolons", () => {
  expect(rowsOf(csvOf({ note: "a;b. c" }, { decimalComma: true }), ";")).toMatchObject([
    { amount: "-80,10", note: "a;b. c" },
  ]);
});
