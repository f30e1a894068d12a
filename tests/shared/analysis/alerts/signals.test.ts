import { describe, expect, test } from "vitest";
import { listAlerts } from "../../../../shared/analysis/alerts/list.ts";
import { confirmSeries } from "../../../../shared/analysis/recurring/decide.ts";
import { setAnomalyDismissed } from "../../../../shared/analysis/spending/anomalies/dismiss.ts";
import { recordDecision } from "../../../../shared/analysis/subscriptions/decide.ts";
import { bankLinks } from "../../../../shared/home/database/bank-tables.ts";
import { cashHome, PAY_AND_RENT, TEN_A_DAY } from "../../../support/forecast.ts";
import { household } from "../../../support/household.ts";
import { indebted, MORTGAGE } from "../../../support/loans.ts";
import { every, homeOn, months, paid } from "../../../support/recurring.ts";
import { FLAT, taxHome } from "../../../support/tax.ts";

async function openIn(home) {
  const { open, problems } = await listAlerts((await home).services);
  expect(problems).toEqual([]);
  return JSON.parse(JSON.stringify(open));
}
const raisedIn = async (home) => (await openIn(home)).map(({ kind, severity }) => `${kind} ${severity}`);
const memory = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`memory/${name}.yaml`, JSON.stringify(data)]));

describe("cash", () => {
  // 10.00 a day goes out from 10 June, and pay comes on the 25th.
  const account = (balance, more) => ({ checking: { lines: [...PAY_AND_RENT, ...TEN_A_DAY], balance, ...more } });

  test("a household with room raises nothing", async () => {
    expect(await raisedIn(cashHome(account("4000.00")))).toEqual([]);
  });

  test("95.00 at 10.00 a day lasts nine days", async () => {
    expect(await openIn(cashHome(account("95.00")))).toMatchObject([
      { kind: "low_balance", severity: "high", title: "checking is set to go below zero on 2026-06-20" },
    ]);
  });

  test("the same figures a week later ask for an import, and claim no shortfall", async () => {
    const home = cashHome(account("95.00", { until: "2026-06-10" }), { today: "2026-06-17" });
    expect(await raisedIn(home)).toEqual(["stale_data medium"]);
  });

  test("statements that end before payday ask for an import, and miss no salary", async () => {
    const home = cashHome(account("4000.00", { until: "2026-06-10" }), { today: "2026-07-02" });
    expect(await openIn(home)).toMatchObject([{ kind: "stale_data", title: "checking has no news since 2026-06-10" }]);
  });

  test("an account that is used every other month is not stale after one", async () => {
    const checking = paid("CITY WATER", months("2026-05", 20, 4, 2), "-30.00");
    expect(await raisedIn(household({ checking }))).toEqual([]);
  });

  test("six weeks of history with one salary foretell no shortfall", async () => {
    const lines = [
      ...paid("KROGER #942", every(1, "2026-05-01", 41), "-40.00"),
      "2026-05-25 3000.00 ACME CORP PAYROLL",
    ];
    expect(await raisedIn(cashHome({ checking: { lines, balance: "900.00", from: "2026-05-01" } }))).toEqual([]);
  });
});

describe("a salary due on 25 June", () => {
  const pay = paid("ACME CORP PAYROLL", months("2026-01", 25, 5), "3000.00");
  const partner = paid("GLOBEX INC PAYROLL", months("2026-01", 28, 6), "2000.00");

  test.each([
    ["is not missed within three days", "2026-06-27", [], []],
    ["is missed after them", "2026-06-30", [], ["missed_salary high"]],
    ["is still missed once the series counts as ended", "2026-07-20", [], ["missed_salary high"]],
    ["is history after two months", "2026-08-25", [], []],
    ["is not missed if it came with a bonus", "2026-06-30", ["2026-06-19 7400.00 ACME CORP PAYROLL"], []],
    ["is not missed after a change of employer", "2026-07-03", ["2026-06-30 3300.00 INITECH LLC PAYROLL"], []],
    ["is missed even though a partner's came", "2026-06-30", partner, ["missed_salary high"]],
  ])("%s", async (_, today, more, expected) => {
    expect(await raisedIn(homeOn(today, [...pay, ...more]))).toEqual(expected);
  });

  test("is not missed once the user says that the job has ended", async () => {
    const home = await homeOn("2026-06-30", pay);
    await confirmSeries(home.services, (await home.series())[0].id, { ended: true });
    expect(await raisedIn(home)).toEqual([]);
  });
});

describe("charges", () => {
  const SHOPS = ["TARGET", "IKEA", "WALMART", "COSTCO", "HOME DEPOT", "BEST BUY"];
  const twice = (day, index) => Array(2).fill(`${day} -180.00 ${SHOPS[index]} 0421`);
  const earlier = SHOPS.map((shop) => `2024-01-05 -20.00 ${shop} 0421`);

  test("of three years of double charges only the recent one is news, until it is dismissed", async () => {
    const days = ["2024-03-02", "2024-11-20", "2025-06-11", "2026-02-17", "2026-10-01", "2026-12-15"];
    const home = await homeOn("2026-12-25", [...earlier, ...days.flatMap(twice)]);
    const ids = (await home.view()).transactions.slice(-2).map(({ id }) => id);
    expect(await openIn(home)).toMatchObject([
      { severity: "high", title: "Best Buy may have charged twice", amount: 180, link: `/transactions?ids=${ids}` },
    ]);
    const { anomalies } = await home.tool("anomalies");
    await setAnomalyDismissed(home.services, anomalies.find(({ date }) => date === "2026-12-15").id, true);
    expect(await raisedIn(home)).toEqual([]);
  });

  test.each([
    ["one payment at the new price is not yet a rise", "-15.00 -15.00 -15.00 -15.00 -15.00 -15.00 -18.00", []],
    ["a second confirms it", "-15.00 -15.00 -15.00 -15.00 -15.00 -18.00", [{ kind: "price_increase", amount: 36 }]],
    ["an old rise is not news", "-15.00 -15.00 -15.00 -18.00", []],
    ["a fall is no alert", "-15.00 -15.00 -15.00 -15.00 -15.00 -12.00", []],
  ])("%s", async (_, amounts, expected) => {
    const lines = paid("NETFLIX.COM", months("2026-01", 7, 7), amounts);
    expect(await openIn(homeOn("2026-07-10", lines))).toMatchObject(expected);
  });
});

test.each([
  // 100.00 is spent by 10 June, and 300.00 will be by its end.
  [400, "2026-06-10", []],
  [250, "2026-06-10", ["budget medium"]],
  [90, "2026-06-10", ["budget high"]],
  [250, "2026-06-20", []],
  [90, "2026-06-20", ["budget high"]],
])("a budget of %i on %s, with statements to 10 June, raises %j", async (monthly, today, expected) => {
  const files = memory({ budgets: { budgets: [{ id: "food", category: "food.groceries", monthly }] } });
  expect(await raisedIn(homeOn(today, TEN_A_DAY, { files, until: "2026-06-10" }))).toEqual(expected);
});

test("a budget is not yet at risk in a month's first days", async () => {
  const files = memory({ budgets: { budgets: [{ id: "food", category: "food.groceries", monthly: 250 }] } });
  expect(await raisedIn(homeOn("2026-06-03", TEN_A_DAY.slice(0, -7), { files }))).toEqual([]);
});

describe("loans", () => {
  const loan = { ...MORTGAGE, lender: "Acme", payment_match: "ACME LOAN", debited_account: "checking" };
  const debit = (day, amount = "1432.86") => `2026-${day} -${amount} ACME LOAN`;
  const usual = ["2026-01-02 -5.00 BAKER", debit("09-05"), debit("10-05"), "2026-12-24 -5.00 BAKER"];
  const loanAlerts = async (home) => (await openIn(home)).filter(({ kind }) => kind.startsWith("loa"));

  test.each([
    ["on time", [debit("11-05"), debit("12-05")], []],
    ["skipped", [debit("12-05")], [{ severity: "high", title: "No instalment was seen for the Acme mortgage" }]],
    ["late but paid", [debit("11-20"), debit("12-05")], []],
    ["dearer", [debit("11-05"), debit("12-05", "1480.00")], [{ severity: "medium", amount: 1480 }]],
  ])("instalments %s", async (_, lines, expected) => {
    const home = indebted({ loan }, { country: "US", accounts: { checking: [...usual, ...lines] } });
    expect(await loanAlerts(home)).toMatchObject(expected);
  });

  test("a lender's figure far from the table's is a mismatch", async () => {
    // After 60 of 240 instalments, 200,000 at 6% leaves 169,799 by the annuity formula.
    const stated = (outstanding) => indebted({ loan: { ...MORTGAGE, outstanding, outstanding_as_of: "2026-12-10" } });
    expect(await loanAlerts(stated(169_800))).toEqual([]);
    expect(await loanAlerts(stated(150_000))).toMatchObject([{ amount: expect.closeTo(19_799, -1) }]);
  });

  test.each([
    ["2027-09-01", []],
    ["2027-06-01", ["loa_end medium"]],
    ["2027-03-01", ["loa_end high"]],
    ["2026-12-01", []],
  ])("a lease that ends on %s raises %j", async (end_date, expected) => {
    expect(await raisedIn(indebted({ car: { kind: "loa", end_date } }))).toEqual(expected);
  });

  test("100 km a day for 1,096 days is 49,600 over a limit of 60,000", async () => {
    const terms = { start_date: "2026-01-01", end_date: "2029-01-01", mileage_limit_km: 60_000, excess_km_fee: 0.1 };
    const car = { kind: "lld", ...terms, initial_km: 0, odometer: [{ date: "2026-04-11", km: 10_000 }] };
    expect(await openIn(indebted({ car }))).toMatchObject([{ kind: "loa_end", amount: 4960 }]);
  });
});

describe("a let flat", () => {
  const rents = paid("RENT [income.rental]", ["2026-01-05", "2026-02-05"], "600.00");
  const flat = (more, options) =>
    taxHome("FR", rents, { assets: [{ ...FLAT, rent_monthly: 600, ...more }], from: "2026-01-01", ...options });

  test.each([
    ["2026-03-10", "2026-03-10", []],
    ["2026-03-12", "2026-03-12", ["rent_missing medium"]],
    ["2026-04-02", "2026-04-02", ["rent_missing high"]],
    ["2026-04-02", "2026-02-20", ["stale_data low"]],
  ])("with no rent for March, on %s with statements to %s, raises %j", async (today, to, expected) => {
    expect(await raisedIn(flat({}, { today, to }))).toEqual(expected);
  });

  test.each([
    [{ end_date: "2027-01-31" }, ["scheme_end low"]],
    [{ end_date: "2026-04-30" }, ["scheme_end high"]],
    [{ end_date: "2026-04-30", extension: { decision: "not_extend" } }, []],
    [
      { rent_cap_monthly: 550, tenant_income: 40_000, tenant_income_limit: 35_000 },
      ["scheme_check medium", "scheme_check medium"],
    ],
  ])("under the commitment %j raises %j", async (commitment, expected) => {
    expect(await raisedIn(flat({ commitment }, { today: "2026-02-10" }))).toEqual(expected);
  });
});

describe("subscriptions", () => {
  const netflix = paid("NETFLIX.COM", months("2026-01", 7, 7), "-20.00");
  const withContract = (more) => {
    const files = memory({ "contracts/tv": { id: "tv", kind: "streaming", merchant_match: "NETFLIX", ...more } });
    return homeOn("2026-07-10", netflix, { files });
  };

  test.each([
    [{ usage: { last_used: "2026-06-01" } }, []],
    [{ usage: { last_used: "2026-05-01" } }, ["unused_subscription medium"]],
    [{ renewal: "2026-09-15", notice_period_days: 30 }, []],
    [{ renewal: "2026-09-01", notice_period_days: 30 }, ["contract_notice medium"]],
    [{ renewal: "2026-08-15", notice_period_days: 30 }, ["contract_notice high"]],
    [{ renewal: "2026-08-01", notice_period_days: 30 }, []],
  ])("a contract with %j raises %j", async (more, expected) => {
    expect(await raisedIn(withContract(more))).toEqual(expected);
  });

  test("one that was cancelled and still charges is urgent, and no longer merely unused", async () => {
    const home = await withContract({ usage: { frequency: "never" } });
    const decision = {
      ref: "tv",
      decision: "cancelled",
      effectiveOn: "2026-06-20",
      state: "confirmed",
      source: "user",
    };
    await recordDecision(home.services, { ...decision, suspicious: false });
    expect(await openIn(home)).toMatchObject([
      {
        kind: "decision_contradicted",
        severity: "high",
        detail: "It was to end on 2026-06-20, and $20.00 was taken on 2026-07-07.",
      },
    ]);
  });
});

test.each([
  ["-10.00", []],
  ["-17.00", ["kid_budget low"]],
  ["-21.00", ["kid_budget medium"]],
])("a child who spends %s of 20 raises %j", async (amount, expected) => {
  const files = memory({
    household: {
      members: [{ id: "kim", name: "Kim Quorn", role: "child" }],
      attribution: [{ id: "sweets", member: "kim", match: { description: "SWEET" } }],
      kid_budgets: [{ id: "all", member: "kim", period: "monthly", limit: 20 }],
    },
  });
  expect(await raisedIn(household({ checking: [`2026-12-22 ${amount} SWEET SHOP`] }, { files }))).toEqual(expected);
});

test("a bank link's consent and failures raise alerts at their thresholds", async () => {
  const home = await household();
  const link = {
    provider: "simplefin",
    label: "Oak Bank",
    state: "ok",
    details: {},
    createdAt: "2026-01-01T00:00:00Z",
  };
  for (const [more, expected] of [
    [{ consentUntil: "2027-01-09", failuresInARow: 2 }, []],
    [{ consentUntil: "2027-01-08" }, ["consent medium"]],
    [{ consentUntil: "2026-12-28" }, ["consent high"]],
    [{ consentUntil: "2026-12-24", failuresInARow: 9 }, ["consent high"]],
    [{ state: "needs_consent" }, ["consent high"]],
    [{ failuresInARow: 3 }, ["sync_failing medium"]],
    [{ failuresInARow: 6 }, ["sync_failing high"]],
    [{ state: "pending", consentUntil: "2026-12-26" }, []],
  ]) {
    await home.services.db.delete(bankLinks);
    await home.services.db.insert(bankLinks).values({ ...link, ...more });
    expect(await raisedIn(home), JSON.stringify(more)).toEqual(expected);
  }
});
