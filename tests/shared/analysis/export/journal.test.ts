import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { exportChunks } from "../../../../shared/analysis/export/export.ts";
import { nameAccounts } from "../../../../shared/analysis/export/journal/account-names.ts";
import { hledger, runsHledger } from "../../../support/hledger.ts";
import { household, statement } from "../../../support/household.ts";
import { runsOf } from "../../../support/thorough.ts";

const DECIMALS = { USD: 2, EUR: 2, JPY: 0, KWD: 3 };
const journalOf = (view, options = {}, rates = []) =>
  [...exportChunks(view, rates, { format: "hledger", ...options })].join("");
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const balances = (journal, ...query) =>
  Object.fromEntries(rowsOf(hledger(journal, "balance", "-N", "-O", "csv", ...query)).map(Object.values));

const PIECES = [
  ...["\n", "\r", "\t", "  ", " ", "\u00a0", "\u2028", "\u0085", "\u3000", "\0", "é", "💶", "a", "Joint"],
  ...[";", "|", ":", ",", "(", ")", "[", "]", "*", "!", "=", "@", "#", '"', "-", "date", "date2"],
  ...["date:2020-01-01", ", date:x", "[2020-01-01]", "[1/2]", "\n    assets:a  5 USD", "\ninclude x", "  9 USD"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join(""));
const minor = fc.oneof(fc.constantFrom(0, 1000, -1000), fc.integer({ min: -1e9, max: 1e9 }));
const category = fc.oneof(
  fc.constantFrom("food.groceries", "income.salary", "income.refund", "transfer.internal"),
  hostile.map((leaf) => `food.${leaf}`),
);
const anyAccount = fc.record({
  name: fc.oneof(hostile, fc.constantFrom("a:b", "a-b", "a-b 2", "a;b", "a,b", "a  b", "a b")),
  type: fc.constantFrom("checking", "credit", "loan", "cash"),
  currency: fc.constantFrom(...Object.keys(DECIMALS)),
});
const anyRow = fc.record({
  accountIndex: fc.nat(),
  date: fc.integer({ min: 10, max: 28 }).map((day) => `2026-03-${day}`),
  amountMinor: minor,
  description: hostile,
  merchant: fc.record({ name: hostile }),
  category: fc.option(category),
  parts: fc.option(fc.array(fc.record({ amountMinor: minor, category }), { minLength: 2, maxLength: 3 }), { freq: 2 }),
  tags: fc.array(hostile, { maxLength: 2 }),
  note: fc.option(hostile),
  pending: fc.boolean(),
  link: fc.constantFrom("none", "plain", "as it is"),
});

/** A view of generated accounts and rows, in which a row may be linked to the one before it. */
function viewOf(accountList, rows) {
  const accounts = accountList.map((account, id) => ({ ...account, id }));
  const transactions = rows.map((row, id) => {
    const account = accounts[row.accountIndex % accounts.length];
    const amountMinor = row.parts?.reduce((sum, part) => sum + part.amountMinor, 0) ?? row.amountMinor;
    return { ...row, id, account, amountMinor, currency: account.currency, transferWith: null };
  });
  for (let index = 1; index < transactions.length; index += 2) {
    const [one, other] = [transactions[index - 1], transactions[index]];
    if (one.link === "none") continue;
    const plain = one.link === "plain" ? { parts: null, category: "transfer.internal" } : {};
    Object.assign(one, plain, { transferWith: other });
    Object.assign(other, plain, { transferWith: one });
  }
  return { today: "2026-12-25", accounts, transactions: transactions.sort((a, b) => a.date.localeCompare(b.date)) };
}

describe.skipIf(!runsHledger)("hledger", () => {
  test("finds every row on its account, day and status, whatever the text", () => {
    const ledgers = [
      fc.uniqueArray(anyAccount, { minLength: 1, maxLength: 8, selector: ({ name }) => name }),
      fc.array(anyRow, { minLength: 20, maxLength: 60 }),
    ];
    const property = fc.property(...ledgers, (accounts, rows) => {
      const view = viewOf(accounts, rows);
      const nameOf = nameAccounts(view.accounts);
      expect(new Set(view.accounts.map(nameOf)).size).toBe(accounts.length);
      const journal = journalOf(view);
      hledger(journal, "check", "--strict");
      const postings = (status) =>
        rowsOf(hledger(journal, "register", status, "^(assets|liabilities):", "-O", "csv")).map(
          ({ account, date, amount }) => `${account} ${date} ${amount}`,
        );
      const expected = (isPending) =>
        view.transactions
          .filter(({ pending }) => pending === isPending)
          .map(({ account, date, amountMinor, currency }) => {
            const amount = `${(amountMinor / 10 ** DECIMALS[currency]).toFixed(DECIMALS[currency])} ${currency}`;
            return `${nameOf(account)} ${date} ${amountMinor === 0 ? 0 : amount}`;
          });
      expect(postings("--cleared").sort()).toEqual(expected(false).sort());
      expect(postings("--pending").sort()).toEqual(expected(true).sort());
    });
    fc.assert(property, { seed: 125, numRuns: runsOf(20), endOnFailure: true });
  }, 60_000);

  test("agrees on each account's total, and on income and spending", async () => {
    const home = await household({
      "Joint: Main": ["2026-03-02 2000.00 QUILLMERE PAYROLL", "2026-03-04 -80.10 FERNHOLLOW GROCER"],
      card: ["2026-03-05 -19.99 ZXQ", "?2026-03-06 -5.00 QXZ"],
      Kuwait: statement(["2026-03-07 -1.000 ZXQ"], { currency: "KWD" }),
      Tokyo: statement(["2026-03-08 4200 QXZ"], { currency: "JPY" }),
    });
    const rate = { base: "GBP", quote: "USD", rate: "1.23456", date: "2026-03-01" };
    expect(balances(journalOf(await home.view(), {}, [rate]), "--strict")).toEqual({
      "assets:Joint- Main": "1919.90 USD",
      "assets:Kuwait": "-1.000 KWD",
      "assets:Tokyo": "4200 JPY",
      "liabilities:card": "-24.99 USD",
      "income:salary": "-2000.00 USD",
      "expenses:food:groceries": "80.10 USD",
      "expenses:uncategorized": "1.000 KWD, 24.99 USD",
      "equity:uncategorized": "-4200 JPY",
    });
  });

  test("ends on the bank's balance only when asked to open the accounts", async () => {
    const view = await (await household({ checking: ["2026-03-04 -80.00 ZXQ", "2026-03-09 -5.00 ZXQ"] })).view();
    const stated = { accountId: view.accounts[0].id, date: "2026-03-05", amountMinor: 50000 };
    const known = { ...view, ledger: { ...view.ledger, balances: [stated] } };
    expect(balances(journalOf(known), "assets")).toEqual({ "assets:checking": "-85.00 USD" });
    expect(balances(journalOf(known, { openingBalances: true }), "assets", "--strict")).toEqual({
      "assets:checking": "495.00 USD",
    });
  });
});
