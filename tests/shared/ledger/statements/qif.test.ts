import { expect, test } from "vitest";
import { readBack, readOne } from "../../../support/write-statements/read-back.ts";

const qif = (...parts) => parts.join("|").replaceAll("|", "\n");

test("a split transaction counts once, with or without its total", async () => {
  const splits = "SFood|$-7.00|SHome|$-3.00|^";
  const { amounts } = await readOne(qif("!Type:Bank", "D3/14/26|T-10.00", splits, "D3/15/26", splits));
  expect(amounts).toEqual([-1000, -1000]);
});

test("a row keeps its number, category and transfer mark", async () => {
  const { rows } = await readOne(
    qif("!Type:Bank", "D3/14' 4|T-1.00|N101|PFern|LFood:Fruit/Trip|^", "D3/15' 4|T-2.00|L[Savings]|^"),
  );
  expect(rows).toMatchObject([
    {
      line: 2,
      date: "2004-03-14",
      description: "Fern",
      counterparty: "Fern",
      reference: "101",
      bankCategory: "Food:Fruit",
    },
    { line: 8, description: "Savings", bankType: "XFER" },
  ]);
});

test("a whole Quicken export gives its accounts, passes over its lists and reports its investments", async () => {
  const { statements, skipped } = await readBack(
    qif(
      "!Type:Cat|NFood|D2 meals|E|^",
      "!Option:AutoSwitch|!Account|NVisa|TCCard|$-5.00|/3/31/2026|^|NDaily|TBank|^|!Clear:AutoSwitch",
      "!Account|NDaily|^|!Type:Bank |D3/4/2026|T-1.00|^",
      "!Account|NVisa|^|!Type:CCard|D3/5/2026|T-5.00|^",
      "!Account|NShares|^|!Type:Invst|D3/6/2026|NBuy|T50.00|^",
      "!Type:Memorized|KP|T-9.00|PFern|^",
    ),
  );
  expect(statements).toMatchObject([
    { account: { name: "Daily" }, rows: [{ date: "2026-03-04", amountMinor: -100 }] },
    { account: { name: "Visa", type: "credit" }, balance: { date: "2026-03-31", amountMinor: -500 } },
  ]);
  expect(skipped).toEqual([{ line: 35, reason: "an investment transaction" }]);
});

test("the opening balance is a balance, not income", async () => {
  const read = await readOne(qif("!Type:Bank", "D3/1/26|T100.00|POpening Balance|L[Daily]|^", "D3/14/26|T-30.00|^"));
  expect(read).toMatchObject({
    account: { name: "Daily" },
    amounts: [-3000],
    balance: { date: "2026-03-14", amountMinor: 7000 },
    skipped: [{ line: 2 }],
  });
});

test("a missing header or caret loses no row", async () => {
  const { amounts } = await readOne(qif("D14.03.2026|T-1.234,50", "D15.03.2026|T2,00|^"));
  expect(amounts).toEqual([-123450, 200]);
});

test("a card that shows purchases as positive comes out right", async () => {
  const { amounts } = await readOne(
    qif("!Type:CCard", "D3/14/26|T8.00|PFern|^", "D3/15/26|T-8.00|PPAYMENT THANK YOU|^"),
  );
  expect(amounts).toEqual([-800, 800]);
});

test("dates that fit either order need the flag", async () => {
  const text = qif("!Type:Bank", "D03/04/2026|T-1.00|^");
  await expect(readBack(text)).rejects.toThrow("--date-order");
  expect((await readOne(text, { dateOrder: "dmy" })).rows[0]?.date).toBe("2026-04-03");
});

test.each([
  ["!Type:Bank|D3/14/26|Tten|^", 'line 3: "ten" is not an amount in EUR'],
  ["!Type:Bank|D3/14/26|PFern|^", "line 2: an amount in EUR is missing"],
  ["!Type:Bank|Dsoon|T1.00|^", 'line 2: "soon" is not a date'],
  ["!Type:Invst|D3/14/26|T1.00|^", "no bank, card or cash transactions"],
])("%s is refused with its cause", async (text, cause) => {
  await expect(readBack(qif(text))).rejects.toThrow(cause);
});
