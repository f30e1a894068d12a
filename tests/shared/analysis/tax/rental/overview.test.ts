import { expect, test } from "vitest";
import { commitmentEnd, commitmentOf } from "../../../../../shared/analysis/tax/rental/commitment.ts";
import { everyMonth, FLAT, interestOnly, taxHome } from "../../../../support/tax.ts";

const rent = (date, amount = 600) => `${date} ${amount}.00 RENT [income.rental]`;

async function overview(lines, { flat = {}, args = {}, ...options } = {}) {
  const home = await taxHome("FR", lines, {
    assets: [{ ...FLAT, rent_monthly: 600, value: 120_000, ...flat }],
    ...options,
  });
  const result = await home.tool("rental_overview", { year: 2026, ...args });
  return { ...result, ...result.properties[0] };
}

test("each month has its rent's status", async () => {
  const lines = [rent("2026-02-05"), rent("2026-03-05", 200), rent("2026-05-05", 1200), rent("2026-08-05", 300)];
  const flat = { vacancies: [{ start: "2026-06-01", end: "2026-06-30" }] };
  const { cashflow } = await overview(lines, { flat, from: "2026-02-01", today: "2026-09-11", args: { months: 9 } });
  expect(cashflow.months.map(({ rent_status }) => rent_status).join(" ")).toBe(
    "unknown received partial late_paid received declared_vacancy missing received pending",
  );
});

test.each([
  ["2026-03-12", "late"],
  ["2026-02-28", "unknown"],
])("a week after its usual day, with statements to %s, the rent is %s", async (to, status) => {
  const { cashflow } = await overview([rent("2026-02-05")], { today: "2026-03-12", to });
  expect(cashflow.months.at(-1).rent_status).toBe(status);
});

test("the owner's transfers and a deposit are neither rent nor cost, and capital repaid is no loss", async () => {
  const accounts = {
    checking: [
      ...everyMonth(2026, "600.00 RENT [income.rental]"),
      "2026-01-06 600.00 VIR DEPOT DE GARANTIE LOYER",
      "2026-01-07 900.00 TOP UP [transfer.internal]",
      "2026-10-15 -700.00 TAXE [housing.property_tax]",
    ],
    joint: [
      ...everyMonth(2026, "-650.00 BANK 7781"),
      "2026-04-02 -240.00 PLUMBER [housing.maintenance_diy] #property-flat",
      "2026-04-03 -80.00 BREAD",
    ],
  };
  const loans = [interestOnly(30_000, { asset: "flat", payment_match: "BANK 7781", insurance: { monthly: 10 } })];
  const { pnl, cashflow } = await overview(accounts, { loans, today: "2027-01-03" });
  expect(pnl).toMatchObject({
    rent: 7200,
    instalment: 7800,
    tax: 700,
    works: 240,
    other: 0,
    deposits: 600,
    owner_transfers: 900,
  });
  expect(pnl).toMatchObject({
    net: -1540,
    interest: 3600,
    borrower_insurance: 120,
    economic_result: 2540,
    gross_yield_pct: 6,
  });
  expect(cashflow.average).toEqual({ months: 12, rent: 600, net: -128.33, effort: 128.33 });
});

test("a loan known only from a recent balance gives no interest for the year", async () => {
  const known = { outstanding: 50_000, outstanding_as_of: "2026-09-10", payment_day: 10, monthly_payment: 500 };
  const loans = [{ id: "loan", kind: "mortgage", asset: "flat", rate: { nominal: 2 }, ...known }];
  expect(await overview([rent("2026-02-05")], { loans })).toMatchObject({
    pnl: { interest: null, economic_result: null },
    missing: expect.arrayContaining([expect.objectContaining({ fact: "loan_terms" })]),
  });
});

test("an undeclared rent is the median, and says so", async () => {
  const lines = [rent("2026-02-05", 500), rent("2026-03-05", 520), rent("2026-04-05", 1040)];
  const { cashflow } = await overview(lines, { flat: { rent_monthly: null } });
  expect(cashflow).toMatchObject({ expected_rent: 520, expected_rent_inferred: true });
});

test("two properties on one account share nothing but what is tagged", async () => {
  const lines = [rent("2026-02-05"), "2026-02-06 450.00 B [income.rental] #property-second"];
  const { properties } = await overview(lines, { assets: [FLAT, { ...FLAT, id: "second" }] });
  expect(properties.map(({ pnl }) => pnl.rent)).toEqual([0, 450]);
});

test.each([
  [11.5, "2026-05-02", true, false],
  [11.6, "2026-05-01", false, true],
])("a loan at 12 against a market at %s, seen on %s", async (market_rate_pct, market_rate_date, worth, stale) => {
  const options = {
    loans: [interestOnly(30_000, { asset: "flat" })],
    args: { market_rate_pct, market_rate_date, fees: 500 },
  };
  const { indicators } = await overview([rent("2026-02-05")], { ...options, today: "2026-06-01" });
  expect(indicators).toMatchObject({
    equity: 90_000,
    loan_to_value_pct: 25,
    market_rate: { stale },
    loans: [{ worth_renegotiating: worth }],
  });
});

test("refinancing 12,000 over a year from 12% to nothing saves its 794.23 of interest, less the fees", async () => {
  const loans = [
    interestOnly(12_000, { asset: "flat", deferral: undefined, term_months: 12, start_date: "2026-05-25" }),
  ];
  const { indicators } = await overview([rent("2026-02-05")], {
    loans,
    today: "2026-06-01",
    args: { market_rate_pct: 0, fees: 500 },
  });
  expect(indicators.loans).toMatchObject([{ estimated_interest_saved: 794.23, estimated_gain_after_fees: 294.23 }]);
});

test.each([
  [{ start_date: "2021-09-01", years: 6 }, "2027-08-31"],
  [{ start_date: "2021-09-01", years: 6, end_date: "2027-12-31" }, "2027-12-31"],
  [{ start_date: "2021-03-01", years: 6, extension: { decision: "extend", years: 9 } }, "2036-02-29"],
  [{ start_date: "2021-09-01", years: 6, extension: { decision: "undecided", years: 3 } }, "2027-08-31"],
  [{ start_date: "2021-09-01" }, null],
])("the commitment %j ends on %s", (commitment, end) => {
  expect(commitmentEnd({ commitment })).toBe(end);
});

test("reminders grow more urgent towards the end, and stop six months after it", () => {
  const commitment = {
    end_date: "2027-08-31",
    rent_cap_m2: 14,
    surface_m2: 40,
    tenant_income: 1,
    tenant_income_limit: 1,
  };
  const on = (day) => commitmentOf({ asset: { commitment, rent_monthly: 600 }, currency: "EUR", flows: [] }, day);
  const days = ["2026-08-30", "2026-08-31", "2027-02-28", "2027-05-31", "2028-02-29", "2028-03-01"];
  expect(days.map((day) => on(day).reminder)).toEqual([null, "low", "medium", "high", "high", null]);
  expect(on("2026-01-01")).toMatchObject({
    rent_check: { status: "over", limit: 56_000 },
    tenant_income_check: "within",
  });
});

test("a rent paid on the last day of the month before is not missing", async () => {
  const lines = [rent("2026-01-01"), rent("2026-02-01"), rent("2026-02-28")];
  const { cashflow } = await overview(lines, { today: "2026-03-20" });
  expect(cashflow.months.at(-1).rent_status).toBe("paid_early");
});

test("a loan whose instalments are nowhere to be seen is not taken for free", async () => {
  const { missing } = await overview([rent("2026-02-05")], { loans: [interestOnly(30_000, { asset: "flat" })] });
  expect(missing).toContainEqual(expect.objectContaining({ fact: "payment_match", property: "flat" }));
});

test("the commitment's end is in the calendar", async () => {
  const assets = [{ ...FLAT, commitment: { start_date: "2021-05-01", years: 6 } }];
  const { events } = await (await taxHome("FR", [rent("2026-02-05")], { assets })).modelTool("calendar");
  expect(events).toMatchObject([{ kind: "commitment_end", date: "2027-04-30", asset: "asset-1" }]);
});
