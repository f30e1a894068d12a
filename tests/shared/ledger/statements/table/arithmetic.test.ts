import { describe, expect, test } from "vitest";
import { readTable } from "../../../../support/read-table.ts";

const table = (...lines) => readTable(`${lines.join("\n")}\n`);

describe("a word for a total or a balance", () => {
  const around = (...middle) =>
    table(
      "Date,Description,Amount,Memo",
      "2026-03-13,BAKER,-4.10,",
      "2026-03-14,GROCER,-20.35,",
      ...middle,
      "2026-03-20,CAFE,-3.00,",
      "2026-03-21,VET,-61.15,",
    );

  test.for(["TOTAL WINE", "TOTAL", "SUMME CAFE", "GESAMTSCHULE NORD", "SUM YUM", "BALANCE FITNESS", "SALDO BAR"])(
    "does not hide the damaged purchase at %s",
    async (shop) => {
      for (const cells of [
        `2026-03-1x,${shop},-9.90`,
        `,${shop},-9.90`,
        `soon,${shop},-9.90`,
        `2026-03-15,${shop},9.x`,
      ])
        await expect(around(`${cells},`)).rejects.toThrow(/line 4/);
      expect((await around(`2026-03-15,${shop},-9.90,`)).amounts).toContain(-990);
    },
  );

  test("does not hide one in its memo, or on the last line", async () => {
    await expect(around("2026-03-1x,CARD BILL,-9.90,Statement balance")).rejects.toThrow(/line 4/);
    const last = table(
      "Date,Text,Amount",
      "2026-03-13,BAKER,-4.10",
      "2026-03-14,CAFE,-3.00",
      "2026-03-1x,TOTAL WINE,-9.90",
    );
    await expect(last).rejects.toThrow(/line 4/);
  });

  test.for([
    ["the rows above", [",Total week 11,-24.45,"]],
    ["the rows below", [",Total week 12,-64.15,"]],
    ["one row", [",Subtotal,-24.45,", "2026-03-16,TAXI,-12.00,", ",Subtotal,-12.00,", ",Total so far,-36.45,"]],
    ["nothing", [",Total fees,0.00,"]],
  ])("still marks a total of %s", async ([, middle]) => {
    const { lines } = await around(...middle);
    expect(lines.join()).not.toMatch(/total/i);
  });
});

describe("a row marked pending", () => {
  const HEADER = "Date,Description,Status,Amount,Balance";
  const FUNDED = [
    "2026-03-14,BOOKSHOP,Completed,-18.40,-18.40",
    "2026-03-14,Bank deposit,Pending,18.40,0.00",
    "2026-03-20,FLORIST,Completed,-31.15,-31.15",
    "2026-03-20,Bank deposit,Pending,31.15,0.00",
  ];

  test.for([
    ["oldest first", FUNDED],
    ["newest first", FUNDED.toReversed()],
    ["a single purchase", FUNDED.slice(2)],
  ])("is booked if the running balance includes it: %s", async ([, rows]) => {
    const file = await table(HEADER, ...rows);
    expect(file.rows.filter(({ pending }) => pending)).toEqual([]);
    expect(file).toMatchObject({ warnings: [], statement: { balance: { date: "2026-03-20", amountMinor: 0 } } });
  });

  const [PAY, RENT] = ["2026-03-13,SALARY,Posted,900.00,1000.00", "2026-03-14,RENT,Posted,-400.00,600.00"];
  test.for([
    ["the balance leaves it out", ["2026-03-15,DINER,Pending,-30.00,600.00"]],
    [
      "the next balance leaves it out",
      ["2026-03-15,DINER,Pending,-30.00,570.00", "2026-03-16,VET,Posted,-50.00,550.00"],
    ],
    ["it is the newest charge, held against the balance", ["2026-03-15,DINER,Pending,-30.00,570.00"]],
  ])("stays pending if %s", async ([, rows]) => {
    const file = await table(HEADER, PAY, RENT, ...rows);
    expect(file.lines).toContain("2026-03-15 -3000 DINER (pending)");
    expect(file.warnings).toEqual([]);
  });
});

describe("a loan's running balance", () => {
  const ROWS = [
    ["2026-03-15", "305.20", "250.20", "55.00", "9749.80"],
    ["2026-04-15", "305.20", "251.60", "53.60", "9498.20"],
    ["2026-05-15", "305.20", "253.00", "52.20", "9245.20"],
    ["2026-06-15", "305.20", "254.40", "50.80", "8990.80"],
  ];
  const withBoth = (rows) => table("Date,Amount,Principal,Interest,Balance", ...rows.map((cells) => cells.join()));

  test("falls by the principal, or by what the interest leaves", async () => {
    const withInterest = table("Date,Amount,Interest,Balance", ...ROWS.map((cells) => cells.toSpliced(2, 1).join()));
    for (const file of [await withBoth(ROWS), await withInterest]) {
      expect(file).toMatchObject({ warnings: [], amounts: [30520, 30520, 30520, 30520] });
      expect(file.statement.balance.amountMinor).toBe(-899080);
    }
  });

  test("still shows a missing row", async () => {
    expect((await withBoth(ROWS.toSpliced(2, 1))).warnings).toEqual([expect.stringContaining("at line 4: rows may")]);
  });
});

test("balances may have another decimal mark than the amounts", async () => {
  const file = await table("Date;Text;Amount;Balance", "2026-03-14;CAFE;-3,50;96.50", "2026-03-15;VET;-41,25;55.25");
  expect(file).toMatchObject({ warnings: [], amounts: [-350, -4125] });
  expect(file.statement).toMatchObject({ decimal: "comma", balance: { amountMinor: 5525 } });
});

describe("a broker's table", () => {
  const trades = async (...rows) =>
    (
      await table(
        "Action,Date,Ticker,Shares,Amount",
        ...rows.map((row, at) => row.replace(",", `,2026-03-${14 + at},`)),
      )
    ).amounts;

  test("takes unsigned amounts' signs from the action", async () => {
    const rows = ["Deposit,,,500.00", "Market buy,ABC,4,210.40", "Limit sell,ABC,1,55.10", "Dividend,ABC,3,1.20"];
    expect(await trades(...rows, "Withdrawal,,,100.00")).toEqual([50000, -21040, 5510, 120, -10000]);
    expect(await trades("Kauf,ABC,4,210.40", "Verkauf,ABC,-1,-55.10")).toEqual([-21040, 5510]);
  });

  test("keeps its own signs if purchases are money out, even on one that was cancelled", async () => {
    const rows = ["Buy,ABC,4,-210.40", "Buy cancel,ABC,-4,210.40", "Buy,XYZ,2,-80.00"];
    expect(await trades(...rows)).toEqual([-21040, 21040, -8000]);
  });

  test("is rounded to the cent, and its balances still confirm it", async () => {
    const file = await table(
      "Date,Action,Ticker,Shares,Amount,Balance",
      "2026-03-14,Deposit,,,100.0040,100.0040",
      "2026-03-15,Buy,ABC,0.1,-1.0050,98.9990",
      "2026-03-16,Sell,ABC,0.2,2.3449,101.3439",
    );
    expect(file).toMatchObject({ warnings: [], amounts: [10000, -101, 234] });
  });

  test("is the only kind that is rounded", async () => {
    await expect(table("Date,Text,Amount", "2026-03-14,CAFE,-3.50", "2026-03-15,VET,-1.0050")).rejects.toThrow(
      /line 3/,
    );
  });
});
