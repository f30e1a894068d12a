import fc from "fast-check";
import { expect, test } from "vitest";
import { netWorthOn } from "../../../../shared/analysis/wealth/net-worth.ts";
import { takeSnapshot } from "../../../../shared/analysis/wealth/snapshots.ts";
import { sumBy } from "../../../../shared/base/collections/group.ts";
import { netWorthSnapshots } from "../../../../shared/home/database/wealth-tables.ts";
import { ASSET_KINDS } from "../../../../shared/home/memory/schemas/assets.ts";
import { converterInto } from "../../../../shared/ledger/rates/convert.ts";
import { NO_RATES } from "../../../../shared/ledger/rates/rates.ts";
import { setTypedRate } from "../../../../shared/ledger/rates/typed-rates.ts";
import { TODAY } from "../../../support/home.ts";
import { statement } from "../../../support/household.ts";
import { codesOf, indebted, MORTGAGE } from "../../../support/loans.ts";

const holding = (major, lines) =>
  statement(lines, { balance: { date: "2026-12-24", amountMinor: Math.round(major * 100) } });
const CHECKING = holding(1000, [
  "2026-10-02 2000.00 PAYROLL",
  "2026-11-10 -300.00 GROCER",
  "2026-12-24 -200.00 GROCER",
]);
const inUs = (loans, more) => indebted(loans, { country: "US", ...more });

test("net worth equals its parts, by item, by category and by owner", async () => {
  const view = await (await inUs({}, { accounts: { checking: CHECKING } })).view();
  const cents = fc.option(fc.nat(1e9));
  const holder = fc.constantFrom("ann", "bob", "joint", null);
  const assets = fc.array(fc.record({ kind: fc.constantFrom(...ASSET_KINDS), cents, holder, connected: fc.boolean() }));
  const loans = fc.array(fc.record({ kind: fc.constantFrom("mortgage", "car_loan", "bnpl"), cents, holder }));
  const withField = (field) => (item, index) => ({ ...item, id: `n${index}`, [field]: item.cents && item.cents / 100 });
  const holds = fc.property(assets, loans, (owned, owed) => {
    const memory = {
      ...view.memory,
      assets: owned.map(withField("value")).map((asset) => ({ ...asset, account: "not imported" })),
      liabilities: owed.map(withField("outstanding")),
    };
    const worth = netWorthOn({ ...view, memory }, TODAY, converterInto("USD", NO_RATES));
    const expected = 1000_00 + sumBy(owned, (item) => item.cents ?? 0) - sumBy(owed, (item) => item.cents ?? 0);
    const sums = [worth.by_category, worth.by_owner].map((parts) => sumBy(parts, (part) => part.net_worth));
    expect([worth.net_worth, sumBy(worth.items, ({ value }) => value), ...sums]).toEqual(Array(4).fill(expected));
    expect(worth.unknown).toHaveLength([...owned, ...owed].filter((item) => item.cents === null).length);
  });
  fc.assert(holds, { seed: 7 });
});

test.each([
  ["declared", { account: "loan" }, []],
  ["inferred", {}, ["loan_link_inferred"]],
])("a loan and its %s account count once, and its instalment is still spending", async (_, link, warnings) => {
  const accounts = {
    checking: holding(1000, ["2026-12-05 -1432.86 MORTGAGE PAYMENT"]),
    loan: holding(-169_800, ["2026-12-05 1432.86 PAYMENT RECEIVED"]),
  };
  const home = await inUs({ home: { ...MORTGAGE, ...link } }, { accounts });
  const worth = await home.tool("net_worth");
  expect([worth.net_worth, codesOf(worth)]).toEqual([-168_800, warnings]);
  expect((await home.tool("debt_payoff")).total_owed).toBe(169_800);
  expect((await home.tool("spending_by_category", { month: "2026-12" })).total).toBe(1432.86);
});

test("a loan account that fits no liability counts by itself, with a warning", async () => {
  const home = await inUs({ home: MORTGAGE }, { accounts: { loan: holding(-9000, ["2026-12-05 250.00 PAYMENT"]) } });
  const worth = await home.tool("net_worth");
  expect([worth.liabilities, codesOf(worth)]).toEqual([178_799.33, ["loan_may_count_twice"]]);
});

const CAR = { kind: "car_loan", outstanding: 12_000, outstanding_as_of: "2025-06-01" };
async function owing(loans, accounts) {
  const home = await inUs(loans);
  for (const [account, [balance, paid]] of Object.entries(accounts)) {
    await home.add(account, holding(balance, [`2026-12-05 ${paid} PAYMENT`]));
    await home.coach("account", "set", account, "--type", "loan");
  }
  return home.tool("net_worth");
}

test.each([
  ["its instalment", { ...CAR, monthly_payment: 310 }, "X 4411", -7000],
  ["its lender", { ...CAR, lender: "Ally Bank" }, "Ally 4411", -7000],
  ["its kind", CAR, "Auto 4411", -7000],
  ["a balance not far from its own", CAR, "X 4411", -10_500],
  ["its balance, though the file names a wrong account", { ...CAR, account: "gone" }, "X 4411", -12_000],
])("a loan account with %s is that loan, and says so", async (_, loan, account, balance) => {
  const worth = await owing({ golf: loan }, { [account]: [balance, "310.00"] });
  expect([worth.liabilities, codesOf(worth)]).toEqual([-balance, ["loan_link_inferred"]]);
});

test.each([
  ["another instalment", { ...CAR, monthly_payment: 520 }, "X 4411"],
  ["another kind", CAR, "Student loan"],
])("a loan account of about the same size with %s is another debt", async (_, loan, account) => {
  expect((await owing({ golf: loan }, { [account]: [-10_500, "310.00"] })).liabilities).toBe(22_500);
});

test("two like loans and their two accounts are two debts", async () => {
  const loans = { a: CAR, b: { ...CAR, outstanding: 12_100 } };
  const worth = await owing(loans, { "X 1": [-12_090, "310.00"], "X 2": [-11_990, "310.00"] });
  expect(worth.items).toMatchObject([
    { liability: "a", account: "X 2", value: -11_990 },
    { liability: "b", account: "X 1", value: -12_090 },
  ]);
});

test("a connected asset counts through its account, which takes its category", async () => {
  const assets = [{ id: "shares", account: "checking", kind: "securities", balance: 5000, connected: true }];
  expect(await (await inUs({}, { accounts: { checking: CHECKING }, assets })).tool("net_worth")).toMatchObject({
    net_worth: 1000,
    by_category: [{ category: "investments" }],
  });
});

test.each([
  ["an account that is missing", { account: "nowhere" }, {}, 6000],
  ["an account with no balance", { account: "savings" }, { savings: ["2026-12-01 1.00 INTEREST"] }, 6000],
  ["no account, when none is like it", {}, {}, 6000],
  ["no account, when one is like it", {}, { savings: holding(5200, ["2026-12-01 1.00 INTEREST"]) }, 6200],
  ["the account that its rent is paid to", { kind: "real_estate_rental", account: "checking" }, {}, 6000],
])("a connected asset that names %s counts once", async (_, fields, more, total) => {
  const assets = [{ id: "pot", kind: "savings_account", balance: 5000, connected: true, ...fields }];
  const home = await inUs({}, { accounts: { checking: CHECKING, ...more }, assets });
  expect(await home.tool("net_worth")).toMatchObject({ net_worth: total, unknown: [] });
});

test("another currency stays apart until it has a rate", async () => {
  const home = await inUs({}, { assets: [{ id: "flat", kind: "real_estate", value: 100_000, currency: "EUR" }] });
  expect(await home.tool("net_worth")).toMatchObject({
    net_worth: 0,
    partial: true,
    other_currencies: [{ currency: "EUR", assets: 100_000 }],
  });
  await setTypedRate(home.services.db, { base: "EUR", quote: "USD", date: "2026-12-20", rate: "1.1" });
  expect(await home.tool("net_worth")).toMatchObject({
    net_worth: 110_000,
    partial: false,
    items: [{ original: { value: 100_000 } }],
  });
});

test("month ends are rebuilt from later rows and dated values, and mark where an item first counts", async () => {
  const assets = [{ id: "car", kind: "vehicle", value: 9000, as_of: "2026-11-15" }];
  const { history } = await (await inUs({}, { accounts: { checking: CHECKING }, assets })).tool("net_worth", {
    months: 6,
  });
  expect(history).toMatchObject([
    { month: "2026-09", net_worth: -500, partial: true },
    { month: "2026-10", net_worth: 1500, source: "rebuilt" },
    { month: "2026-11", net_worth: 10_200, like_for_like_change: -300, first_counted: [{ asset: "car" }] },
    { month: "2026-12", net_worth: 10_000, source: "today", partial: false },
  ]);
});

test("a snapshot wins over a rebuilt month, and reading takes none", async () => {
  const home = await inUs({}, { assets: [{ id: "car", kind: "vehicle", value: 9000, as_of: "2026-01-15" }] });
  const { db } = home.services;
  await home.tool("net_worth", { history: true });
  expect(await db.select().from(netWorthSnapshots)).toEqual([]);

  const november = { ...home.services, view: async () => ({ ...(await home.view()), today: "2026-11-28" }) };
  await takeSnapshot(november);
  await takeSnapshot(november);
  home.write("home/memory/assets.yaml", "assets: [{ id: car, kind: vehicle, value: 8000, as_of: 2026-01-15 }]");
  const { history } = await home.tool("net_worth", { months: 3 });
  expect(history.map(({ source, net_worth }) => `${source} ${net_worth}`)).toEqual([
    "rebuilt 8000",
    "snapshot 9000",
    "today 8000",
  ]);
});

test("a loan is in no month before it began, even when only its first instalment is on file", async () => {
  const home = await inUs({ home: { ...MORTGAGE, start_date: null, first_payment_date: "2026-11-05" } });
  const { history } = await home.tool("net_worth", { history: true });
  expect(history[0]).toMatchObject({ month: "2026-10", liabilities: 200_000 });
});
