import { describe, expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

const HEADER = "Date,Description,Amount";
const amountsOf = async (lines, options) => (await readTable([HEADER, ...lines].join("\n"), options)).amounts;

describe("balances and totals with a date, in words that nobody knows", () => {
  const MARKED = [
    "2026-03-01,Zorp,40.20,D",
    "2026-03-04,GROCER,27.35,D",
    "2026-03-10,WAGES,10.00,C",
    "2026-03-17,POWER,46.80,D",
    "2026-03-31,Blix,74.15,D",
    "2026-03-31,Blix,10.00,C",
    "2026-03-31,Quan,104.35,D",
  ];

  test.for([
    ["oldest", MARKED],
    ["newest", MARKED.toReversed()],
  ])("are known by adding up, %s first", async ([, lines]) => {
    const file = await readTable([`${HEADER},D/C`, ...lines].join("\n"));
    expect(file.amounts).toEqual([-2735, 1000, -4680]);
    expect(file.statement.balance).toEqual({ date: "2026-03-31", amountMinor: -10435 });
    expect(file.skipped).toHaveLength(4);
    expect(file.warnings).toEqual([]);
  });

  test("a lone total is known by the cell that it lacks", async () => {
    const file = await readTable(
      `${HEADER},Reference\n2026-03-14,A,-4.10,R1\n2026-03-15,B,-7.35,R2\n2026-03-31,Blix,-11.45,`,
    );
    expect(file.amounts).toEqual([-410, -735]);
  });

  test("each bill's first line is known by repeating all that came before", async () => {
    const lines = ["2026-01-01,Zorp 12,-50.25", "2026-01-14,A,-4.10", "2026-01-25,PAYMENT,30.00"];
    expect(await amountsOf([...lines, "2026-02-01,Zorp 01,-24.35", "2026-02-14,B,-7.00"])).toEqual([-410, 3000, -700]);
  });
});

test.for(["Balance from your last bill", "Solde du relevé précédent", "Остаток"])(
  "a card's first row %j is what the last bill left",
  async (label) => {
    const lines = [`2026-02-28,${label},-240.00`, "2026-03-03,A,-31.20", "2026-03-25,PAYMENT,240.00"];
    expect(await amountsOf(lines)).toEqual([-3120, 24000]);
  },
);

test.for([
  ["a card paid in full", ["A,-4.10", "B,-7.35", "C,-9.51", "D,-1.17", "PAYMENT,22.13"]],
  ["round sums that meet", ["A,-100.00", "B,-200.00", "C,-300.00", "D,-600.00"]],
  ["two purchases that make a third", ["A,-4.10", "B,-7.35", "C,-11.45"]],
  ["a refunded first purchase", ["BALANCE YOGA,-80.00", "A,-4.10", "BALANCE YOGA,80.00"]],
  ["a subscription twice", ["BALANCE YOGA,-80.50", "BALANCE YOGA,-80.50", "A,-4.10"]],
  ["a balance transfer, paid off", ["BALANCE TRANSFER,-900.00", "A,-4.10", "PAYMENT,900.00"]],
])("%s is all transactions", async ([, rows]) => {
  expect(await amountsOf(rows.map((row, at) => `2026-03-${14 + at},${row}`))).toHaveLength(rows.length);
});

describe("rows with no balance", () => {
  const pendingOf = async (lines) =>
    (await readTable([`${HEADER},Balance`, ...lines].join("\n"))).rows
      .filter(({ pending }) => pending)
      .map(({ description }) => description);
  const BOOKED = ["2026-03-14,A,-1,99", "2026-03-15,B,-2,97"];

  test("are pending past the last balance, in either order", async () => {
    const lines = [...BOOKED, "2026-03-15,C,-3,", "2026-03-16,D,-4,"];
    expect(await pendingOf(lines)).toEqual(["C", "D"]);
    expect(await pendingOf(lines.toReversed())).toEqual(["C", "D"]);
  });

  test("are booked where the bank gives one balance a day", async () => {
    expect(
      await pendingOf(["2026-03-14,A,-1,97", "2026-03-14,B,-2,", "2026-03-15,C,-3,90", "2026-03-15,D,-4,"]),
    ).toEqual([]);
  });
});

test("a conversion is a row in each currency, and money in counts as it arrived", async () => {
  const file =
    await readTable(`Direction,Finished on,Source fee amount,Source name,Source amount (after fees),Source currency,Target name,Target amount (after fees),Target currency
IN,2026-03-13,,Client Inc,110.00,USD,Ada Lark,100.00,EUR
NEUTRAL,2026-03-14,0.40,Ada Lark,50.00,EUR,Ada Lark,43.00,GBP
OUT,2026-03-15,0.00,Ada Lark,11.60,EUR,Tea Room,10.00,GBP`);
  expect(file.statements.map(({ currency, rows }) => [currency, rows.map((row) => row.amountMinor)])).toEqual([
    ["EUR", [10000, -5040, -1160]],
    ["GBP", [4300]],
  ]);
});
