import { expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

const table = (rows, header = "Date,Description,Amount") =>
  [header, ...rows.map((row, at) => `2026-03-${14 + at},${row}`)].join("\n");
const amountsOf = async (text, options) => (await readTable(text, options)).amounts;
const UNSIGNED = table(["HERON BOOKS,12.50", "LANTERN,3.00"]);

test("unsigned amounts with nothing else to go by are ambiguous", async () => {
  await expect(readTable(UNSIGNED)).rejects.toMatchObject({
    code: "ambiguous_sign",
    message: expect.stringMatching(/line 2: "12.50".*\n.*--spending-sign/),
  });
});

test("the flag settles them, and so does knowing that the account is a card", async () => {
  expect(await amountsOf(UNSIGNED, { spendingSign: "positive" })).toEqual([-1250, -300]);
  expect(await amountsOf(UNSIGNED, { spendingSign: "negative" })).toEqual([1250, 300]);
  expect(await amountsOf(UNSIGNED, { accountType: "credit" })).toEqual([-1250, -300]);
});

test("a card whose purchases are negative stays as it is", async () => {
  const text = table(["HERON BOOKS,-12.50", "PAYMENT THANK YOU,80.00"]);
  expect(await amountsOf(text, { accountType: "credit" })).toEqual([-1250, 8000]);
});

test("a card's month with nothing but its payment is money in", async () => {
  for (const amount of ["80.00", "-80.00"]) {
    expect(await amountsOf(table([`PAYMENT THANK YOU,${amount}`]), { accountType: "credit" })).toEqual([8000]);
  }
});

test("paying a card from a current account does not turn that account's file round", async () => {
  expect(await amountsOf(table(["PAYROLL,900.00", "CARD AUTOPAY THANK YOU,-80.00"]))).toEqual([90000, -8000]);
  expect(await amountsOf(table(["ACME,900.00", "PAYMENT,-80.00"]))).toEqual([90000, -8000]);
});

test("interest alone is income", async () => {
  expect(await amountsOf(table(["INTEREST,0.42", "INTEREST,0.43"]))).toEqual([42, 43]);
});

test("where only credits are marked, the rest is spending", async () => {
  expect(await amountsOf(table(["HERON BOOKS,12.50", "HERON BOOKS,2.50 CR"]))).toEqual([-1250, 250]);
});

test("a minus in the debit column is a reversal", async () => {
  const text = table(["A,12.50,", "B,3.00,", "A,-12.50,"], "Date,Description,Debit,Credit");
  expect(await amountsOf(text)).toEqual([-1250, -300, 1250]);
});

test("unsigned amounts take their signs from the running balance", async () => {
  const text = table(["A,50.00,50.00", "B,12.50,37.50", "C,5.00,42.50"], "Date,Description,Amount,Balance");
  expect(await amountsOf(text)).toEqual([5000, -1250, 500]);
});

test("with no header, a rare cheque number is not a credit", async () => {
  const rows = Array.from({ length: 10 }, (_, at) => `2026-03-${14 + at},-1.50,${at === 3 ? 1041 : ""},SHOP`);
  expect(await amountsOf(rows.join("\n"))).toEqual(Array(10).fill(-150));
});

test("a remembered sign gives way to a bank account's running balance", async () => {
  const text = table(["A,-12.50,87.50", "B,-7.50,80.00"], "Date,Description,Amount,Balance");
  const file = await readTable(text, { spendingSign: "positive", accountType: "checking" });
  expect(file.amounts).toEqual([-1250, -750]);
  expect(file.warnings[0]).toContain("--spending-sign positive was set aside");
});

test("what a card's balance shows as owed is negative", async () => {
  const text = table(["A,12.50,112.50", "B,7.50,120.00"], "Date,Description,Amount,Balance");
  const file = await readTable(text, { accountType: "credit" });
  expect(file.amounts).toEqual([-1250, -750]);
  expect(file.statement.balance).toEqual({ date: "2026-03-15", amountMinor: -12000 });
});
