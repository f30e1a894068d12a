import { expect, test } from "vitest";
import { generateDemo } from "../../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../../shared/ledger/demo/store.ts";
import { TODAY } from "../../../../support/home.ts";
import { household } from "../../../../support/household.ts";
import { codesOf, indebted, MORTGAGE } from "../../../../support/loans.ts";

const PAID = { ...MORTGAGE, payment_match: "ACME LOAN", debited_account: "checking" };
const debit = (day, amount = "1432.86") => `2026-${day} -${amount} ACME LOAN`;
const ENDS = ["2026-01-02 -5.00 BAKER", "2026-12-24 -5.00 BAKER"];
const BEFORE = ["09-05", "10-05"].map((day) => debit(day));

async function loanWith(loan, accounts = {}) {
  const home = await indebted({ home: loan }, { country: "US", accounts });
  return (await home.tool("loans_overview")).loans[0];
}

test.each([
  ["on time, give or take a weekend", [debit("11-07"), debit("12-04")], []],
  ["one skipped", [debit("12-05")], ["missed_payment 2026-11-05"]],
  ["one late", [debit("11-20"), debit("12-05")], ["missed_payment 2026-11-05"]],
  ["3% dearer", [debit("11-05"), debit("12-05", "1480.00")], ["amount_changed 2026-12-05"]],
  ["doubled", [debit("11-05"), debit("12-05", "3000.00")], ["extra_payment 2026-12-05"]],
  ["with a second debit", [debit("11-05"), debit("12-05"), debit("12-18", "300.00")], ["extra_payment 2026-12-18"]],
])("instalments %s raise the alerts that they should", async (_, lines, expected) => {
  const { alerts } = await loanWith(PAID, { checking: [...ENDS, ...BEFORE, ...lines] });
  expect(alerts.map(({ type, date }) => `${type} ${date}`)).toEqual(expected);
});

test("a debit on another account is flagged, and nothing is missed after the statements end", async () => {
  const { alerts } = await loanWith(PAID, { checking: BEFORE, other: [debit("11-05")] });
  expect(alerts).toMatchObject([{ type: "wrong_account", debit: { account: "other" } }]);
});

test("two loans with one wording each get their own debits", async () => {
  const checking = ["10-05", "11-05", "12-05"].flatMap((day) => [debit(day), debit(day, "716.43")]);
  const home = await indebted(
    { a: PAID, b: { ...PAID, principal: 100_000 } },
    { country: "US", accounts: { checking } },
  );
  const seen = { alerts: [], payments_seen: { count: 3 } };
  expect((await home.tool("loans_overview")).loans).toMatchObject([seen, seen]);
});

const SIX = ["07", "08", "09", "10", "11", "12"].map((month) => debit(`${month}-05`));

test.each([
  [{ rate: null, insurance: { monthly: 0 } }, SIX, { rate_nominal: 6, confidence: "high" }],
  [{ term_months: null }, SIX, { term_months: 240, confidence: "medium" }],
  [{ principal: null }, SIX.slice(4), { principal: expect.closeTo(200_000, -1), confidence: "low" }],
])("with %j the payments suggest the third term, and no figure rests on it", async (lacking, checking, suggested) => {
  expect(await loanWith({ ...PAID, ...lacking }, { checking })).toMatchObject({
    schedule_status: "missing_fields",
    capital_due: null,
    suggestions: { inferred: true, monthly_payment: 1432.86, ...suggested },
  });
});

test("a lease owes no capital, and its mileage is projected to its end", async () => {
  const lease = {
    kind: "loa",
    start_date: "2025-03-01",
    end_date: "2027-03-01",
    monthly_payment: 300,
    initial_km: 100,
  };
  const mileage = { mileage_limit_km: 30_000, excess_km_fee: 0.075, odometer: [{ date: "2026-03-01", km: 18_100 }] };
  expect(await loanWith({ ...lease, ...mileage })).toMatchObject({
    capital_due: 0,
    missing: ["residual_value", "payment_match"],
    lease: { rents_left: 3, commitment: 900, reminder: "urgent", mileage: { projected_km: 36_000, excess_cost: 450 } },
  });
});

const TOOLS = ["loans_overview", "mortgage_check", "debt_payoff", "net_worth"];

test.each(TOOLS)("on an empty household %s says what to record, and how", async (name) => {
  const { warnings } = await (await household()).modelTool(name);
  expect(warnings.map(({ message }) => message).join()).toContain("`coach loans add");
});

test("on the French demo the tools agree on the debt, and a model reads no lender or id", async () => {
  const demo = generateDemo({ country: "FR", today: TODAY });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([path, text]) => [`memory/${path}`, text]));
  const home = await household({}, { files });
  await storeDemo(home.services.db, demo, new Date(0));
  const results = [];
  for (const name of TOOLS) results.push(await home.modelTool(name, name === "net_worth" ? { history: true } : {}));
  const [overview, check, payoff, worth] = results;

  expect(overview.loans).toMatchObject(Array(3).fill({ missing: [], alerts: [], schedule_status: "from_principal" }));
  expect([payoff.total_owed, worth.liabilities]).toEqual(Array(2).fill(overview.totals[0].capital_due));
  expect(check.loans.map(({ repay_now }) => repay_now.basis)).toEqual(["legal_cap", "legal_cap"]);
  expect([worth.partial, worth.history.length, codesOf(worth)]).toEqual([false, 12, ["history_rebuilt"]]);
  expect(JSON.stringify(results)).not.toMatch(/Diac|Mutuel|Linxea|studio|camille|Livret/i);
});

test("the lender's figure is the capital however near the table it is, and the instalment stays the contract's", async () => {
  const home = await indebted({ home: { ...MORTGAGE, outstanding: 169_000, outstanding_as_of: "2026-11-20" } });
  // December's 1,432.86 is 845.00 of interest and 587.86 of capital.
  expect((await home.tool("loans_overview")).loans).toMatchObject([
    { capital_due: 168_412.14, monthly_payment: 1432.86 },
  ]);
  expect((await home.tool("net_worth")).liabilities).toBe(168_412.14);
});

test("what the lender says is owed after the table's end is still owed", async () => {
  const late = { ...MORTGAGE, term_months: 48, outstanding: 3000, outstanding_as_of: "2026-11-20" };
  expect((await (await indebted({ late })).tool("net_worth")).liabilities).toBe(3000);
});
