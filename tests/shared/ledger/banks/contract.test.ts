import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { latestBalance } from "../../../../shared/analysis/scope/balances.ts";
import { coverageOf } from "../../../../shared/analysis/scope/coverage.ts";
import { checkBanks } from "../../../../shared/ledger/banks/status.ts";
import { unlinkBank } from "../../../../shared/ledger/banks/unlink.ts";
import { listImports } from "../../../../shared/ledger/importing/history.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { split } from "../../../../shared/view/decisions/split.ts";
import { setNote } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { FAULTS } from "../../../support/banks/bank.ts";
import { homeWithBank, linesOf, SERVICES } from "../../../support/banks/linked-home.ts";

// What every connector must do. A new one is added to SERVICES, and has to pass all of it.

/** Two days at the bank: a charge posts with a tip, one row changes, one goes, and three arrive. */
function twoDaysPass(home) {
  const { bank } = home;
  home.wait(2);
  bank.post("LUNA", { date: "2026-12-26", cents: -4800, text: "LUNA BISTRO PORTLAND" });
  bank.change("HARBOUR", { cents: -7250 });
  bank.remove("PAPER BOOKS");
  bank.add("main", "2026-12-26 -4.50 BEAN CAFE", "2026-12-18 -4.50 BEAN CAFE", "?2026-12-27 -12.00 METRO TRANSIT");
}

/** All that reports rest on, by the accounts' names. */
async function ledgerOf(home) {
  const view = await home.view();
  const accounts = view.accounts.map((account) => [
    account.name,
    {
      type: account.type,
      balance: latestBalance(view, account),
      periods: coverageOf(view).get(account).periods,
      rows: view.transactions.filter((row) => row.account === account).length,
    },
  ]);
  return { rows: await home.rows(), accounts: Object.fromEntries(accounts) };
}

// The checking account as its CSV export has it: worded otherwise, and some rows a day earlier.
const FILE = [
  "2026-10-20 -9.00 POS DEBIT OLD SHOP",
  "2026-11-02 2500.00 DIRECT DEP ACME PAYROLL PPD",
  "2026-11-13 -61.37 ACH CITY WATER UTIL",
  "2026-12-01 -1200.00 ACH OAK PROPERTY RENT",
  "2026-12-14 -48.20 POS DEBIT CORNER GROCER 0042",
  "2026-12-17 -4.50 POS DEBIT BEAN CAFE 0042",
  "2026-12-17 -4.50 POS DEBIT BEAN CAFE 0042",
  "2026-12-20 -19.99 POS DEBIT PAPER BOOKS 0042",
];

describe.each(Object.keys(SERVICES))("%s", (provider) => {
  const synced = async (options) => {
    const home = await homeWithBank(provider, options);
    await home.link();
    return Object.assign(home, { first: await home.sync() });
  };

  test("a first sync brings every row, with its sign, the balances and the days covered; a second adds nothing", async () => {
    const home = await synced({ zone: "America/Los_Angeles" });
    expect(home.first).toMatchObject({ status: "synced", label: "Larkspur Mutual", added: 11, message: null });
    const ledger = await ledgerOf(home);
    expect(ledger.rows).toEqual(linesOf(home.bank));
    const periods = [{ from: "2026-11-02", to: "2026-12-25" }];
    // 1,000.00 + 2,500.00 - 1,413.56, and 8.00 - 32.10.
    expect(Object.values(ledger.accounts)).toEqual([
      { type: "checking", balance: { date: "2026-12-25", amountMinor: 208_644 }, periods, rows: 8 },
      { type: "credit", balance: { date: "2026-12-25", amountMinor: -2410 }, periods, rows: 3 },
    ]);
    expect(await home.sync()).toMatchObject({ status: "synced", added: 0, changed: 0, removed: 0 });
    expect(await ledgerOf(home)).toEqual(ledger);
    expect((await checkBanks(home.services)).map(String)).toEqual(["ok", "1 link, in order."]);
  });

  test("changed, posted and removed rows follow the bank, and keep the user's edits", async () => {
    const home = await synced();
    const [bistro, hardware, books] = await Promise.all(["LUNA", "HARBOUR", "PAPER"].map(home.row));
    await split(home.services, bistro.id, [{ category: "restaurants", amount: "10" }, { category: "work_meals" }]);
    await categorize(home.services, hardware.id, "furniture");
    await setNote(home.services, books.id, "for Ida");
    twoDaysPass(home);

    expect(await home.sync()).toMatchObject({ status: "synced", added: 3, changed: 2, removed: 1 });
    expect(await home.rows()).toEqual(linesOf(home.bank));
    expect(await home.row("HARBOUR")).toMatchObject({ id: hardware.id, category: "housing.furniture" });
    const parts = (await home.view()).entries.filter(({ transaction }) => transaction.id === bistro.id);
    expect(parts.map(({ amountMinor }) => amountMinor)).toEqual([-1200, -3600]);

    home.bank.add("main", "2026-12-21 -19.99 PAPER BOOKS");
    await home.sync();
    expect(await home.row("PAPER")).toMatchObject({ id: books.id, pending: false, note: "for Ida" });
  });

  test("a charge counts once while it is listed as pending and as booked, or as neither in between", async () => {
    const home = await synced();
    home.bank.add("card", "?2026-12-25 -15.00 CITY PARKING");
    await home.sync();
    const parking = await home.row("PARKING");
    home.wait(1);
    home.bank.post("LUNA", { date: "2026-12-26" }, { lingers: true });
    home.bank.remove("PARKING");
    await home.sync();
    expect((await home.rows()).filter((line) => /LUNA|PARKING/.test(line))).toEqual(["2026-12-26 -40.00 LUNA BISTRO"]);

    home.wait(1);
    home.bank.remove("LUNA");
    home.bank.add("card", "2026-12-27 -15.00 CITY PARKING");
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
    expect((await home.row("PARKING")).id).toBe(parking.id);
  });

  test("a row dated a month back arrives, and a hold of four weeks stays and then posts with its note", async () => {
    const home = await synced();
    await setNote(home.services, (await home.row("LUNA")).id, "deposit");
    home.wait(27);
    await home.sync();
    home.wait(1);
    home.bank.add("main", "2026-12-23 -66.00 SLOW GARAGE");
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
    home.bank.post("LUNA", { date: "2027-01-22" });
    expect(await home.sync()).toMatchObject({ added: 0, changed: 1, removed: 0 });
    expect(await home.row("LUNA")).toMatchObject({ pending: false, note: "deposit" });
  });

  test("after four months without a sync nothing is missing, and a quiet account has no gap", async () => {
    const home = await homeWithBank(provider);
    home.bank.open("save", { name: "Savings", type: "savings", number: "5555", opening: 900_000 });
    await home.link();
    await home.sync();
    home.wait(125);
    home.bank.post("LUNA", { date: "2026-12-27" });
    home.bank.add("main", "2027-01-05 -7.00 EARLY SHOP", "2027-04-20 -8.00 LATE SHOP");
    await home.sync();
    const { rows, accounts } = await ledgerOf(home);
    expect(rows).toEqual(linesOf(home.bank));
    expect(Object.values(accounts).map(({ periods }) => periods)).toEqual(
      Array(3).fill([{ from: "2026-11-02", to: "2027-04-29" }]),
    );
  });

  test("an account that one link shows twice is counted once, and asked about", async () => {
    const home = await homeWithBank(provider);
    const showAgain = (key) => {
      home.bank.open(key, { name: `Joint ${key}`, type: "checking", number: "FI2112345600000785" });
      for (const row of home.bank.rowsOf({ key: "main" }))
        home.bank.add(key, `${row.date} ${row.cents / 100} ${row.text}`);
    };
    const once = linesOf(home.bank);
    showAgain("hers");
    await home.link();
    await home.sync();
    showAgain("his");
    await home.renew();
    await home.sync();
    expect(await home.rows()).toEqual(once);
    expect((await home.status()).accounts.map(({ state }) => state)).toEqual(["synced", "synced", "ask", "ask"]);
  });

  test("when a new consent changes the accounts' ids, nothing is doubled and an ignored one stays ignored", async () => {
    const home = await synced();
    home.bank.remove("BEAN CAFE");
    await home.sync();
    await home.act("map_bank_account", { id: 2, to: "ignored" });
    const before = await home.rows();
    home.bank.add("card", "2026-12-25 -3.00 NOT WANTED");
    home.service.hasItem = false;
    for (const account of home.bank.accounts) account.id = `new-${account.key}`;
    await home.renew();
    expect(await home.sync()).toMatchObject({ added: 0, duplicates: 7 });
    expect(await home.rows()).toEqual(before);
    expect((await home.status()).accounts.map(({ state }) => state).sort()).toEqual(["ignored", "synced"]);
  });

  test("with a fault at any request of a sync, the ledger ends the same", { timeout: 120_000 }, async () => {
    /** Runs a first and a later sync, each spoiled in every way at its nth request before it is left to succeed. */
    const run = async (nth) => {
      const home = await homeWithBank(provider, { settings: "history_days = 100" });
      await home.link();
      const [ledgers, lengths] = [[], []];
      for (const prepare of [() => {}, twoDaysPass]) {
        prepare(home);
        for (const fault of nth ? Object.keys(FAULTS) : []) {
          const before = home.service.requests.length;
          home.service.failAt(nth, fault);
          const { status } = await home.sync();
          expect(status).toBe(home.service.requests.length - before >= nth ? "failed" : "synced");
          home.service.heal();
        }
        const before = home.service.requests.length;
        expect(await home.sync()).toMatchObject({ status: "synced" });
        lengths.push(home.service.requests.length - before);
        ledgers.push(await ledgerOf(home));
      }
      expect(ledgers[1].rows).toEqual(linesOf(home.bank));
      return { ledgers, requests: Math.max(...lengths) };
    };
    const clean = await run(null);
    expect(clean.requests).toBeGreaterThan(2);
    for (let nth = 1; nth <= clean.requests; nth++) expect((await run(nth)).ledgers).toEqual(clean.ledgers);
  });

  test("a commit that fails moves no cursor, and two syncs at once store each row once", async () => {
    const home = await synced();
    const before = await ledgerOf(home);
    twoDaysPass(home);
    const { db } = home.services;
    await db.run(
      sql`create trigger full_disk before insert on transactions begin select raise(abort, 'disk full'); end`,
    );
    expect(await home.sync()).toMatchObject({ status: "failed", message: expect.stringContaining("disk full") });
    expect(await ledgerOf(home)).toEqual(before);
    await db.run(sql`drop trigger full_disk`);
    await Promise.all([home.sync(), home.sync()]);
    expect(await home.rows()).toEqual(linesOf(home.bank));
    expect(await home.status()).toMatchObject({ state: "ok", failuresInARow: 0, message: null });
  });

  test("an account filled from files and then linked gets no duplicates, nor the other way round", async () => {
    const amounts = async (home, name) =>
      (await home.view()).transactions
        .filter(({ account }) => account.name === name)
        .map(({ amountMinor }) => amountMinor)
        .sort();
    const expected = [-900, 250_000, -6137, -120_000, -4820, -450, -450, -1999, -7500].sort();

    const fileFirst = await synced({ accounts: { Everyday: FILE } });
    expect(fileFirst.first.accounts[0]).toMatchObject({ account: "Everyday", created: false, added: 1, duplicates: 7 });
    expect(await amounts(fileFirst, "Everyday")).toEqual(expected);

    const linkFirst = await synced();
    const { account } = linkFirst.first.accounts[0];
    expect(await linkFirst.add(account, FILE)).toMatchObject({ added: 1, duplicates: 7 });
    expect(await linkFirst.sync()).toMatchObject({ added: 0, changed: 0, removed: 0 });
    expect(await amounts(linkFirst, account)).toEqual(expected);

    // A file that is a day ahead of the link.
    linkFirst.wait(3);
    await linkFirst.add(account, [
      ...FILE.slice(4),
      "2026-12-21 -75.00 POS DEBIT HARBOUR HARDWARE",
      "2026-12-26 -4.50 POS DEBIT BEAN CAFE 0042",
    ]);
    linkFirst.bank.add("main", "2026-12-27 -4.50 BEAN CAFE");
    expect(await linkFirst.sync()).toMatchObject({ added: 0, duplicates: 1 });
  });

  test("an account that nothing identifies waits for the user, and then gets its whole history", async () => {
    const home = await synced({ accounts: { Everyday: ["2026-03-04 -80.00 GROCER"] } });
    const [checking, card] = (await home.status()).accounts;
    expect(checking).toMatchObject({ state: "ask", suggested: "Everyday", ending: "0785" });
    expect((await checkBanks(home.services)).map(String)).toEqual([
      "note",
      expect.stringContaining(`coach bank map ${checking.id}`),
    ]);
    await home.sync();
    await home.act("map_bank_account", { id: checking.id, to: { account: "Everyday" } });
    await expect(home.act("map_bank_account", { id: card.id, to: { account: "Everyday" } })).rejects.toThrow(
      "takes the rows",
    );
    await home.sync();
    expect(await home.rows()).toEqual(["2026-03-04 -80.00 GROCER", ...linesOf(home.bank)]);
    expect((await home.view()).accounts).toHaveLength(2);
  });

  test("an ended consent stops the syncs and shows in the calendar, and a new one goes on where they stopped", async () => {
    const home = await synced();
    home.bank.revoked = true;
    twoDaysPass(home);
    expect(await home.sync()).toMatchObject({ status: "needs_consent" });
    const asked = home.service.requests.length;
    expect(await home.sync()).toMatchObject({ status: "needs_consent" });
    expect(home.service.requests).toHaveLength(asked);
    expect((await home.tool("calendar", { kinds: ["consent_expiry"] })).events).toMatchObject([
      { date: "2026-12-27", title: "Bank consent ends: Larkspur Mutual", overdue: true },
    ]);
    expect((await checkBanks(home.services)).map(String)).toEqual([
      "problem",
      expect.stringContaining("coach bank reconsent 1"),
    ]);

    await home.renew();
    expect(await home.sync()).toMatchObject({ status: "synced", added: 3 });
    expect(await home.rows()).toEqual(linesOf(home.bank));
    expect((await home.status()).accounts).toHaveLength(2);
  });

  test("daily syncs are one import an account; unlinking revokes and keeps the rows, and linking again doubles none", async () => {
    const home = await synced();
    const { db } = home.services;
    await home.add("savings", ["2026-03-04 5.00 INTEREST"]);
    twoDaysPass(home);
    await home.sync();
    expect((await listImports(db)).map(({ file }) => file)).toEqual([
      ...Array(2).fill("Link to Larkspur Mutual"),
      "test.csv",
    ]);
    expect(await undoImport(db)).toMatchObject({ file: "test.csv" });
    await expect(undoImport(db, { id: 1 })).rejects.toThrow("kept up by a bank link");

    const { todo } = await unlinkBank(home.services, "larkspur mutual");
    if (home.service.isLive) expect([todo, home.service.isLive()]).toEqual([null, false]);
    else expect(String(todo)).toContain("Delete this app's token");
    expect(await home.services.sidecar.readSecret("bank_link_1")).toBeNull();
    expect(await home.rows()).toEqual(linesOf(home.bank));

    await home.link();
    expect(await home.sync()).toMatchObject({ status: "synced", added: 0, duplicates: 13 });
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("the credential is in the keychain only, even when the service repeats it in an error", async () => {
    const home = await synced();
    const secrets = home.service.secrets();
    const echo = `not valid: ${secrets.join(" ")}`;
    const logged = vi.spyOn(console, "error");
    home.service.intercept = () =>
      provider === "simplefin"
        ? [200, { errors: [echo], accounts: [] }]
        : [400, { error_code: "X", error_message: echo, message: echo }];
    const outcome = await home.sync();
    expect(outcome).toMatchObject({ status: "failed", message: expect.stringContaining("not valid: [secret]") });

    const { db } = home.services;
    const tables = await db.all(sql`select name from sqlite_master where type = 'table'`);
    const stored = await Promise.all(tables.map(({ name }) => db.all(sql.raw(`select * from "${name}"`))));
    const seen = JSON.stringify([outcome, stored, logged.mock.calls]);
    for (const secret of secrets) {
      expect(seen).not.toContain(secret);
      expect(readFileSync(join(home.root, "secrets.json"), "utf8")).toContain(secret);
    }
  });

  test("a model reads neither the bank's name nor its accounts' labels", async () => {
    const home = await homeWithBank(provider, {
      accounts: { Everyday: FILE },
      settings: '[privacy]\nmodel_detail = "standard"',
    });
    home.bank.add("main", "2026-12-23 -3.00 LARKSPUR MUTUAL SERVICE FEE");
    await home.link();
    await home.sync();
    await setNote(home.services, (await home.row("SERVICE FEE")).id, "ask Larkspur Mutual about Kestrel Card");
    home.bank.revoked = true;
    await home.sync();
    const calls = [
      ["calendar"],
      ["coverage"],
      ["memory_context"],
      ["net_worth"],
      ["forecast"],
      ["transactions_search", {}],
    ];
    const results = await Promise.all(calls.map((call) => home.modelTool(...call)));
    expect(results[0].events).toContainEqual(expect.objectContaining({ kind: "consent_expiry" }));
    expect(JSON.stringify(results)).not.toMatch(/larkspur|heron|kestrel|quennell|\b(0785|9921)\b/i);
  });
});
