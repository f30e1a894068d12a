import { describe, expect, test } from "vitest";
import { readTable } from "../../../support/read-table.ts";

const HEADER = "Date,Description,Amount";
const GOOD = "2026-03-14,CAFE,-1.00\n2026-03-15,CAFE,-2.00";

const ofx = (amounts) =>
  `<OFX><STMTRS><CURDEF>EUR\n${amounts.map((amount) => `<STMTTRN><DTPOSTED>20260314<TRNAMT>${amount}<NAME>CAFE</STMTTRN>\n`).join("")}</STMTRS></OFX>`;
const camt = (amounts) =>
  `<Document><BkToCstmrStmt><Stmt>\n${amounts.map((amount) => `<Ntry><Amt Ccy="EUR">${amount}</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2026-03-14</Dt></BookgDt></Ntry>\n`).join("")}</Stmt></BkToCstmrStmt></Document>`;

describe.for([
  ["an amount in words", `${HEADER}\n${GOOD}\n2026-03-16,CAFE,oops`, 4, '"oops" is not an amount'],
  ["a missing amount", `${HEADER}\n${GOOD}\n2026-03-16,CAFE,`, 4, "it has no amount"],
  ["30 February", `${HEADER}\n${GOOD}\n2026-02-30,CAFE,-3.50`, 4, '"2026-02-30" is not a date'],
  ["a date in words", `${HEADER}\n${GOOD}\nyesterday,CAFE,-3.50`, 4, '"yesterday" is not a date'],
  ["a missing date", `${HEADER}\n${GOOD}\n,CAFE,-3.00`, 4, "it has no date"],
  ["OFX", ofx(["-1.00", "oops", "-2.00"]), 3, '"oops" is not an amount in EUR'],
  ["CAMT", camt(["1.00", "oops", "2.00"]), 3, '"oops" is not an amount in EUR'],
  ["QIF", "!Type:Bank\nD2026-03-14\nT-1\n^\nD2026-02-30\nT-5\n^\nD2026-03-15\nT-2\n^", 5, '"2026-02-30" is not a date'],
  [
    "MT940",
    ":20:A\n:25:12345678\n:61:260314D1,00NMSCNONREF\n:61:261414D5,00NMSCNONREF\n:61:260315D2,00NMSCNONREF\n-",
    4,
    '"261414" is not a date',
  ],
])("an unreadable transaction: %s", ([, text, line, reason]) => {
  test("stops the reading, with its line and the way out", async () => {
    const error = await readTable(text).catch((thrown) => thrown);
    expect(error.code).toBe("unreadable_transaction");
    expect(error.message.split("\n")).toEqual([
      `bank.csv, line ${line}: ${reason}.`,
      expect.stringContaining("--skip-unreadable"),
    ]);
  });

  test("is left out and reported, if the user chose so", async () => {
    const file = await readTable(text, { skipUnreadable: true });
    expect(file.amounts).toEqual([-100, -200]);
    expect(file.skipped).toEqual([{ line, reason, unreadable: true }]);
    expect(file.warnings[0]).toContain("1 row could not be read");
  });
});

test.for([
  "Apyvarta,,-20.95",
  ",Apyvarta,-20.95",
  ",Įrašų skaičius,3",
  ",Available credit,1200.00",
  "Exported by,Oak Bank,page 1 of 1",
  "Questions? Call us, any day, 9 to 5, on, 555, 0100",
  "2026-03-31,,",
  "2026-03-31,Your interest rate changes next month.,",
  "Total,,-20.95\nOverdraft,agreed,500.00",
])("the footer %j is no transaction, and stops nothing", async (footer) => {
  const file = await readTable(`${HEADER}\n2026-03-14,A,-4.10\n2026-03-15,B,-7.35\n2026-03-16,C,-9.50\n${footer}`);
  expect(file.amounts).toEqual([-410, -735, -950]);
  expect(file.warnings).toEqual([]);
});

test("a title line with a date and a figure stops nothing", async () => {
  const file = await readTable(`2026-03-31,Balance of my account,310.00\n${HEADER}\n${GOOD}`);
  expect(file.amounts).toEqual([-100, -200]);
});

test("the running balance tells a note from a transaction that lost its amount", async () => {
  const around = (row, last) => `${HEADER},Balance\n2026-03-14,A,-1,99\n${row}\n2026-03-16,C,-2,${last}`;
  expect((await readTable(around("2026-03-15,NEW RATE,,", 97))).amounts).toEqual([-100, -200]);
  await expect(readTable(around("2026-03-15,RENT,,49", 47))).rejects.toThrow("line 3: it has no amount");
});

test("a first or last row that lost its amount is not taken for a balance", async () => {
  const read = (lines) => readTable(["Date,Type,Description,Amount,Balance", ...lines].join("\n"));
  const rows = ["2026-03-14,POS,A,-1,99", "2026-03-15,POS,B,-2,97"];
  await expect(read(["2026-03-13,POS,RENT,,100", ...rows])).rejects.toThrow("line 2: it has no amount");
  await expect(read([...rows, "2026-03-16,,RENT,n/a,47"])).rejects.toThrow("line 4: it has no amount");
  expect((await read(["2026-03-13,,Zorp,,100", ...rows, "2026-03-31,,Quan,,97"])).amounts).toEqual([-100, -200]);
});

test("a split of shares moves no money, but a purchase must have an amount", async () => {
  const read = (row) => readTable(`Date,Type,Symbol,Shares,Price,Amount\n2026-03-14,Buy,DKF,2,5.00,-10.00\n${row}`);
  expect((await read("2026-03-15,Split,DKF,2,,")).amounts).toEqual([-1000]);
  await expect(read("2026-03-15,Buy,DKF,2,5.00,")).rejects.toThrow("line 3: it has no amount");
});

test("the refusal names the other unreadable lines too", async () => {
  const text = `${HEADER}\n2026-03-14,A,-1.00\n2026-03-15,B,x1\n2026-03-16,C,x2\n2026-03-17,D,x3`;
  await expect(readTable(text)).rejects.toThrow('line 3: "x1" is not an amount. Nor can lines 4, 5 be read.');
});

test("skipping is not offered where no row would be left", async () => {
  await expect(readTable(ofx(["x", "y"]), { skipUnreadable: true })).rejects.toMatchObject({ code: "bad_file" });
});
