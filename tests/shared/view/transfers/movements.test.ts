import { describe, expect, test } from "vitest";
import { doubtsOf } from "../../../../shared/analysis/doubts/doubts.ts";
import { household, statement } from "../../../support/household.ts";
import { categoriesIn, correct, flowsIn } from "../../../support/ledger.ts";

const monthly = (day, amounts, text) =>
  amounts.split(" ").map((amount, place) => `2026-0${place + 1}-${day} ${amount} ${text}`);
const wallet = (lines) => statement(lines, { account: { type: "wallet" } });
const linksIn = async (home) => (await home.view()).transfers.links.map(({ evidence }) => evidence);

describe("with words that mean nothing", () => {
  test("a pair that recurs is a transfer, and so is a large sum that goes back", async () => {
    const home = await household({
      checking: [...monthly("02", "-600 -600 -600", "QOVEX ZUBA"), "2026-03-21 250.00 WIKOJ"],
      joint: [...monthly("03", "600 600 600", "JAXU VOQE"), "2026-03-20 -250.00 BEZIQ"],
    });
    expect(await linksIn(home)).toEqual(["recurring", "recurring", "recurring", "usual_accounts"]);
  });

  test("a card's bills are transfers, and a refund that meets a purchase by chance is not", async () => {
    const home = await household({
      checking: [...monthly("20", "-310.45 -122.10 -98.77", "QOVEX"), "2026-02-11 -129.99 WIKOJ"],
      card: [
        "2026-01-28 -129.99 BEZIQ KUFA",
        "2026-02-11 129.99 BEZIQ KUFA",
        ...monthly("19", "310.45 122.10 98.77", "JAXU"),
      ],
    });
    expect(await flowsIn(home)).toMatchObject({ spending: 12999, uncategorized_in: 0, transfers: 0 });
  });

  test("a transfer after the other account's last statement is still one", async () => {
    const home = await household({
      checking: monthly("02", "-200 -200 -200 -200", "QOVEX"),
      savings: monthly("03", "200 200 200", "JAXU"),
    });
    expect(await flowsIn(home)).toMatchObject({ spending: 0, saved: 80000 });
  });

  test("a deferred-debit card is spent once, and another card's bill is spending", async () => {
    const card = ["01-03 -40.10", "01-19 -22.35", "01-27 -81.00", "02-14 -9.99", "02-26 -50.00"];
    const home = await household({
      checking: [...monthly("28", "-62.45 -90.99", "QOVEX"), "2026-02-10 -300.00 AMEX EPAYMENT"],
      card: card.map((row) => `2026-${row} JAXU`),
    });
    expect((await flowsIn(home)).spending).toBe(4010 + 2235 + 8100 + 999 + 5000 + 30000);
  });

  test("one debit that some of a card's days add up to is no settlement", async () => {
    const card = ["01-03 -40.00", "01-19 -20.00", "01-27 -81.00"].map((row) => `2026-${row} JAXU`);
    expect((await flowsIn(await household({ checking: ["2026-01-25 -60.00 QOVEX"], card }))).spending).toBe(20100);
  });

  test("pay is known by its rhythm, and one large credit is not pay", async () => {
    const home = await household({
      checking: [...monthly("25", "2210.43 2210.43 2388.90", "QOVEX"), "2026-02-09 4000.00 JAXU INC PPD ID: 88213"],
    });
    expect(await flowsIn(home)).toMatchObject({ income: 221043 * 2 + 238890, uncategorized_in: 400000 });
  });

  test("a withdrawal that comes back is neither spent nor earned", async () => {
    const home = await household({
      checking: ["2026-01-30 -200.00 QOVEX ZUBA 114", "2026-02-02 200.00 JAXU QOVEX ZUBA 114"],
    });
    expect(await categoriesIn(home)).toEqual(["transfer.reversed", "transfer.reversed"]);
  });
});

test("a deferred-debit card's bills are known though one has a tax added", async () => {
  const card = ["01", "02", "03"].flatMap((month) => [
    `2026-${month}-03 -4${month}.10 JAXU`,
    `2026-${month}-27 -22.35 JAXU`,
  ]);
  const checking = ["2026-02-15 -423.45 QOVEX", "2026-03-15 -426.45 QOVEX", "2026-04-15 -425.45 QOVEX"];
  expect((await flowsIn(await household({ checking, card }))).spending).toBe(42345 + 42445 + 42545);
});

test("one transfer between partners is known by its day and its note", async () => {
  const home = await household({
    checking: ["2026-03-18 -340.00 VIR INST MME ODILE VERNAZ VACANCES"],
    second: ["2026-03-18 340.00 VIR INST M PAUL KERVADEC VACANCES"],
  });
  expect(await linksIn(home)).toEqual(["same_words"]);
});

test("pay is pay at a bank that words every transfer as a move between own accounts", async () => {
  const home = await household({ checking: monthly("27", "3148.92 3148.92", "UMBUCHUNG QOVEX") });
  expect((await flowsIn(home)).income).toBe(629784);
});

test("a regular deposit is pay, though its words say only that it is a deposit", async () => {
  const home = await household({ checking: monthly("27", "1709.08 1686.55", "ELECTRONIC DEPOSIT QOVEX") });
  expect(await categoriesIn(home)).toEqual(["income.salary", "income.salary"]);
});

test("a small week's pay from a restaurant is pay like the others", async () => {
  const weeks = ["06 612.40", "13 486.53", "20 540.10", "27 701.22"].map(
    (week) => `2026-03-${week} MESQUITE GRILL LLC`,
  );
  expect((await flowsIn(await household({ checking: weeks }))).income).toBe(61240 + 48653 + 54010 + 70122);
});

test.each(["WITHDRAWAL", "PRELIEVO"])("a %s from savings that reaches checking is no cash", async (word) => {
  const home = await household({ savings: [`2026-03-19 -1200.00 ${word}`], checking: ["2026-03-21 1200.00 QOVEX"] });
  expect(await flowsIn(home)).toMatchObject({ spending: 0, saved: -120000 });
});

test("cash that comes back within days was not spent, whatever the bank calls it", async () => {
  const home = await household({
    checking: ["2026-03-08 -140.00 ATM WITHDRAWAL 5600", "2026-03-13 140.00 ATM DISPUTE CREDIT"],
  });
  expect((await flowsIn(home)).spending).toBe(0);
});

test("a shop's refund on a card is no payment, though it is worded as a transfer", async () => {
  const home = await household({ card: ["2026-03-02 -159.95 QOVEX ZUBA", "2026-03-29 159.95 GUTSCHRIFT QOVEX ZUBA"] });
  expect((await flowsIn(home)).spending).toBe(0);
});

test("a card's credit that names an earlier purchase of its amount is that purchase's refund", async () => {
  const home = await household({
    card: ["2026-03-02 -359.90 CARTE FNAC NANTES", "2026-03-20 359.90 ZUBA 4 FNAC NANTES"],
  });
  expect(await flowsIn(home)).toMatchObject({ spending: 0, transfers: 0 });
});

test("a monthly subscription and a friend's monthly share of it are not linked", async () => {
  const home = await household({
    checking: monthly("02", "-15.99 -15.99 -15.99", "NETFLIX.COM"),
    second: monthly("03", "15.99 15.99 15.99", "ZELLE FROM PETER FINCH"),
  });
  expect((await flowsIn(home)).spending).toBe(4797);
});

test("a card's bills are spending for the months before its statements begin", async () => {
  const home = await household({
    checking: monthly("20", "-100 -200 -300 -400", "OAKEMBER CREDIT CARD PAYMENT"),
    card: ["2026-03-02 -400.00 GROCER", "2026-03-21 300.00 PAYMENT THANK YOU", "2026-04-21 400.00 PAYMENT THANK YOU"],
  });
  expect((await flowsIn(home)).spending).toBe(70000);
});

test("of two cards whose bills are worded alike, the one that is not imported is spending", async () => {
  const home = await household({
    checking: [
      ...monthly("20", "-100 -200 -300", "OAKEMBER CREDIT CARD PAYMENT"),
      ...monthly("12", "-41 -52 -63", "OAKEMBER CREDIT CARD PAYMENT"),
    ],
    card: ["2026-01-02 -600.00 GROCER", ...monthly("21", "100 200 300", "PAYMENT THANK YOU")],
  });
  expect((await flowsIn(home)).spending).toBe(75600);
});

test("a bill that the user filed as a card's is a transfer once that card is imported", async () => {
  const home = await household({ checking: ["2026-03-24 -248.62 OAKMBR"] });
  await correct(home, "OAKMBR", "debt.credit_card");
  await home.add("card", ["2026-03-01 -248.62 GROCER", "2026-03-25 248.62 PAYMENT THANK YOU"]);
  expect((await flowsIn(home)).spending).toBe(24862);
});

describe("a payment app", () => {
  test("that draws on the bank spends once, at the real merchant", async () => {
    const home = await household({
      checking: ["2026-03-05 -64.95 PAYPAL EUROPE ZALANDO"],
      app: wallet(["2026-03-03 -64.95 Zalando", "2026-03-03 64.95 Bank deposit"]),
    });
    expect(await categoriesIn(home)).toEqual(["shopping.clothing", "transfer.internal", "transfer.internal"]);
  });

  test("whose file shows only the purchase spends once, and its cash-out is no income", async () => {
    const home = await household({
      checking: ["2026-03-05 -60.00 VENMO PAYMENT WEB ID: 3264", "2026-03-12 380.00 VENMO CASHOUT PPD ID: 5264"],
      app: wallet(["2026-03-03 -60.00 Mary Oakes", "2026-03-11 -380.00 Standard Transfer"]),
    });
    expect(await flowsIn(home)).toMatchObject({ spending: 6000, income: 0, uncategorized_in: 0 });
  });

  test("that is held as checking still spends once, and its withdrawal is no cash", async () => {
    const home = await household({
      checking: ["2026-03-05 -60.00 VENMO PAYMENT WEB ID: 3264", "2026-03-12 150.00 VENMO CASHOUT PPD ID: 5264"],
      VenmoStatement: ["2026-03-03 -60.00 Mary Oakes", "2026-03-11 -150.00 Withdrawal"],
    });
    expect((await flowsIn(home)).spending).toBe(6000);
  });

  test("does not swallow a shop's debit of the same amount", async () => {
    const home = await household({
      checking: ["2026-03-05 -60.00 KROGER"],
      app: wallet(["2026-03-03 -60.00 Mary Oakes"]),
    });
    expect((await flowsIn(home)).spending).toBe(12000);
  });
});

test.each([
  ["460.00", 1],
  ["400.00", 0],
])("500 dollars and %s euros at 0.93 make %i transfers", async (euros, count) => {
  const home = await household({
    checking: ["2026-03-02 -500.00 INTERNAL TRANSFER"],
    abroad: statement([`2026-03-04 ${euros} GUTSCHRIFT UEBERWEISUNG`], { currency: "EUR" }),
  });
  await home.coach("rates", "set", "USD", "EUR", "0.93", "--on", "2026-03-01");
  expect(await linksIn(home)).toHaveLength(count);
});

test("a security is saved, not spent, and its dividend is income", async () => {
  const home = await household({
    checking: [
      "2026-03-02 -742.35 QOVEX US0378331005",
      "2026-03-20 3.12 DIVIDEND US0378331005",
      "2026-03-21 -9.00 REF US0378331006",
    ],
  });
  expect(await flowsIn(home)).toMatchObject({ saved: 74235, income: 312, spending: 900 });
});

describe("money sent to a person", () => {
  const rent = monthly("01", "-1200 -1200 -1200", "ZELLE TO MARY OAKES");
  const sitter = monthly("15", "-400 -400 -400", "ZELLE TO PETER FINCH");
  const spentIn = async (checking) =>
    (await (await household({ checking })).tool("spending_by_category", { month: "2026-02" })).categories;

  test("is spending, and the largest monthly sum is the rent", async () => {
    expect(await spentIn([...rent, ...sitter])).toMatchObject([
      { category: "housing.rent", total: 1200 },
      { category: "transfer.to_people", total: 400 },
    ]);
  });

  test("is the rent even under a name that we do not know for a person's", async () => {
    expect(await spentIn(monthly("01", "-980 -980 -980", "DAUERAUFTRAG QOVEX ZUBA"))).toMatchObject([
      { category: "housing.rent" },
    ]);
  });

  test("is not rent beside a mortgage", async () => {
    expect(await spentIn([...rent, ...monthly("03", "-900 -900 -900", "ROCKET MORTGAGE")])).toMatchObject([
      { category: "transfer.to_people", total: 1200 },
      { category: "housing.mortgage" },
    ]);
  });

  test("is no spending when that person holds the account", async () => {
    const home = await household({ checking: statement(rent, { account: { holder: "Mary Oakes" } }) });
    expect((await flowsIn(home)).spending).toBe(0);
  });
});

test("the forecast's everyday spending has no reversal and no security, and a wallet's purchase once", async () => {
  const days = Array.from({ length: 12 }, (_, week) =>
    new Date(Date.UTC(2026, 0, 5 + 6 * week + ((week * week * 3) % 7))).toISOString().slice(0, 10),
  );
  const amounts = days.map((_, week) => 31 + ((week * 37) % 83));
  const spentBy = async (checking, others) => {
    const accounts = {
      checking: statement(checking, { balance: { date: "2026-03-23", amountMinor: 500_000 } }),
      ...others,
    };
    const home = await household(accounts, { env: { COACH_TODAY: "2026-03-23" } });
    return (await home.tool("forecast", { days: 28 })).changes.everyday_spending;
  };
  const bought = (text) => days.map((day, week) => `${day} -${amounts[week]}.00 ${text}`);
  const others = [
    "2026-02-03 -900.00 ATM WITHDRAWAL",
    "2026-02-05 900.00 ATM WITHDRAWAL REVERSAL",
    "2026-03-04 -742.35 BUY US0378331005",
  ];
  const plain = await spentBy(bought("KROGER"));
  expect(Math.abs(plain)).toBeGreaterThan(4 * 31);
  expect(await spentBy([...bought("PAYPAL INST XFER"), ...others].sort(), { app: wallet(bought("KROGER")) })).toBe(
    plain,
  );
});

test("pay that passes through savings takes no savings back, and a larger withdrawal does", async () => {
  const home = await household({
    savings: [
      ...monthly("14", "2318.77 2318.77 2318.77", "QOVEX"),
      ...monthly("15", "-2000 -2100 -1900", "JAXU"),
      "2026-03-24 -5000 JAXU",
    ],
    checking: [...monthly("15", "2000 2100 1900", "WIKOJ"), "2026-03-24 5000 WIKOJ"],
  });
  expect(await flowsIn(home)).toMatchObject({ income: 3 * 231877, saved: -500000 });
});

describe("at a broker whose file has no column for quantities", () => {
  const buying = (text) =>
    household({
      checking: monthly("10", "-400 -400 -400", "QOVEX"),
      broker: statement([...monthly("10", "400 400 400", "JAXU"), ...monthly("12", "-399.08 -398.71 -399.55", text)], {
        account: { type: "investment" },
      }),
    });

  test("a trade that the text tells of is no spending", async () => {
    expect(await flowsIn(await buying("WRLD: Bought 10.2 shares"))).toMatchObject({ spending: 0, saved: 120000 });
  });

  test("regular debits that nothing explains are asked about", async () => {
    expect(doubtsOf(await (await buying("BEZIQ")).view())).toMatchObject([{ kind: "money_out" }]);
  });
});
