import { expect, test } from "vitest";
import { household } from "../../support/household.ts";

// Free of interest, so each of its twelve instalments repays 100.
const SOFA =
  "id: sofa\nkind: consumer_loan\nprincipal: 1200\nrate: { nominal: 0 }\nterm_months: 12\nstart_date: 2026-10-05\n";
const CAR = "id: car\nkind: lld\nstart_date: 2025-12-25\nterm_months: 36\nmonthly_payment: 300\ninitial_km: 0\n";

const files = {
  "memory/household.yaml": "currency: EUR\n",
  "memory/liabilities/sofa.yaml": SOFA,
  "memory/liabilities/car.yaml": CAR,
};

test("an early repayment and a new rate change a loan's schedule", async () => {
  const { act, tool } = await household({}, { files });
  const repay = (amount) => act("record_prepayment", { loan: "sofa", date: "2026-12-10", amount, keep: "payment" });
  await expect(repay(5000)).rejects.toThrow("Only €1,000.00 was owed");
  const beforeStart = act("record_prepayment", { loan: "sofa", date: "2019-01-10", amount: 500, keep: "payment" });
  await expect(beforeStart).rejects.toThrow("Only €0.00 was owed");
  await repay(500);
  const sofa = async () => (await tool("loans_overview", { liability: "sofa" })).loans[0];
  expect(await sofa()).toMatchObject({ capital_due: 500, instalments_left: 5 });
  await act("record_loan_rate", { loan: "sofa", date: "2026-12-20", rate: 2.5 });
  expect((await sofa()).rate_pct).toBe(2.5);
  await expect(act("record_loan_rate", { loan: "boat", date: "2026-12-20", rate: 1 })).rejects.toThrow("no such loan");
});

test("an odometer reading gives a lease's pace, and one that runs backwards is refused", async () => {
  const { act, tool } = await household({}, { files });
  await act("record_odometer", { loan: "car", date: "2026-12-24", km: 12_000 });
  await expect(act("record_odometer", { loan: "car", date: "2026-12-25", km: 9000 })).rejects.toThrow("lower than");
  const { mileage } = (await tool("loans_overview", { liability: "car" })).loans[0].lease;
  expect(mileage.read_on).toBe("2026-12-24");
  expect(mileage.km_a_year).toBeCloseTo(12_000, -2);
});

test("each figure of a let property opens the payments that add up to it, and no deposit", async () => {
  const flat = "assets:\n  - { id: flat, kind: real_estate_rental, account: flat, rent_monthly: 600, loan: flat }\n";
  const loan = "id: flat\nkind: mortgage\npayment_match: LENDER\n";
  const rows = ["600.00 J SMITH", "1200.00 TENANCY DEPOSIT", "-400.00 LENDER", "-35.00 PLUMBER"];
  const { tool } = await household(
    { flat: rows.map((row) => `2026-11-05 ${row}`), own: ["2026-11-05 -20.00 PLUMBER"] },
    { files: { "memory/assets.yaml": flat, "memory/liabilities/flat.yaml": loan } },
  );
  const { months } = (await tool("rental_overview", {})).properties[0].cashflow;
  expect(months.find(({ month }) => month === "2026-11")).toMatchObject({
    rent: 600,
    instalment: 400,
    costs: 35,
    net: 165,
  });
  for (const [figure, total] of Object.entries({ rent: 600, instalment: -400, costs: -35, net: 165 })) {
    const found = await tool("transactions_search", { filters: { property: "flat", figure, month: ["2026-11"] } });
    expect(found, figure).toMatchObject({ total, other_currencies: [] });
  }
});

test("a typed amount that could be thousands is refused, and a plain one is recorded on today's date", async () => {
  const { act } = await household({}, { files });
  const repay = (amount) => act("record_prepayment", { loan: "sofa", amount, keep: "term" });
  await expect(repay("1.000")).rejects.toMatchObject({ code: "bad_value" });
  await expect(repay("5000")).rejects.toMatchObject({ code: "bad_amount" });
  for (const amount of [0, -5, "-5", "lots", "null"]) await expect(repay(amount)).rejects.toThrow("prepayments");
  expect((await repay("100.50")).fields.map(({ after }) => after)).toEqual(["2026-12-25", 100.5, "term"]);
});

test("a loan whose file has a fault is still found, and the fault is named", async () => {
  const { act } = await household({}, { files: { ...files, "memory/liabilities/sofa.yaml": `${SOFA}fees: lots\n` } });
  await expect(act("record_prepayment", { loan: "sofa", amount: 100, keep: "term" })).rejects.toThrow("line 7, fees");
});

test("only the owner reads a loan's lender and first terms", async () => {
  const home = await household({}, { files: { "memory/liabilities/sofa.yaml": `${SOFA}lender: Quillbank\n` } });
  const terms = { lender: "Quillbank", principal: 1200, start_date: "2026-10-05" };
  expect((await home.tool("loans_overview", {})).loans[0].terms).toEqual(terms);
  expect((await home.modelTool("loans_overview", {})).loans[0]).not.toHaveProperty("terms");
});

test("only the owner's command to record a fact holds the property's id", async () => {
  const flat = "assets:\n  - { id: quillhouse, kind: real_estate_rental }\n";
  const home = await household({}, { files: { "memory/assets.yaml": flat } });
  const howOf = ({ missing }) => missing.find(({ fact }) => fact === "value").how;
  expect(howOf(await home.tool("rental_overview", {}))).toContain("'assets[quillhouse].value' 150000");
  expect(howOf(await home.modelTool("rental_overview", {}))).toContain("'assets[ID].value' 150000");
});
