import { expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

const HEADER = "Date,Description,Amount";

test("totals and repeated headers are not transactions, but shops called Total and New Balance are", async () => {
  const file = await readTable(
    `${HEADER}\n2026-03-14,TOTAL,-40.00\n${HEADER}\n2026-03-15,NEW BALANCE,-60.00\nTotal,,-100.00`,
  );
  expect(file.amounts).toEqual([-4000, -6000]);
  expect(file.warnings).toEqual([]);
});

test("a payment whose note says Statement balance is a payment", async () => {
  const file = await readTable("Date,Payee,Memo,Amount\n2026-03-14,OAK CARD,Statement balance,-80.00");
  expect(file.amounts).toEqual([-8000]);
});

test("pending rows are kept apart, and reverted ones are left out", async () => {
  const file = await readTable(
    `${HEADER},Status\n2026-03-14,A,-1,Posted\n2026-03-15,B,-2,Declined\n2026-03-16,C,-3,Pending`,
  );
  expect(file.lines).toEqual(["2026-03-14 -100 A", "2026-03-16 -300 C (pending)"]);
  expect(file.skipped).toEqual([{ line: 3, reason: "never booked (Declined)" }]);
});

test("a heading, or a missing booking date, makes rows pending", async () => {
  const headed = await readTable(
    `${HEADER}\nPending Transactions\n2026-03-16,B,-2\nPosted Transactions\n2026-03-14,A,-1`,
  );
  const unbooked = await readTable(
    "Transaction Date,Post Date,Description,Amount\n2026-03-16,,B,-2\n2026-03-13,2026-03-14,A,-1",
  );
  for (const { lines } of [headed, unbooked])
    expect(lines).toEqual(["2026-03-14 -100 A", "2026-03-16 -200 B (pending)"]);
});

test("a gap in the running balance is a warning with its line", async () => {
  const file = await readTable(`${HEADER},Balance\n2026-03-14,A,-1,99\n2026-03-15,B,-2,97\n2026-03-16,C,-3,50`);
  expect(file.amounts).toEqual([-100, -200, -300]);
  expect(file.warnings).toEqual([expect.stringContaining("at line 4")]);
});

test("the running balance shows which of one day's rows came last", async () => {
  const file = await readTable(`${HEADER},Balance\n2026-03-14,C,-3,94\n2026-03-14,B,-2,97\n2026-03-14,A,-1,99`);
  expect(file.amounts).toEqual([-100, -200, -300]);
  expect(file.statement.balance.amountMinor).toBe(9400);
});

test("the running balance shows whether a fee comes on top", async () => {
  const withBalance = (balance) =>
    readTable(`${HEADER},Fee,Balance\n2026-03-14,A,-1,0,99\n2026-03-15,B,-10,1,${balance}`);
  expect((await withBalance(88)).amounts).toEqual([-100, -1100]);
  expect((await withBalance(89)).amounts).toEqual([-100, -1000]);
});

test("each account and each currency is a statement", async () => {
  const { statements } = await readTable(
    `Account,${HEADER},Currency\n11112222,2026-03-14,A,-1,EUR\n33334444,2026-03-14,B,-2,EUR\n11112222,2026-03-15,C,-300,JPY`,
  );
  expect(statements.map(({ account, currency, rows }) => [account.number, currency, rows[0].amountMinor])).toEqual([
    ["11112222", "EUR", -100],
    ["11112222", "JPY", -300],
    ["33334444", "EUR", -200],
  ]);
});

test("titles give each table its account, period and balance", async () => {
  const part = (number, amount) =>
    `Account number:,${number}\nAccount holder:,A Lark\nPeriod:,2026-03-01 to 2026-03-31\nClosing balance:,50.00\n${HEADER}\n2026-03-14,A,${amount}\n`;
  const { statements } = await readTable(part("1111 2222", -1) + part("3333 4444", -2));
  expect(statements).toMatchObject(
    ["11112222", "33334444"].map((number) => ({
      account: { number, holder: "A Lark" },
      period: { from: "2026-03-01", to: "2026-03-31" },
      balance: { date: "2026-03-31", amountMinor: 5000 },
    })),
  );
});

test("the other party, the category, the type and the merchant code are kept", async () => {
  const { rows } = await readTable(
    "Date,Payee,Payee IBAN,Memo,Amount,Category,Type,MCC,Transaction ID\n2026-03-14,Vet,NL91 ABNA 0417 1643 00,Cat,-1,Pets,Card,742,T1",
  );
  expect(rows[0]).toMatchObject({
    description: "Vet Cat",
    counterparty: "Vet",
    counterpartyAccount: "NL91ABNA0417164300",
    bankCategory: "Pets",
    bankType: "Card",
    mcc: "0742",
    reference: "T1",
  });
});

test("French puts the day first, except in Canada", async () => {
  const text = "Date;Libellé;Montant\n03/04/2026;CAFE;-1,00";
  expect((await readTable(text)).rows[0].date).toBe("2026-04-03");
  await expect(readTable(text, { currency: "CAD" })).rejects.toMatchObject({ code: "ambiguous_date_order" });
});
