import { describe, expect, test } from "vitest";
import { latestBalance } from "../../../../shared/analysis/scope/balances.ts";
import { coverageOf } from "../../../../shared/analysis/scope/coverage.ts";
import { answerIn, finishVisit, linkBank, returnFromBank } from "../../../../shared/ledger/banks/consent.ts";
import { storeKeys } from "../../../../shared/ledger/banks/keys.ts";
import { listLinks } from "../../../../shared/ledger/banks/links.ts";
import { syncBanks } from "../../../../shared/ledger/banks/sync.ts";
import { unlinkBank } from "../../../../shared/ledger/banks/unlink.ts";
import { mergeAccounts } from "../../../../shared/ledger/store/merge-accounts.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { shieldOf } from "../../../../shared/tools/shield.ts";
import { makeBank } from "../../../support/banks/bank.ts";
import { keyPair } from "../../../support/banks/enable-banking.ts";
import { homeWithBank, linesOf, visit } from "../../../support/banks/linked-home.ts";
import { simplefinService } from "../../../support/banks/simplefin.ts";

async function linked(provider, options) {
  const home = await homeWithBank(provider, options);
  await home.link();
  return home;
}

async function periodsOf(home) {
  const view = await home.view();
  return coverageOf(view).get(view.accounts[0]).periods;
}

async function balancesOf(home) {
  const view = await home.view();
  return view.accounts.map((account) => `${latestBalance(view, account)?.amountMinor} ${account.currency}`);
}

test.each([
  ["plaid", "banks.plaid_base_url", "plaid_secret"],
  ["enable-banking", "banks.enable_banking_base_url", "enable_banking_key"],
])("the key of %s does not follow a changed address", async (provider, setting, key) => {
  const [home, other] = [await linked(provider), await homeWithBank(provider)];
  await home.coach("config", "set", setting, other.service.origin);
  expect((await home.sync()).message).toContain(`coach secret set ${key}`);
  expect(other.service.requests).toEqual([]);
});

describe("SimpleFIN", () => {
  test("a used or mangled token is refused, and leaves no link behind", async () => {
    const home = await homeWithBank("simplefin");
    const request = home.service.request();
    await home.begin(request);
    await expect(home.begin(request)).rejects.toThrow("someone else can read your accounts");
    await expect(home.begin({ token: "not a token" })).rejects.toThrow("That is not a SimpleFIN setup token");
    expect(await listLinks(home.services)).toHaveLength(1);
  });

  test("a locked keychain does not cost the token", async () => {
    const home = await homeWithBank("simplefin");
    const sidecar = { ...home.services.sidecar, writeSecret: () => Promise.reject(new Error("locked")) };
    const request = home.service.request();
    await expect(linkBank({ ...home.services, sidecar }, "simplefin", request, { origin: "" })).rejects.toThrow(
      "locked",
    );
    await home.begin(request);
    expect(await syncBanks(home.services, { attended: false })).toMatchObject([{ status: "synced" }]);
  });

  test("version 1 is read too, and a year takes ten requests", async () => {
    const home = await linked("simplefin");
    home.service.version = 1;
    for (let month = 1; month <= 10; month++)
      home.bank.add("main", `2026-${String(month).padStart(2, "0")}-07 -9.00 RENT`);
    expect(await home.sync()).toMatchObject({ label: "Larkspur Mutual", added: 21 });
    expect(home.service.requests.filter(({ method }) => method === "GET")).toHaveLength(10);
  });

  test("in version 1, two banks may give their accounts one id; a merchant's code is taken", async () => {
    const home = await linked("simplefin");
    home.service.version = 1;
    Object.assign(home.bank.accounts[1], { id: "main", org: "Thistle Bank" });
    home.bank.add("card", "2026-12-20 -30.00 QUORVELL");
    home.bank.change("QUORVELL", { mcc: "5411" });
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
    expect((await home.row("QUORVELL")).category).toBe("food.groceries");
  });

  test("points, a dormant account and a failing one do not make every sync read the history", async () => {
    const home = await linked("simplefin");
    home.bank.open("miles", { name: "Miles", number: "0000", currency: "https://bank.example/miles" });
    home.bank.open("old", { name: "Savings", number: "5555", heardOn: "2026-02-01" });
    home.bank.open("bad", { name: "Loan", number: "6666" });
    home.service.errors = [{ code: "act.failed", msg: "Try later.", account_id: "bad" }];
    await home.sync();
    home.wait(1);
    const before = home.service.requests.length;
    await home.sync();
    expect(home.service.requests.length - before).toBe(1);
  });

  test("the 25th request of a day is not made, and is no failure", async () => {
    const home = await linked("simplefin");
    let outcome;
    do outcome = await home.sync();
    while (outcome.status === "synced");
    expect(outcome).toMatchObject({ status: "limited", message: expect.stringContaining("Try again in 24 hours") });
    expect(home.service.requests.filter(({ method }) => method === "GET")).toHaveLength(24);
    expect(await home.status()).toMatchObject({ state: "ok" });
    home.wait(1);
    expect(await home.sync()).toMatchObject({ status: "synced" });
  });

  test("an error inside a 200 is shown; that account loses nothing and is read again later", async () => {
    const home = await linked("simplefin");
    await home.sync();
    home.service.errors = [{ code: "act.missingdata", msg: "Rows are missing.", account_id: "main" }];
    home.bank.add("main", "2026-12-26 -1.00 LATE");
    home.bank.add("card", "2027-02-20 -2.00 ON TIME");
    home.wait(60);
    expect(await home.sync()).toMatchObject({
      status: "failed",
      added: 1,
      removed: 0,
      message: expect.stringContaining("Rows are missing."),
    });
    expect((await periodsOf(home))[0].to).toBe("2026-12-25");
    home.service.errors = [];
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("a bank that suddenly lists nothing takes no booked row with it, and points are left out", async () => {
    const home = await linked("simplefin");
    home.bank.open("miles", { name: "Miles", number: "0000", currency: "https://bank.example/miles" });
    expect((await home.sync()).message).toContain("not in a currency");
    home.bank.rows = [];
    await home.sync();
    expect(await home.rows()).toHaveLength(10);
  });

  test("one bank failing does not stop the next", async ({ onTestFinished }) => {
    const home = await linked("simplefin");
    const other = makeBank(home.bank.clock, "Thistle Bank");
    other.open("save", { name: "Savings", number: "5555" });
    other.add("save", "2026-12-20 10.00 INTEREST");
    const service = await simplefinService(other);
    onTestFinished(service.close);
    await home.begin(service.request());
    home.service.intercept = () => [402];
    for (const _ of [1, 2]) await syncBanks(home.services, { attended: false });
    expect(await listLinks(home.services)).toMatchObject([
      { failuresInARow: 2, problem: expect.stringContaining("payment") },
      { failuresInARow: 0 },
    ]);
    expect(await home.rows()).toEqual(linesOf(other));
  });
});

describe("Plaid", () => {
  test("an early sync stores nothing, and a change between pages starts them again", async () => {
    const home = await linked("plaid");
    expect(home.service.requests[0].body).toMatchObject({
      transactions: { days_requested: 730 },
      additional_consented_products: ["liabilities"],
    });
    home.service.notReady = true;
    expect(await home.sync()).toMatchObject({
      status: "synced",
      accounts: [],
      message: expect.stringContaining("still reading"),
    });
    Object.assign(home.service, { notReady: false, mutations: 2 });
    expect(await home.sync()).toMatchObject({ status: "synced", added: 11 });
    expect(home.service.requests.filter(({ path, body }) => path.endsWith("sync") && !body.cursor)).toHaveLength(4);
  });

  test("history that arrives later widens the days covered, and brings Plaid's category", async () => {
    const home = await linked("plaid");
    await home.sync();
    home.bank.add("main", "2025-03-01 -30.00 QUORVELL");
    home.bank.change("QUORVELL", { category: "FOOD_AND_DRINK_GROCERIES" });
    await home.sync();
    expect(await periodsOf(home)).toEqual([{ from: "2025-03-01", to: "2026-12-25" }]);
    expect((await home.row("QUORVELL")).category).toBe("food.groceries");
  });

  test("a card's statement is billed as issued, less what has been paid since", async () => {
    const home = await linked("plaid");
    Object.assign(home.bank.accounts[1], {
      opening: -60_000,
      statement: {
        last_statement_issue_date: "2026-12-14",
        last_statement_balance: 632.1,
        minimum_payment_amount: 35,
        next_payment_due_date: "2027-01-09",
      },
    });
    await home.sync();
    const [card] = (await home.tool("forecast", { days: 30 })).cards;
    expect(card).toMatchObject({ closing_day: 14, due_day: 9, due_day_source: "bank" });
    expect(card.next_payments).toMatchObject([
      { due_date: "2027-01-09", amount_due: 632.1, basis: "closed_statement" },
    ]);
    expect(JSON.stringify(await home.tool("upcoming_bills", { days_ahead: 30 }))).toContain("632.1");

    home.bank.add("card", "2026-12-25 600.00 PAYMENT THANK YOU");
    await home.sync();
    expect((await home.tool("calendar", { days: 30, kinds: ["card_payment"] })).events).toMatchObject([
      { date: "2027-01-09", amount: -32.1 },
    ]);
  });

  test("an investment account is left out until it is asked for", async () => {
    const home = await linked("plaid");
    home.bank.open("ira", { name: "IRA", type: "investment", number: "7777", opening: 500_000 });
    await home.sync();
    expect((await home.status()).accounts[2]).toMatchObject({ state: "ignored" });
    await home.act("map_bank_account", { id: 3, to: "new" });
    await home.sync();
    expect((await home.view()).ledger.balances.at(-1)).toMatchObject({ accountId: 3, amountMinor: 500_000 });
  });

  test("a new Item for a lost one, with new ids throughout, doubles nothing", async () => {
    const home = await linked("plaid");
    await home.sync();
    home.service.hasItem = false;
    expect(await home.sync()).toMatchObject({ status: "needs_consent" });
    await home.renew();
    expect(await home.sync()).toMatchObject({ added: 0, duplicates: 11 });
    expect((await home.status()).accounts).toHaveLength(2);
  });

  test("a bank's name is hidden as a word, and not inside others", async () => {
    const home = await homeWithBank("plaid", { settings: '[privacy]\nmodel_detail = "standard"' });
    home.bank.name = "Chase";
    home.bank.add("main", "2026-12-23 -30.00 CHASE CREDIT CRD AUTOPAY");
    await home.link();
    await home.sync();
    const { redactor } = await shieldOf(home.services.db, await home.view());
    expect(redactor.question("Which Purchases went through Chase?")).toMatch(
      /^Which Purchases went through \[bank\]-\w{8}\?$/,
    );
    expect(JSON.stringify(await home.modelTool("transactions_search"))).not.toMatch(/\bchase\b/i);
  });

  test("an ignored account can be undone, down to the rows that its bank took back", async () => {
    const home = await linked("plaid");
    await home.sync();
    home.bank.remove("PAPER");
    await home.sync();
    await home.act("map_bank_account", { id: 1, to: "ignored" });
    expect((await undoImport(home.services.db, { id: 1 })).removedAccounts).toHaveLength(1);
    await home.sync();
    expect(await home.rows()).toHaveLength(3);
  });

  test("a merged account is synced where it went", async () => {
    const home = await linked("plaid");
    const [{ account }] = (await home.sync()).accounts;
    await home.add("Everyday", ["2026-12-21 -19.99 PAPER BOOKS", "2026-12-22 -75.00 HARBOUR HARDWARE"]);
    await mergeAccounts(home.services.db, account, "Everyday");
    home.bank.change("PAPER", { cents: -1800 });
    expect((await home.sync()).accounts[0]).toMatchObject({ account: "Everyday", added: 0, changed: 1 });
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("a page that was left gives no consent, and one that never sent the user back still does", async () => {
    const home = await homeWithBank("plaid");
    const { url } = await home.begin();
    await visit(url, "refuse");
    expect(await finishVisit(home.services, (await listLinks(home.services))[0])).toBe(false);
    expect(await home.sync()).toMatchObject({ status: "waiting" });
    await visit(url);
    expect(await home.sync()).toMatchObject({ status: "synced", added: 11 });
  });

  test("a link that cannot be revoked stays, unless forced", async () => {
    const home = await linked("plaid");
    home.service.intercept = () => [500];
    await expect(unlinkBank(home.services, 1)).rejects.toThrow("the link stays");
    expect(String((await unlinkBank(home.services, 1, { force: true })).todo)).toContain("Withdraw the consent");
    expect(await listLinks(home.services)).toEqual([]);
  });

  test("nothing is sent under privacy.local_only", async () => {
    const home = await linked("plaid");
    home.write("home/config.toml", "[privacy]\nlocal_only = true");
    await storeKeys(home.services, "plaid", home.service.keys);
    const sent = [];
    const [outcome] = await syncBanks({ ...home.services, fetch: (url) => sent.push(url) }, { attended: true });
    expect([String(outcome.message), sent]).toEqual([expect.stringContaining("privacy.local_only is on"), []]);
  });
});

describe("Enable Banking", () => {
  test("a state works once and for some hours, and a refusal is noted on the link", async () => {
    const home = await homeWithBank("enable-banking");
    const back = async (choice) => answerIn(await visit((await home.begin()).url, choice));
    await expect(returnFromBank(home.services, await back("refuse"))).rejects.toThrow("Cancelled by user");
    expect(await home.status()).toMatchObject({
      state: "pending",
      visitOpen: false,
      message: expect.stringContaining("No consent"),
    });
    const [used, old] = [await back("agree"), await back("agree")];
    await returnFromBank(home.services, used);
    await expect(returnFromBank(home.services, used)).rejects.toThrow("used already");
    home.wait(1);
    await expect(returnFromBank(home.services, old)).rejects.toThrow("too old");
  });

  test("the consent that the bank granted shows in the calendar, and a new one closes the old", async () => {
    const home = await linked("enable-banking");
    home.wait(140);
    expect((await home.modelTool("calendar")).events).toEqual([{ date: "2027-05-24", kind: "consent_expiry" }]);
    expect(await home.status()).toMatchObject({ state: "expiring" });
    await home.renew();
    expect([(await home.status()).consentUntil, home.service.liveSessions()]).toEqual(["2027-10-11", 1]);
  });

  test("four reads a day are made without the user, and more only if the bank can be told of them", async () => {
    const home = await linked("enable-banking", { settings: 'public_ip = "203.0.113.7"' });
    for (const _ of [1, 2, 3, 4]) await home.sync();
    expect(home.service.requests.some(({ headers }) => headers["psu-ip-address"])).toBe(false);
    expect(await home.sync()).toMatchObject({ status: "limited" });
    expect(await home.sync(true)).toMatchObject({ status: "synced" });
    home.service.presence.push("Psu-Geo-Location");
    await home.renew();
    expect(await home.sync(true)).toMatchObject({ status: "limited" });
  });

  test("a repeated last page, a cancelled row, a refused period and an old key format are all taken in", async () => {
    const home = await homeWithBank("enable-banking");
    await storeKeys(home.services, "enable-banking", {
      enable_banking_key: keyPair().privateKey.export({ type: "pkcs1", format: "pem" }),
    });
    await home.link();
    Object.assign(home.service, { repeatsLastPage: true, isStrict: true, historyDays: 89 });
    home.bank.change("LUNA", { status: "CNCL" });
    await home.sync();
    expect(await home.rows()).toEqual(linesOf(home.bank).filter((line) => !line.includes("LUNA")));
  });

  test.each([
    [62, [422, "WRONG_TRANSACTIONS_PERIOD"], "2027-01-14"],
    [30, [400, "ASPSP_ERROR", { code: "PERIOD_INVALID" }], "2027-02-14"],
  ])("a bank that gives only %i days is read, and the rest is a gap", async (historyDays, tooLong, from) => {
    const home = await linked("enable-banking");
    await home.sync();
    Object.assign(home.service, { isStrict: true, historyDays, tooLong });
    home.wait(80);
    home.bank.add("main", "2027-01-02 -1.00 TOO OLD", "2027-03-01 -2.00 IN TIME");
    expect(await home.sync()).toMatchObject({ status: "synced", added: 1 });
    expect((await periodsOf(home))[1]).toEqual({ from, to: "2027-03-15" });
  });

  test("an account whose balance the bank refuses keeps its rows; one that it refuses whole can be ignored", async () => {
    const home = await homeWithBank("enable-banking");
    home.bank.accounts[1].refuses = { balances: [400, "ASPSP_ERROR"] };
    const refuses = { transactions: [400, "ASPSP_ERROR", { message: "Not a payment account" }] };
    home.bank.open("loan", { name: "Home Loan", number: "FI5555", refuses });
    await home.link();
    expect(await home.sync()).toMatchObject({
      status: "failed",
      added: 11,
      message: expect.stringMatching(/"Home Loan": .*Not a payment account.*"Kestrel Card" has no balance/),
    });
    await home.act("map_bank_account", { id: 3, to: "ignored" });
    expect(await home.sync()).toMatchObject({ status: "synced" });
    expect((await home.view()).accounts).toHaveLength(2);
  });

  test("the bank's own limit is no failure, and a session in the wrong state needs consent", async () => {
    const home = await linked("enable-banking");
    const [main] = home.bank.accounts;
    main.refuses = { transactions: [429, "ASPSP_RATE_LIMIT_EXCEEDED"] };
    expect(await home.sync()).toMatchObject({ status: "limited", added: 3 });
    expect(await home.status()).toMatchObject({ state: "ok" });
    main.refuses = { transactions: [400, "WRONG_SESSION_STATUS"] };
    expect(await home.sync()).toMatchObject({ status: "needs_consent" });
  });

  test("an available balance has its holds added back, where the bank allows no overdraft", async () => {
    const home = await homeWithBank("enable-banking");
    home.bank.accounts[0].limit = 0;
    await home.link();
    home.bank.add("main", "?2026-12-25 -50.00 FUEL", "?2026-12-25 20.00 REFUND");
    home.bank.accounts[0].balances = [["ITAV", 95_000]];
    home.bank.accounts[1].balances = [["CLBD", -2410, "XXX"]];
    await home.sync();
    expect(await balancesOf(home)).toEqual(["100000 USD", "-2410 USD"]);
  });

  test("a wallet of several currencies keeps the one that it began with, and its rows keep theirs", async () => {
    const home = await homeWithBank("enable-banking");
    const balances = [
      ["ITBD", 0, "CAD"],
      ["ITBD", 7995, "USD"],
    ];
    Object.assign(home.bank.accounts[0], { saysCurrency: "XXX", balances });
    await home.link();
    await home.sync();
    home.wait(60);
    await home.sync();
    home.bank.add("main", "2027-02-23 -9.00 MAPLE SHOP");
    home.bank.change("MAPLE", { currency: "CAD" });
    await home.sync();
    expect((await balancesOf(home))[0]).toBe("7995 USD");
    expect(await home.row("MAPLE")).toMatchObject({ currency: "CAD", amountMinor: -900 });
  });

  test("a card and an account that share a hash stay two", async () => {
    const home = await homeWithBank("enable-banking");
    home.bank.accounts[1].id = "main";
    await home.link();
    await home.sync();
    home.bank.accounts.reverse();
    await home.renew();
    expect(await home.sync()).toMatchObject({ status: "synced", added: 0, removed: 0 });
    expect(await home.rows()).toEqual(linesOf(home.bank));
  });

  test("the days that the bank no longer has are a gap, and cost no row", async () => {
    const home = await linked("enable-banking");
    await home.sync();
    Object.assign(home.service, { historyDays: 90 });
    home.wait(140);
    home.bank.add("main", "2027-02-01 -1.00 TOO OLD", "2027-02-20 -2.00 IN TIME");
    expect(await home.sync()).toMatchObject({ added: 1 });
    expect(await periodsOf(home)).toEqual([
      { from: "2026-11-02", to: "2026-12-25" },
      { from: "2027-02-15", to: "2027-05-14" },
    ]);
    expect(await home.rows()).toEqual(linesOf(home.bank).filter((line) => !/TOO OLD|LUNA/.test(line)));
  });
});
