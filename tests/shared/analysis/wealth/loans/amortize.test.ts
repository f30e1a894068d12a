import fc from "fast-check";
import { expect, test } from "vitest";
import { amortize, monthlyCharge } from "../../../../../shared/analysis/wealth/loans/amortize.ts";
import {
  capitalOn,
  instalmentsOf,
  missingForSchedule,
  scheduleOf,
} from "../../../../../shared/analysis/wealth/loans/schedule.ts";

const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);
const SMALL = { principal: 1200_00, ratePct: 12, months: 4, firstDue: "2026-01-31" };
const MORTGAGE = {
  id: "home",
  kind: "mortgage",
  principal: 200_000,
  start_date: "2020-01-05",
  term_months: 240,
  rate: { nominal: 6 },
};

// The first is example 1 of the European Commission's APRC examples of 2015.
test.each([
  [200_000_00, 6, 240, 1432_86, 194_660_43, 1433_76, 143_887_30],
  [350_000_00, 4.5, 300, 1945_41, 342_246_46, 1947_40, 233_624_99],
  [12_000_00, 0, 24, 500_00, 6000_00, 500_00, 0],
])(
  "%i at %d%% over %i months is right to the cent",
  (principal, ratePct, months, payment, afterAYear, last, interest) => {
    const rows = amortize({ principal, ratePct, months, firstDue: "2026-01-05" });
    expect([rows.length, rows[0].payment, rows[11].closing, rows.at(-1).payment, sum(rows, "interest")]).toEqual([
      months,
      payment,
      afterAYear,
      last,
      interest,
    ]);
  },
);

test("half a cent of interest rounds up, and the 31st comes back after February", () => {
  // 1,002.00 at 3% is 2.505 a month.
  expect(monthlyCharge(1002_00, 3)).toBe(2_51);
  expect(amortize(SMALL).map(({ date }) => date)).toEqual(["2026-01-31", "2026-02-28", "2026-03-31", "2026-04-30"]);
});

test("a partial deferral pays the interest, and a total one adds it to the capital", () => {
  const payments = (kind) =>
    amortize({ ...SMALL, deferral: { months: 3, kind }, insurance: { monthly: 1_00 } }).map(({ payment }) => payment);
  expect(payments("partial")).toEqual([13_00, 13_00, 13_00, 1213_00]);
  // 1,200.00, 1,212.00, 1,224.12, 1,236.36, and 12.36 of interest on that.
  expect(payments("total")).toEqual([1_00, 1_00, 1_00, 1249_72]);
});

test("a prepayment shortens the loan or lowers its instalment", () => {
  const after = (keep) =>
    amortize({ ...SMALL, ratePct: 0, prepayments: [{ date: "2026-02-10", amount: 300_00, keep }] }).map(
      ({ payment }) => payment,
    );
  expect(after("payment")).toEqual([300_00, 300_00, 300_00]);
  expect(after("term")).toEqual([300_00, 200_00, 200_00, 200_00]);
});

test("a new rate gives a new instalment for the months left", () => {
  const rows = amortize({
    principal: 200_000_00,
    ratePct: 6,
    months: 240,
    firstDue: "2020-02-05",
    rateChanges: [{ from: "2025-02-01", ratePct: 4 }],
  });
  expect([rows[59].closing, rows[60].payment, sum(rows.slice(60), "payment")]).toEqual([
    169_799_33, 1255_99, 226_077_01,
  ]);
});

test("whatever the terms, the principal sums to the loan and the schedule ends at zero", () => {
  const date = fc.constantFrom("2026-01-01", "2026-06-15", "2031-03-31");
  const keep = fc.constantFrom("payment", "term");
  const anyTerms = fc.record({
    principal: fc.integer({ min: 1, max: 1e9 }),
    ratePct: fc.integer({ min: 0, max: 2500 }).map((basisPoints) => basisPoints / 100),
    months: fc.integer({ min: 13, max: 480 }),
    deferral: fc.record({ months: fc.nat(12), kind: fc.constantFrom("partial", "total") }),
    prepayments: fc.array(fc.record({ date, amount: fc.integer({ min: 1, max: 1e9 }), keep }), { maxLength: 2 }),
    rateChanges: fc.array(fc.record({ from: date, ratePct: fc.nat(20) }), { maxLength: 1 }),
  });
  const property = fc.property(anyTerms, (terms) => {
    const rows = amortize({ ...terms, firstDue: "2026-01-31" });
    expect([sum(rows, "principal") + sum(rows, "prepaid"), rows.at(-1).closing]).toEqual([terms.principal, 0]);
    expect(rows.every(({ payment }) => payment >= 0)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the lender's dated figure wins over the table", () => {
  const stating = (outstanding) => ({
    ...MORTGAGE,
    outstanding,
    outstanding_as_of: "2025-01-10",
    monthly_payment: 1432.86,
  });
  expect(capitalOn(scheduleOf(stating(169_000), "EUR"), "2025-01-10", stating(169_000))).toBe(169_000_00);
  const schedule = scheduleOf(stating(100_000), "EUR");
  // 500.00 of interest leaves 932.86 of principal.
  expect(["2025-01-09", "2025-01-10", "2025-02-05"].map((day) => capitalOn(schedule, day, stating(100_000)))).toEqual([
    169_799_33, 100_000_00, 99_067_14,
  ]);
});

test("what a file lacks is listed, and a lease still has its rents until its end", () => {
  expect(missingForSchedule(MORTGAGE)).toEqual([]);
  expect(
    missingForSchedule({ id: "x", kind: "car_loan", outstanding: 900, payment_day: 5, monthly_payment: 90 }),
  ).toEqual(["rate.nominal", "outstanding_as_of"]);
  const lease = { id: "car", kind: "loa", monthly_payment: 320.5, payment_day: 31, end_date: "2027-02-28" };
  expect(instalmentsOf(lease, "EUR", { from: "2027-01-01", to: "2027-12-31" })).toEqual([
    { date: "2027-01-31", payment: 320_50 },
    { date: "2027-02-28", payment: 320_50 },
  ]);
});
