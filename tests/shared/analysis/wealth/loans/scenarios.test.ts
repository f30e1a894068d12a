import { expect, test } from "vitest";
import { aprc, aprcOf } from "../../../../../shared/analysis/wealth/loans/aprc.ts";
import { penaltyFor } from "../../../../../shared/analysis/wealth/loans/penalty.ts";
import { capitalOn, scheduleOf } from "../../../../../shared/analysis/wealth/loans/schedule.ts";
import { TODAY } from "../../../../support/home.ts";
import { statement } from "../../../../support/household.ts";
import { codesOf, indebted, MORTGAGE } from "../../../../support/loans.ts";

const monthly = Array.from({ length: 240 }, (_, index) => [(index + 1) / 12, 1432_86]);

// From the European Commission's APRC examples of 2015, and annex III of directive 98/7.
// biome-ignore format: a table
test.each([
  ["6.434412", 196_000_00, monthly],
  ["6.167762", 200_000_00, monthly],
  ["12.92", 1000_00, [[1.5, 1200_00]]],
  ["16.85", 950_00, [[1.5, 1200_00]]],
  ["13.07", 1000_00, [[1, 600_00], [2, 600_00]]],
  ["13.19", 1000_00, [[0.25, 272_00], [0.5, 272_00], [1, 544_00]]],
])("an APRC of %s%% is reproduced", (published, received, flows) => {
  const rate = aprc(received, flows.map(([years, amount]) => ({ years, amount })));
  expect(rate.toFixed(published.split(".")[1].length)).toBe(published);
});

test("a loan's APRC counts its fees, and a free loan's is zero", () => {
  expect(aprcOf({ ...MORTGAGE, fees: 4000 }, "EUR")).toBe(6.43);
  expect(aprcOf({ ...MORTGAGE, rate: { nominal: 0 } }, "EUR")).toBe(0);
});

test.each([
  [200_000, 6, 240, 1000_00, 169_799_33],
  [350_000, 4.5, 300, 1312_50, 307_502_89],
])(
  "%i at %d%% over %i months has its first interest and fifth year right",
  (principal, nominal, term_months, first, owed) => {
    const loan = { ...MORTGAGE, principal, term_months, rate: { nominal } };
    const schedule = scheduleOf(loan, "EUR");
    expect([schedule.rows[0].interest, capitalOn(schedule, TODAY, loan)]).toEqual([first, owed]);
  },
);

function penalty(country, kind, principal, nominal, repaid, more = {}) {
  const loan = { kind, principal, rate: { nominal }, start_date: TODAY, term_months: 120, ...more };
  return penaltyFor(loan, scheduleOf(loan, "EUR"), { date: TODAY, amount: repaid * 100 }, country).amount;
}

test.each([
  ["FR", "mortgage", 150_000, 3, 150_000, 2250_00],
  ["FR", "mortgage", 100_000, 7, 100_000, 3000_00],
  ["FR", "mortgage", 150_000, 3, 30_000, 450_00],
  ["FR", "car_loan", 20_000, 5, 10_000, 0],
  ["FR", "car_loan", 20_000, 5, 12_000, 120_00],
  ["IT", "mortgage", 150_000, 3, 150_000, 0],
  ["IT", "car_loan", 9000, 5, 9000, 0],
  ["IT", "car_loan", 9000, 5, 4000, 40_00],
  ["DE", "consumer_loan", 9000, 0, 9000, 0],
  ["DE", "mortgage", 150_000, 3, 150_000, null],
  ["ES", "mortgage", 150_000, 3, 150_000, null],
])("in %s, on a %s of %i at %d%%, repaying %i costs at most %s cents", (...row) => {
  expect(penalty(...row.slice(0, 5))).toBe(row[5]);
});

test("the contract's penalty holds below the legal cap, and a rule spares older contracts", () => {
  const agreed = (early_repayment_penalty) =>
    penalty("FR", "mortgage", 150_000, 3, 30_000, { early_repayment_penalty });
  expect([agreed(0), agreed("1%"), agreed("5%"), agreed("ask the bank")]).toEqual([0, 300_00, 450_00, 450_00]);
  expect(penalty("IT", "mortgage", 150_000, 3, 1000, { start_date: "2006-05-01", term_months: 360 })).toBeNull();
});

const check = async (country, args) => (await indebted({ home: MORTGAGE }, { country })).tool("mortgage_check", args);

test("a surroga costs nothing, whatever fees are given", async () => {
  const { loans } = await check("IT", { market_rate_pct: 4, fees: 3000 });
  expect(loans[0].refinancing[0]).toMatchObject({
    route: "surroga",
    payment_after: 1255.99,
    costs: 0,
    net_saving: 31_838.69,
  });
  expect(loans[0].hint).toMatchObject({ rate_gap_points: 2, worth_asking: true });
});

test("a rachat pays the indemnity and the fees, and a renegotiation lists the fee that it lacks", async () => {
  const [rachat, renegotiation] = (await check("FR", { market_rate_pct: 4, fees: 3000 })).loans[0].refinancing;
  expect(rachat).toMatchObject({ route: "rachat", penalty: 5093.98, net_saving: 23_744.71, break_even_month: 46 });
  expect(renegotiation).toMatchObject({ gross_saving: 31_838.69, costs_missing: ["renegotiation_fees"] });
});

test("a dearer rate never breaks even, and another country borrows no rule", async () => {
  const result = await check("ES", { market_rate_pct: 7, fees: 0 });
  expect(result.loans[0].refinancing[0]).toMatchObject({ route: "refinance", penalty: null, break_even_month: null });
  expect(codesOf(result)).toContain("no_penalty_rule");
});

test("repaying everything saves all the interest left, and a part saves more when the payment is kept", async () => {
  const [all] = (await check("FR", { prepay_amount: 500_000 })).loans[0].prepayment;
  // The payments left are 257,915.70.
  expect(all).toMatchObject({ amount: 169_799.33, gross_saving: 88_116.37, payment_after: 0, end_after: null });
  const [payment, term] = (await check("FR", { prepay_amount: 30_000 })).loans[0].prepayment;
  expect(term).toMatchObject({ payment_after: 1179.71, end_after: "2041-12-05", costs: 900, break_even_month: 7 });
  expect(payment).toMatchObject({ payment_after: 1432.86, end_after: "2038-03-05" });
  expect(payment.net_saving).toBeGreaterThan(term.net_saving);
});

test("a cheaper insurer saves the difference on each instalment left, once the present premium is known", async () => {
  const quote = { new_insurance_monthly: 20, insurance_fees: 100 };
  expect((await check("FR", quote)).loans[0]).toMatchObject({
    insurance: null,
    missing: ["market_rate_pct", "current_insurance_monthly"],
  });
  const { insurance } = (await check("FR", { ...quote, current_insurance_monthly: 50 })).loans[0];
  expect(insurance).toMatchObject({ gross_saving: 5400, net_saving: 5300, break_even_month: 4 });
});

test("a recorded early repayment counts from its day, and once only beside a later lender's figure", async () => {
  const prepayments = [{ date: "2026-12-10", amount: 30_000, keep: "term" }];
  const stated = { outstanding: 139_799.33, outstanding_as_of: "2026-12-20" };
  const home = await indebted({ a: { ...MORTGAGE, prepayments }, b: { ...MORTGAGE, prepayments, ...stated } });
  for (const loan of (await home.tool("mortgage_check", { market_rate_pct: 6 })).loans) {
    expect(loan).toMatchObject({ capital_due: 139_799.33, monthly_payment: 1179.71 });
    expect(loan.refinancing[0].gross_saving).toBe(0);
  }
});

test("a recorded rate change gives the instalment of the new rate", async () => {
  const home = await indebted({ home: { ...MORTGAGE, rate_changes: [{ from: "2026-12-10", nominal: 4 }] } });
  expect((await home.tool("loans_overview")).loans[0]).toMatchObject({ rate_pct: 4, monthly_payment: 1255.99 });
});

test("what_if and mortgage_check agree on a prepayment, on top of a recorded one", async () => {
  const loan = { ...MORTGAGE, prepayments: [{ date: "2024-03-10", amount: 10_000, keep: "payment" }] };
  const checking = statement(["2026-06-01 -5.00 BAKER", "2026-12-24 -5.00 BAKER"], {
    currency: "EUR",
    balance: { date: TODAY, amountMinor: 50_000_00 },
  });
  const home = await indebted({ home: loan }, { accounts: { checking } });
  const change = { type: "prepay_loan", liability: "home", amount: 30_000, date: "2027-01-05", keep: "term" };
  const played = (await home.tool("what_if", { scenario: { changes: [change] } })).changes[0].loan;
  const [, checked] = (await home.tool("mortgage_check", { prepay_amount: 30_000, prepay_date: change.date })).loans[0]
    .prepayment;
  expect(played).toMatchObject({
    penalty: 900,
    interest_saved: checked.gross_saving,
    payment_after: checked.payment_after,
  });
});
