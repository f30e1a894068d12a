import { describe, expect, test } from "vitest";
import { tryDrop } from "../../../../shared/actions/imports/drop.ts";
import { questionOf } from "../../../../shared/actions/imports/questions.ts";
import { imports } from "../../../../shared/home/database/ledger-tables.ts";
import { editAccount } from "../../../../shared/ledger/store/edit-account.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { csvFile, importingHousehold } from "../../../support/importing.ts";

const newHome = (memory = {}) => importingHousehold(memory, { env: { COACH_TODAY: "2026-09-05" } });
const accountsOf = async (home) => (await home.ledger()).accounts.map(({ name, type }) => `${name}: ${type}`);

const SHOPS = ["BAKER", "GROCER", "FUEL STOP", "CINEMA", "CHEMIST"];
/** A purchase every other day, each with an amount of its own. */
const purchases = (month, shops = SHOPS) =>
  Array.from({ length: 14 }, (_, at) => {
    const day = String(1 + at * 2).padStart(2, "0");
    return `2026-0${month}-${day} -${11 + at * 3 + month}.${month}${(at % 9) + 1} ${shops[at % shops.length]}`;
  });

describe("after an upgrade, an import that kept only its file's name and rows", () => {
  async function upgraded(fileName) {
    const home = await newHome();
    await home.file(csvFile(purchases(3)), { fileName, account: "Everyday" });
    await home.db.update(imports).set({ details: { account: {}, currencyAssumed: true } });
    return home;
  }

  test.for([
    ["the number in its name", "Harbor7702_20260401.csv", "Harbor7702_20260501.csv", ["TAXI", "VET", "FLORIST"]],
    ["its name and its shops", "activity.csv", "activity (1).csv", SHOPS],
  ])("leads the next export to its account by %s", async ([, first, fileName, shops]) => {
    const home = await upgraded(first);
    expect(await home.file(csvFile(purchases(4, shops)), { fileName })).toMatchObject({ account: "Everyday" });
  });

  test("does not take another number's export", async () => {
    const home = await upgraded("Harbor7702_20260401.csv");
    const report = await home.file(csvFile(purchases(4)), { fileName: "Harbor3318_20260501.csv" });
    expect(report.account).toBe("Harbor 3318");
  });
});

test("the likeliest account is the default answer, and a new one is a choice", async () => {
  const home = await newHome();
  await home.file(csvFile(purchases(3)), { fileName: "export.csv", account: "Everyday" });
  const unsure = home.file(csvFile(purchases(4, ["TAXI", "VET", "FLORIST"])), { fileName: "export.csv" });
  const question = questionOf(await unsure.catch((error) => error));
  expect(question.suggestion).toBe("Everyday");
  expect(question.options.map(({ label }) => String(label))).toEqual(["Everyday", "A new account: Card"]);
});

describe("savings that are exported month by month", () => {
  const month = (number) => csvFile([`2026-0${number}-12 250.00 From 4410`, `2026-0${number}-20 1${number}.37 Yield`]);
  const fileName = "export.csv";

  test.for([[[3, 4, 5, 6]], [[6, 5, 4, 3]], [[4, 6, 3, 5]]])("are savings, and called so: %s", async ([months]) => {
    const home = await newHome();
    for (const number of months) await home.file(month(number), { fileName, choices: { spendingSign: "negative" } });
    expect(await accountsOf(home)).toEqual(["Savings: savings"]);
  });

  const take = (home, number, options = {}) =>
    home.file(month(number), { fileName, choices: { spendingSign: "negative" }, ...options });

  test("keep a name that the user gave, and go back to checking with an undo", async () => {
    const home = await newHome();
    await take(home, 3, { account: "Checking" });
    await take(home, 4);
    expect(await accountsOf(home)).toEqual(["Checking: savings"]);
    await undoImport(home.db);
    expect(await accountsOf(home)).toEqual(["Checking: checking"]);
  });

  test("keep a name that the user gave later", async () => {
    const home = await newHome();
    await take(home, 3);
    await editAccount(home.db, "Checking", { name: "Rainy day" });
    await take(home, 4);
    expect(await accountsOf(home)).toEqual(["Rainy day: savings"]);
  });

  test("are one account in the preview of a drop", async () => {
    const { services } = await newHome();
    const files = [3, 4, 5].map((number) => ({
      file: { name: fileName, base64: btoa(month(number)) },
      answers: { spending_sign: "negative" },
      changes: {},
    }));
    const { accounts } = await tryDrop(services, { files });
    expect(accounts).toMatchObject([{ name: "Savings", type: "savings", is_new: true, added: 6, problem: null }]);
  });
});

describe("one month of a loan whose repayment is negative", () => {
  const loan = (month, balance) => `Date,Description,Amount,Balance\n2026-0${month}-15,PAYMENT,-388.20,${balance}\n`;

  test("is asked about once, since a bank account's month can look the same", async () => {
    const home = await newHome();
    const refusal = await home.file(loan(3, "17611.80")).catch((error) => error);
    expect(refusal.message).toContain("--type loan");
    await home.file(loan(3, "17611.80"), questionOf(refusal).options[0].answer);
    await home.file(loan(4, "17223.60"));
    expect(await home.lines()).toEqual(["2026-03-15 388.20 PAYMENT", "2026-04-15 388.20 PAYMENT"]);
    const { accounts, balances } = await home.ledger();
    expect(accounts).toMatchObject([{ type: "loan" }]);
    expect(balances.at(-1).amountMinor).toBe(-1722360);
  });

  test.for([
    ["its name", loan(3, "17611.80"), "car-loan.csv"],
    ["a column", "Date,Amount,Principal,Balance\n2026-03-15,-388.20,-301.10,17611.80\n", "export.csv"],
    ["its name, with interest", `${loan(3, "17611.80")}2026-03-31,INTEREST,61.40,17673.20\n`, "mortgage.csv"],
  ])("needs no question if %s tells", async ([, text, fileName]) => {
    const home = await newHome();
    expect((await home.file(text, { fileName })).accounts).toMatchObject([{ type: "loan", spendingSign: "positive" }]);
    expect((await home.rowsOf())[0].amountMinor).toBe(38820);
  });

  test("is not suspected of a bank account's short next export", async () => {
    const home = await newHome();
    const rows = [
      "2026-03-01,SALARY,2150.40,18100.00",
      "2026-03-04,GROCER,-60.00,18040.00",
      "2026-03-09,VET,-40.00,18000.00",
    ];
    await home.file(`Date,Description,Amount,Balance\n${rows.join("\n")}\n`);
    expect((await home.file(loan(3, "17611.80"))).accounts).toMatchObject([{ created: false, sumMinor: -38820 }]);
  });
});

describe.for([
  ["one instalment", (nth) => [`2026-03-10 -120.50 SOFA WORLD ${nth}/6`]],
  ["one with no count", (nth) => [`2026-03-10 -120.5${nth} SOFA WORLD PLAN`]],
  ["several", (nth) => ["08", "17", "24"].map((day) => `2026-03-${day} -1${day}.50 SHOP ${day} PARC ${nth} DE 6`)],
])("a card's bills that repeat %s under the purchase's date", ([, instalments]) => {
  const bill = (month) => [...instalments(month - 2), ...purchases(month)].sort();

  test.for([[[3, 4, 5]], [[5, 4, 3]], [[5, 3, 4]]])("are one account: %s", async ([months]) => {
    const home = await newHome();
    for (const month of months) await home.file(csvFile(bill(month)), { fileName: "bill.csv" });
    expect(await home.names()).toHaveLength(1);
    expect(await home.lines()).toEqual(months.flatMap(bill).sort());
  });
});
