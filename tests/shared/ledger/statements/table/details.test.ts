import { describe, expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

describe("who spent", () => {
  test.for([
    ["Card Member,Card No.", "ADA LARK,1001", "ADA LARK"],
    ["Card No.", "5108", "5108"],
    ["Kartennummer", "4999 **** **** 0042", "4999 **** **** 0042"],
    ["Kortelė", "499912******0042", "499912******0042"],
    ["Card Type", "Visa", undefined],
  ])("under %s", async ([header, cells, spender]) => {
    const { rows } = await readTable(`Date,Description,Amount,${header}\n2026-03-14,CAFE,-4.50,${cells}`);
    expect(rows).toMatchObject([{ amountMinor: -450, description: "CAFE" }]);
    expect(rows[0].spender).toBe(spender);
  });
});

test("an added column of notes does not replace descriptions under unknown headers", async () => {
  const { rows } = await readTable(
    "Data,Paaiškinimai,Suma,Notes\n2026-03-14,MAXIMA,-4.50,checked\n2026-03-15,RIMI,-2.10,",
  );
  expect(rows.map(({ description }) => description)).toEqual(["MAXIMA checked", "RIMI"]);
});

describe("a broker's table", () => {
  test("only purchases and sales name a security", async () => {
    const { rows } = await readTable(`Date,Type,Name,Ticker,Shares,Price,Amount,Description
2026-03-13,Deposit,,,,,900.00,From my bank
2026-03-14,Buy,Dividend Kings Fund,DKF,4,50.00,-200.00,
2026-03-15,Dividend,Dividend Kings Fund,DKF,4,0.50,2.00,
2026-03-16,Dividend reinvestment,Dividend Kings Fund,DKF,0.04,50.00,-2.00,
2026-03-17,Card,Bakery,,,,-3.10,Bakery 12
2026-03-18,Sell,Dividend Kings Fund,DKF,1,51.00,51.00,`);
    expect(rows.map(({ security }) => security)).toEqual([undefined, "DKF", undefined, "DKF", undefined, "DKF"]);
    expect(rows[1].description).toBe("Buy Dividend Kings Fund");
    expect(rows[4].counterparty).toBe("Bakery");
  });

  test("a shop's items and quantities are no securities", async () => {
    const { rows } = await readTable("Date,Name,Item Title,Quantity,Amount\n2026-03-14,Yarn Barn,Wool,3,-12.00");
    expect(rows[0].security).toBeUndefined();
  });
});

describe("a payment app's table", () => {
  const APP = `Datetime,Type,Note,From,To,Amount,Funding Source,Destination,Beginning Balance,Ending Balance,Fees this year
,,,,,,,,$20.00,,
2026-03-13T10:00:00,Payment,lessons,Ada Lark,Bo Finch,- $60.00,Oak Bank *1234,,,,
2026-03-14T10:00:00,Payment,sofa,Cy Wren,Ada Lark,+ $300.00,,App balance,,,
2026-03-15T10:00:00,Standard Transfer,,,,- $250.00,,Oak Bank *1234,,,
2026-03-16T10:00:00,Add Funds,,,,+ $5.00,Elm Bank *9876,App balance,,,
,,,,,,,,,$75.00,$0.00`;

  test("a bank is the other end of a cash-out or a top-up, and not of a payment that it funds", async () => {
    const { rows } = await readTable(APP);
    expect(rows.map((row) => [row.counterparty, row.counterpartyAccount])).toEqual([
      ["Bo Finch", undefined],
      ["Cy Wren", undefined],
      [undefined, "Oak Bank *1234"],
      [undefined, "Elm Bank *9876"],
    ]);
  });

  test("the balance lines of a long file are balances too", async () => {
    const lines = APP.split("\n");
    const file = await readTable([...lines.slice(0, 2), ...Array(300).fill(lines[2]), ...lines.slice(3)].join("\n"));
    expect(file.rows).toHaveLength(303);
    expect(file.statement.balance.amountMinor).toBe(7500);
  });

  test("a payment that a bank funds leaves the balance alone", async () => {
    const file = await readTable(APP);
    expect(file.statement.balance).toEqual({ date: "2026-03-16", amountMinor: 7500 });
    expect(file.warnings).toEqual([]);
  });
});
