import { describe, expect, test } from "vitest";
import { positionsOn } from "../../../../shared/analysis/wealth/positions.ts";
import { kindOf } from "../../../../shared/ledger/importing/kind.ts";
import { likelierKind } from "../../../../shared/ledger/statements/kinds/likelier-kind.ts";
import { editAccount } from "../../../../shared/ledger/store/edit-account.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { lifeOf, monthsOf, withMadeUpWords } from "../../../support/account-lives.ts";
import { BANK_LAYOUTS, CARD_LAYOUTS, dateOrderOf, LOAN_LAYOUTS } from "../../../support/bank-layouts.ts";
import { importingHousehold, ofxFile } from "../../../support/importing.ts";
import { readTable } from "../../../support/read-table.ts";

const SEEDS = [1, 2, 3];
const LAYOUTS_OF = {
  salaried: BANK_LAYOUTS,
  hourly: BANK_LAYOUTS,
  freelance: BANK_LAYOUTS,
  billsOnly: BANK_LAYOUTS,
  partnersOwn: BANK_LAYOUTS,
  toppedUp: BANK_LAYOUTS,
  saver: BANK_LAYOUTS,
  weeklySaver: BANK_LAYOUTS,
  noInterest: BANK_LAYOUTS,
  billedLate: CARD_LAYOUTS,
  paidInFull: CARD_LAYOUTS,
  paidInPart: CARD_LAYOUTS,
  deferred: CARD_LAYOUTS,
  mortgage: LOAN_LAYOUTS,
};

async function expectRead(life, pick, { except } = {}) {
  for (const [bank, write] of Object.entries(LAYOUTS_OF[life]).filter(([name]) => name !== except)) {
    for (const seed of SEEDS) {
      const { kind, rows: all } = lifeOf(life, seed);
      const rows = pick(all);
      const { statement, amounts } = await readTable(write(rows), { dateOrder: dateOrderOf(write) });
      expect(kindOf(statement, "export.csv"), bank).toBe(kind);
      expect(amounts.toSorted(), bank).toEqual(rows.map(({ amount }) => amount).toSorted());
    }
  }
}

describe.each(Object.keys(LAYOUTS_OF))("the kind and the signs of a %s account", (life) => {
  test("come from four months in any bank's layout", () => expectRead(life, (rows) => monthsOf(rows, 4, 7)));

  test("do not need the words", () => expectRead(life, (rows) => withMadeUpWords(monthsOf(rows, 4, 7))));

  // One deposit alone says nothing of its account.
  test.skipIf(life === "noInterest")("come from one month", () =>
    expectRead(life, (rows) => monthsOf(rows, 4), { except: "paidNegative" }),
  );
});

test("odd sums that raise a balance, and round ones that lower it, could be a shop's takings: the user is asked", async () => {
  const rows = withMadeUpWords(monthsOf(lifeOf("paidInPart", 1).rows, 4));
  await expect(readTable(CARD_LAYOUTS.withBalance(rows))).rejects.toThrow("--spending-sign");
});

test.each([
  ["wallet", "Date,Name,Gross,Fee,Net,Balance\n2026-03-14,Heron Books,-12.50,0.00,-12.50,30.00"],
  [
    "wallet",
    "Transaction ID,Date,Currency,Amount,Fee,Net Amount,Asset Type,Notes,Name of sender/receiver\nq1,2026-03-14,USD,-$12,$0,-$12,,lunch,Bo Marsh",
  ],
  ["investment", "Date,Description,Symbol,Quantity,Price,Amount\n2026-03-14,WORLD FUND,WRLD,4,25.00,-100.00"],
  ["loan", "Date,Description,Amount,Principal,Interest\n2026-03-14,Instalment,700.20,400.20,300.00"],
])("columns show that an account is a %s", async (type, text) => {
  const home = await importingHousehold();
  expect((await home.file(text, { currency: "USD" })).accounts).toMatchObject([{ type }]);
});

test.each(["Investec.csv", "Home Depot.csv", "Picard.csv", "paypal.csv"])(
  "the name %s does not outweigh a checking account's rows",
  async (name) => {
    const { statement } = await readTable(BANK_LAYOUTS.bare(lifeOf("salaried", 1).rows));
    expect(kindOf(statement, name)).toBe("checking");
  },
);

test("an account's kind rests on all its files, whichever came first", async () => {
  const rows = withMadeUpWords(lifeOf("paidInFull", 1).rows);
  const files = [monthsOf(rows, 3).slice(0, 3), monthsOf(rows, 4, 8)].map(CARD_LAYOUTS.bare);
  for (const order of [files, files.toReversed()]) {
    const home = await importingHousehold();
    for (const text of order) await home.file(text, { account: "Blue" });
    expect((await home.ledger()).accounts).toMatchObject([{ type: "credit", typeIsChosen: false }]);
    await undoImport(home.db, { id: order.indexOf(files[1]) + 1 });
    expect((await home.ledger()).accounts).toMatchObject([{ type: "checking" }]);
  }
});

test("a kind that the user or the format states is kept, whatever the rows look like", async () => {
  const home = await importingHousehold();
  const { rows } = lifeOf("paidInFull", 1);
  await home.file(CARD_LAYOUTS.bare(monthsOf(rows, 3, 5)), { account: "Blue", type: "checking" });
  await home.file(CARD_LAYOUTS.bare(monthsOf(rows, 6, 8)));
  await home.file(ofxFile({ number: "55501", type: "SAVINGS", lines: ["2026-03-02 -4.10 KIOSK"] }));
  expect((await home.ledger()).accounts).toMatchObject([
    { type: "checking", typeIsChosen: true },
    { type: "savings", typeIsChosen: true },
  ]);
});

describe("an account that is held as checking", () => {
  const held = { type: "checking", typeIsChosen: null };
  const stored = (life, sign = 1) =>
    withMadeUpWords(lifeOf(life, 2).rows).map(({ date, amount, text }) => ({
      date,
      amountMinor: amount * sign,
      description: text,
    }));

  test("is found to be a card, with its signs the right or the wrong way round", () => {
    expect(likelierKind(held, stored("paidInFull"))).toEqual({ type: "credit", reversed: false });
    expect(likelierKind(held, stored("paidInFull", -1))).toEqual({ type: "credit", reversed: true });
    expect(likelierKind(held, stored("saver"))).toEqual({ type: "savings", reversed: false });
  });

  test("is not doubted if it is one, or if the user said so", () => {
    for (const life of ["salaried", "hourly", "freelance", "billsOnly"]) {
      expect(likelierKind(held, stored(life)), life).toBeUndefined();
    }
    expect(likelierKind({ ...held, typeIsChosen: true }, stored("paidInFull"))).toBeUndefined();
  });
});

describe("a positive balance is a debt", () => {
  const balances = async (home) => (await home.ledger()).balances.map(({ amountMinor }) => amountMinor);

  test("on a loan, however its lender writes the repayments", async () => {
    const { rows } = lifeOf("mortgage", 1);
    for (const write of Object.values(LOAN_LAYOUTS)) {
      const home = await importingHousehold();
      const [{ balance }] = (await home.file(write(rows))).accounts;
      expect([balance.amountMinor, ...(await balances(home))]).toEqual([rows.at(-1).balance, rows.at(-1).balance]);
    }
  });

  test("on a card, unless its running balance shows that it is in credit", async () => {
    const home = await importingHousehold();
    const titled = "Closing balance,310.40\n\nDate,Description,Amount\n2026-03-14,HERON BOOKS,-12.50";
    await home.file(titled, { account: "Owing", type: "credit" });
    const overpaid =
      "Date,Description,Amount,Balance\n2026-03-15,OAK FUEL,-30.00,-30.00\n2026-03-16,PAYMENT,50.00,20.00";
    await home.file(overpaid, { account: "Overpaid", type: "credit" });
    expect(await balances(home)).toEqual([-31040, 2000]);
  });

  test("when it is typed", async () => {
    const home = await importingHousehold({ card: ["2026-03-02 -4.10 KIOSK"] });
    await editAccount(home.db, "card", { balance: { amount: "250", isOwed: false, on: "2026-03-04" } });
    expect(await balances(home)).toEqual([-25000]);
  });
});

test("an investment account is set aside and counts as an investment; a wallet counts as cash", async () => {
  const home = await importingHousehold({}, { env: { COACH_TODAY: "2026-03-15" } });
  const holding = (amount) => `Date,Description,Amount,Balance\n2026-03-14,TOP UP,50.00,${amount}`;
  await home.file(holding("900.00"), { account: "Broker", type: "investment" });
  await home.file(holding("70.00"), { account: "App", type: "wallet" });
  expect((await home.tool("safe_to_spend")).set_aside_accounts).toContain("Broker");
  expect((await home.tool("accounts")).accounts).toMatchObject([{ purpose: "savings" }, { purpose: "main" }]);
  expect(positionsOn(await home.view(), "2026-03-15")).toMatchObject([
    { category: "investments", value: 90000 },
    { category: "cash", value: 7000 },
  ]);
});

test.each([
  ["WRLD - World Fund: Bought 10 shares", true],
  ["Kauf 3.2041 Weltfonds", true],
  ["Purchase 25.00 EUR at 1.1712 HERON BOOKS", false],
  ["PURCHASE 0803 OAK FUEL", false],
])("a file whose debits read %s is a broker's: %s", async (text, isBroker) => {
  const lines = [3, 4, 5].flatMap((m) => [`2026-0${m}-10,Deposit,400.00`, `2026-0${m}-12,${text},-399.0${m}`]);
  const { statement } = await readTable(["Date,Description,Amount", ...lines].join("\n"));
  expect(kindOf(statement, "export.csv") === "investment").toBe(isBroker);
});

const FEW_PURCHASES = [
  "2026-03-03,QOVEX,-41.20",
  "2026-03-09,JAXU,-38.75",
  "2026-03-12,BEZIQ,-27.10",
  "2026-03-15,WIKOJ,100.00",
];

test.each([
  ["savings", "a round deposit on a large balance", ["Date,Description,Amount,Balance", "2026-03-06,JAXU,300,9300.12"]],
  ["checking", "the same on a small balance", ["Date,Description,Amount,Balance", "2026-03-06,JAXU,300.00,410.12"]],
  [
    "savings",
    "interest in the middle of the month",
    ["Date,Description,Amount", "2026-03-10,JAXU,500.00", "2026-03-23,Interest Paid,46.40"],
  ],
  ["credit", "a card's number on every row", FEW_PURCHASES.map((line) => `${line},5223********6408`)],
  ["checking", "the same rows with no number", FEW_PURCHASES],
  [
    "credit",
    "a card's number in the title",
    ["Gold,5310XXXXXXXX2284", "", "Date,Description,Amount", ...FEW_PURCHASES],
  ],
])("one thin month is taken for %s by %s", async (kind, _, lines) => {
  expect(kindOf((await readTable(lines.join("\n"))).statement, "export.csv")).toBe(kind);
});
