import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchHome } from "../../../support/home.ts";
import { household } from "../../../support/household.ts";
import { categoriesIn, correct, flowsIn } from "../../../support/ledger.ts";
import { hasSamples, SAMPLES } from "../../../support/samples.ts";

const card = ["2026-03-01 -80.00 GROCER", "2026-03-25 80.00 PAYMENT THANK YOU", "2026-03-31 -20.00 GROCER"];

test("paying the card is not spending twice", async () => {
  const home = await household({ card, checking: ["2026-03-24 -80.00 OAKEMBER CREDIT CARD PAYMENT"] });
  expect(await flowsIn(home)).toMatchObject({ spending: 10000, income: 0, transfers: 0 });
});

test("a payment that the bank words in its own way is known by the card's side", async () => {
  const home = await household({
    card: ["2026-03-25 248.62 PAYMENT THANK YOU"],
    checking: ["2026-03-24 -248.62 OAKMBR"],
  });
  expect(await categoriesIn(home)).toEqual(["transfer.internal", "transfer.internal"]);
});

test("a payment that the card words like a shop is known by the bank's side", async () => {
  const home = await household({ card: ["2026-03-25 248.62 AUTO PMT"], checking: ["2026-03-24 -248.62 CITI AUTOPAY"] });
  expect(await categoriesIn(home)).toEqual(["transfer.internal", "transfer.internal"]);
});

test("a refund of the amount that was paid stays a refund", async () => {
  const home = await household({
    card: ["2026-03-01 -48.62 GROCER", "2026-03-24 48.62 REFUND GROCER", "2026-03-26 48.62 PAYMENT THANK YOU"],
    checking: ["2026-03-24 -48.62 OAKEMBER CREDIT CARD PAYMENT"],
  });
  expect(await flowsIn(home)).toMatchObject({ spending: 0, transfers: 0 });
});

test("a payment after the card's last statement is still a transfer", async () => {
  const home = await household({ card, checking: ["2026-04-24 -20.00 OAKEMBER CREDIT CARD PAYMENT"] });
  expect((await flowsIn(home)).spending).toBe(10000);
});

test("a payment is a transfer when the card's export lists purchases only", async () => {
  const home = await household({ card: [card[0], card[2]], checking: ["2026-03-15 -64.00 CREDIT CARD PAYMENT"] });
  expect((await flowsIn(home)).spending).toBe(10000);
});

test("with no card loaded, the payment stands for the purchases", async () => {
  const home = await household({ checking: ["2026-03-24 -80.00 OAKEMBER CREDIT CARD PAYMENT"] });
  expect(await categoriesIn(home)).toEqual(["debt.credit_card"]);
  expect((await flowsIn(home)).spending).toBe(8000);
});

test("payments to a second card that is not loaded stay spending", async () => {
  const home = await household({
    card,
    checking: [
      "2026-03-10 -300.00 AMEX EPAYMENT",
      "2026-03-24 -80.00 OAKEMBER CREDIT CARD PAYMENT",
      "2026-04-10 -400.00 AMEX EPAYMENT",
      "2026-04-24 -20.00 OAKEMBER CREDIT CARD PAYMENT",
    ],
  });
  expect((await flowsIn(home)).spending).toBe(80000);
});

test.each(["PAYMENT THANK YOU", "PAYMENT", "ONLINE TRANSFER", "ZELLE FROM MARY OAKES", "INTEREST CREDIT", "PAYROLL"])(
  "%s arriving on a card is never income",
  async (text) => {
    const flows = await flowsIn(await household({ card: [`2026-03-25 80.00 ${text}`] }));
    expect(flows).toMatchObject({ income: 0, uncategorized_in: 0 });
  },
);

test("an instalment is spending once, interest included, when the loan account is loaded", async () => {
  const home = await household({
    checking: ["2026-03-05 -900.00 LARKSPUR LOAN PAYMENT", "2026-04-05 -900.00 TRANSFER TO LOAN"],
    loan: ["2026-03-04 -310.00 INTEREST CHARGED", "2026-03-06 900.00 PAYMENT RECEIVED", "2026-04-06 900.00 ZXQ"],
  });
  expect(await flowsIn(home)).toMatchObject({ spending: 180000, income: 0, uncategorized_in: 0 });
  expect((await home.view()).transfers.links).toHaveLength(2);
});

test("a linked instalment learns its kind of loan from a correction", async () => {
  const home = await household({
    checking: ["2026-03-05 -900.00 LARKSPUR LOAN PAYMENT", "2026-04-05 -900.00 LARKSPUR LOAN PAYMENT"],
    loan: ["2026-03-06 900.00 PAYMENT RECEIVED", "2026-04-06 900.00 PAYMENT RECEIVED"],
  });
  await correct(home, "LARKSPUR", "housing.mortgage");
  expect(await categoriesIn(home)).toEqual([
    "housing.mortgage",
    "transfer.internal",
    "housing.mortgage",
    "transfer.internal",
  ]);
});

describe.skipIf(!hasSamples)("faults reported against other apps", () => {
  test.each(["card-payment-not-spending", "false-transfer-match"])("%s", async (name) => {
    const folder = join(SAMPLES, "import-cases");
    const cases = JSON.parse(readFileSync(join(folder, "cases.json"), "utf8"));
    const { imports, expect: expected } = cases.find((each) => each.name === name);
    const home = scratchHome();
    for (const { file, account, currency, accountType = "checking" } of imports) {
      await home.coach(
        "import",
        join(folder, file),
        "--account",
        account,
        "--currency",
        currency,
        "--type",
        accountType,
      );
    }
    const result = await home.json("tool", "spending_by_category", "--args", JSON.stringify({ month: expected.month }));
    expect(result).toMatchObject({
      total: expected.spendingMinor / 100,
      not_counted: { income: expected.incomeMinor / 100 },
    });
  });
});
