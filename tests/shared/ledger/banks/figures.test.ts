import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { accounts, imports } from "../../../../shared/home/database/ledger-tables.ts";
import { finishVisit } from "../../../../shared/ledger/banks/consent.ts";
import { listLinks } from "../../../../shared/ledger/banks/links.ts";
import { unlinkBank } from "../../../../shared/ledger/banks/unlink.ts";
import { editAccount } from "../../../../shared/ledger/store/edit-account.ts";
import { setNote } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { homeWithBank, linesOf, SERVICES, smallBank, visit } from "../../../support/banks/linked-home.ts";

/** A home after its first sync. `prepare` changes the bank or the service before the link is made. */
async function synced(provider, prepare = () => {}, options = {}) {
  const home = await homeWithBank(provider, options);
  prepare(home);
  await home.link();
  await home.sync();
  return home;
}

const accountsOf = async (home) => (await home.tool("accounts")).accounts;
const MINUTE = 1 / 1440;

describe.each(Object.keys(SERVICES))("%s", (provider) => {
  const RELINKS = {
    "a new consent": (home) => {
      home.service.hasItem = false;
      for (const account of home.bank.accounts) account.id = `new-${account.key}`;
      return home.renew();
    },
    "a new link": async (home) => {
      await unlinkBank(home.services, 1);
      await home.link();
    },
  };

  test.each(Object.keys(RELINKS))("a hold that was released before %s is gone", async (way) => {
    const home = await synced(provider);
    home.bank.remove("LUNA");
    await RELINKS[way](home);
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test.each(Object.keys(RELINKS))("after %s, the rows from before still follow the bank", async (way) => {
    const home = await synced(provider);
    await RELINKS[way](home);
    await home.sync();
    home.bank.remove("LUNA");
    home.bank.remove("PAPER");
    home.bank.change("HARBOUR", { cents: -7900 });
    home.bank.change("GROCER", { cents: -4000 });
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test.each(Object.keys(RELINKS))("what the bank corrected before %s counts once, with its note", async (way) => {
    const home = await synced(provider);
    await setNote(home.services, (await home.row("HARBOUR")).id, "ladder");
    home.bank.change("HARBOUR", { cents: -7900 });
    home.bank.remove("PAPER");
    await RELINKS[way](home);
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
    expect((await home.row("HARBOUR")).note).toBe("ladder");
  });

  test("a card that takes the place of another leaves the old one's rows", async () => {
    const home = await synced(provider);
    const before = await home.rows();
    await unlinkBank(home.services, 1);
    home.bank.rows = home.bank.rows.filter((row) => row.account !== "card" || row.pending);
    home.bank.add("card", "2026-12-01 -3.00 NEW CARD SHOP");
    await home.link();
    await home.sync();
    const [, { id }] = (await home.status()).accounts;
    await home.act("map_bank_account", { id, to: { account: (await accountsOf(home))[1].account } });
    await home.sync();
    expect(await home.rows()).toEqual([...before, "2026-12-01 -3.00 NEW CARD SHOP"].sort());
  });

  test("a correction, a late row and a removal from months ago arrive within a week", async () => {
    const home = await synced(provider, ({ bank }) =>
      bank.add("main", "2026-06-01 -5.00 FIRST SHOP", "2026-07-03 -6.00 VOID SHOP", "2026-07-09 -7.00 WRONG SHOP"),
    );
    home.bank.remove("VOID");
    home.bank.change("WRONG", { cents: -750 });
    home.bank.add("main", "2026-08-15 -8.00 LATE SHOP");
    home.wait(7);
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("the available balance and the last sync are given for each account", async () => {
    const home = await synced(provider, ({ bank }) => Object.assign(bank.accounts[0], { available: 200_144 }));
    home.wait(2);
    await home.act("map_bank_account", { id: 2, to: "ignored" });
    await home.sync();
    expect(await accountsOf(home)).toMatchObject([
      { balance: 2086.44, available: 2001.44, last_sync: "2026-12-27" },
      { owed: 24.1, last_sync: "2026-12-25" },
    ]);
    expect((await home.modelTool("accounts")).accounts[0]).toMatchObject({ available: 2001.44 });
    expect((await home.status()).accounts[0]).toMatchObject({
      available: 2001.44,
      lastSyncAt: "2026-12-27T15:00:00.000Z",
    });
  });
});

test.each(["simplefin", "enable-banking"])(
  "reading back through %s hides no row that is no longer served",
  async (provider) => {
    const home = await synced(provider, ({ bank }) =>
      bank.add("main", "2026-03-01 -5.00 OLD SHOP", "2026-07-03 -6.00 MID SHOP"),
    );
    const all = linesOf(home.bank);
    home.service.historyDays = 40;
    home.service.omitsRows = (start, end) =>
      start <= Date.parse("2026-07-03") / 1000 && Date.parse("2026-07-03") / 1000 < end;
    home.wait(7);
    expect(await home.sync()).toMatchObject({ status: "synced", removed: 0 });
    expect(await home.rows()).toEqual(all);
  },
);

test("a quiet account that was linked at another bank is not suggested for a new one", async () => {
  const home = await synced("simplefin", ({ bank }) => {
    bank.accounts = [{ ...bank.accounts[0], number: "" }];
    bank.rows = [];
    bank.add("main", "2026-12-02 -5.00 MONTHLY FEE");
  });
  await unlinkBank(home.services, 1);
  Object.assign(home.bank, { name: "Thistle Bank", rows: smallBank().rows });
  await home.link();
  await home.sync();
  expect((await home.status()).accounts).toMatchObject([{ state: "ask", suggested: null }]);
});

describe("Plaid", () => {
  const finish = async (home) => finishVisit(home.services, (await listLinks(home.services))[0]);

  test("a visit that failed ends with Plaid's reason", async () => {
    const home = await homeWithBank("plaid");
    await visit((await home.begin()).url, "fail");
    await expect(finish(home)).rejects.toThrow("this institution is not responding");
    expect(await home.status()).toMatchObject({
      visitOpen: false,
      message: expect.stringContaining("INSTITUTION_DOWN"),
    });
  });

  test("a new attempt takes the place of one that failed or ran out, but not of one that is open", async () => {
    const home = await homeWithBank("plaid");
    await visit((await home.begin()).url, "fail");
    await finish(home).catch(() => {});
    await home.begin();
    home.wait(1);
    const { id } = await home.begin();
    const linked = await home.link();
    expect((await listLinks(home.services)).map((link) => link.id)).toEqual([id, linked]);
  });

  test("the page works for as long as the visit is open", async () => {
    const home = await homeWithBank("plaid");
    const { url } = await home.begin();
    home.wait(350 * MINUTE);
    await visit(url);
    expect(await finish(home)).toBe(true);
  });

  test("a consent that was not collected in time ends the visit, and says so", async () => {
    const home = await homeWithBank("plaid");
    await visit((await home.begin()).url);
    home.wait(31 * MINUTE);
    await expect(finish(home)).rejects.toThrow("30 minutes");
    expect(await home.status()).toMatchObject({ visitOpen: false });
  });

  test("a new consent brings in a new account", async () => {
    const home = await synced("plaid", ({ service }) => Object.assign(service, { picksAccounts: true }));
    home.bank.open("save", { name: "Savings", type: "savings", number: "5555" });
    home.bank.add("save", "2026-12-20 10.00 INTEREST");
    await home.renew();
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("Liabilities is not billed without a card", async () => {
    const home = await synced("plaid", ({ bank }) => bank.accounts.pop());
    expect([...home.service.billed]).toEqual(["transactions"]);
  });

  test("a card's terms are given, and a payoff plan uses them unless the user gives others", async () => {
    const statement = {
      aprs: [
        { apr_type: "cash_apr", apr_percentage: 29.99, balance_subject_to_apr: 0 },
        { apr_type: "purchase_apr", apr_percentage: 24, balance_subject_to_apr: 1000 },
      ],
      minimum_payment_amount: 510,
      next_payment_due_date: "2027-01-09",
    };
    const home = await synced("plaid", ({ bank }) =>
      Object.assign(bank.accounts[1], { opening: -97_590, limit: 500_000, available: 396_000, statement }),
    );
    // They outlast a sync in which Plaid has none to give.
    home.bank.accounts[1].statement = undefined;
    await home.sync();
    const [, card] = await accountsOf(home);
    expect(card).toMatchObject({
      owed: 1000,
      available: 3960,
      limit: 5000,
      apr_pct: 24,
      minimum_payment: 510,
      due_date: "2027-01-09",
    });
    // At 2% a month: 20.00 on 1,000.00, 10.20 on 510.00, and 0.20 on 10.20.
    expect((await home.tool("debt_payoff")).minimums_only).toMatchObject({ months: 3, interest: 30.4 });
    const termsWith = async (args) => (await home.tool("debt_payoff", args)).debts[0];
    expect(await termsWith({ card_rate_pct: 10 })).toMatchObject({ rate_pct: 10, payment: 510 });
    const cards = [{ account: card.account, rate_pct: undefined, minimum_payment: 90 }];
    expect(await termsWith({ cards })).toMatchObject({ rate_pct: 24, payment: 90 });
  });
});

describe("SimpleFIN", () => {
  const SHOPS = ["GROCER", "CAFE", "BOOKS", "FUEL", "CINEMA", "BAKERY", "TAXI", "FLORIST"];

  /** An overdrawn bank account and a card, under names that say nothing of their kinds. */
  function namelessBank() {
    const bank = smallBank();
    Object.assign(bank.accounts[0], { name: "Everyday", opening: -150_000 });
    Object.assign(bank.accounts[1], { name: "Sapphire" });
    bank.add("card", ...SHOPS.map((shop, nth) => `2026-12-0${nth + 1} -${11 + nth * 3}.37 ${shop}`));
    return bank;
  }
  const typesOf = async (home) => (await accountsOf(home)).map(({ type }) => type);

  test("an account's kind is weighed by its rows, and not by the sign of its balance", async () => {
    const home = await synced("simplefin", undefined, { bank: namelessBank() });
    expect(await accountsOf(home)).toMatchObject([{ type: "checking", balance: -413.56 }, { type: "credit" }]);
  });

  test("an account that was taken for a card is mended, unless the user said that it is one", async () => {
    const home = await synced("simplefin", undefined, { bank: namelessBank() });
    await home.services.db.update(accounts).set({ type: "credit", typeIsChosen: null });
    await home.sync();
    expect(await typesOf(home)).toEqual(["checking", "credit"]);
    await editAccount(home.services.db, (await accountsOf(home))[0].account, { type: "credit" });
    await home.sync();
    expect(await typesOf(home)).toEqual(["credit", "credit"]);
  });

  test("a first sync reads past a quiet stretch", async () => {
    const home = await synced("simplefin", ({ bank }) => bank.add("main", "2026-02-01 -5.00 OLD SHOP"));
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("an answer without a list of rows releases no hold, until none could have lasted", async () => {
    const home = await synced("simplefin");
    home.service.omitsRows = () => true;
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
    home.wait(36);
    expect(await home.sync()).toMatchObject({ removed: 1 });
  });

  test("reading back leaves requests for the day's other syncs, and goes on the next day", async () => {
    const home = await synced("simplefin");
    const placeAgain = async () => {
      await home.act("map_bank_account", { id: 1, to: { account: (await accountsOf(home))[0].account } });
      return (await home.sync()).status;
    };
    expect(await placeAgain()).toBe("synced");
    home.bank.add("main", "2026-02-01 -5.00 OLD SHOP");
    expect([await placeAgain(), await placeAgain()]).toEqual(["synced", "synced"]);
    home.wait(1);
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });
});

describe("Enable Banking", () => {
  test.each([undefined, 100_000])(
    "an available balance is not cash if it may hold an overdraft (limit: %s)",
    async (limit) => {
      const home = await synced("enable-banking", ({ bank }) =>
        Object.assign(bank.accounts[0], { limit, balances: [["ITAV", 308_644]] }),
      );
      const { accounts: lines, totals } = await home.tool("accounts");
      expect([lines[0], totals[0]]).toMatchObject([{ balance: null, available: 3086.44 }, { cash: 0 }]);
    },
  );

  test.each([false, true])(
    "such a balance that an earlier version stored is dropped, and a booked one is kept (linked again: %s)",
    async (again) => {
      const home = await synced("enable-banking");
      home.bank.accounts[0].balances = [["ITAV", 308_644]];
      await home.sync();
      expect((await accountsOf(home))[0].balance).toBe(2086.44);
      const { db } = home.services;
      const [{ details }] = await db.select().from(imports);
      await db
        .update(imports)
        .set({ details: { ...details, standing: undefined } })
        .where(eq(imports.id, 1));
      if (again) await unlinkBank(home.services, 1).then(home.link);
      await home.sync();
      expect((await accountsOf(home))[0].balance).toBeNull();
    },
  );

  test("the history that came with the consent is kept while its account waits to be placed", async () => {
    const home = await synced("enable-banking", ({ bank }) => bank.add("main", "2026-05-01 -5.00 OLD SHOP"), {
      accounts: { Everyday: ["2025-03-04 -80.00 GROCER"] },
    });
    home.service.historyDays = 90;
    home.wait(3);
    await home.act("map_bank_account", { id: 1, to: { account: "Everyday" } });
    for (const days of [0, 7]) {
      home.wait(days);
      await home.sync();
      expect(await home.rows()).toEqual(["2025-03-04 -80.00 GROCER", ...linesOf(home.bank)]);
    }
    expect((await home.view()).ledger.importedPeriods).toContainEqual({
      accountId: 1,
      from: "2026-05-01",
      to: "2027-01-04",
    });
  });

  test("each currency of a wallet has its balance, down to nothing", async () => {
    const holding = (cad) => [
      ["ITBD", cad, "CAD"],
      ["ITBD", 7995, "USD"],
      ["ITBD", 0, "GBP"],
    ];
    const home = await synced("enable-banking", ({ bank }) =>
      Object.assign(bank.accounts[0], { saysCurrency: "XXX", balances: holding(5000) }),
    );
    const cash = async () => (await home.tool("accounts")).totals.map((total) => `${total.cash} ${total.currency}`);
    expect(await cash()).toEqual(["79.95 USD", "50 CAD"]);
    home.bank.accounts[0].balances = holding(0);
    await home.sync();
    expect(await cash()).toEqual(["79.95 USD", "0 CAD"]);
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });
});
