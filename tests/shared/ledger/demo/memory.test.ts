import { expect, test } from "vitest";
import { installDemo } from "../../../../memory-sync/demo.ts";
import { checkHome } from "../../../../memory-sync/memory/check-home.ts";
import { isPaymentOf } from "../../../../shared/view/classification/matching/payments.ts";
import { household } from "../../../support/household.ts";

test.each([
  ["FR", "2026-12-25", 1],
  ["FR", "2028-02-29", 2],
  ["US", "2026-12-25", 1],
  ["US", "2027-07-01", 3],
])("on %s's demo of %s, the memory agrees with the ledger", async (country, today, seed) => {
  const home = await household({}, { env: { COACH_TODAY: today } });
  await installDemo(home.services.home, { country, seed });
  const view = await home.view();
  expect((await checkHome(home.services.home, view)).findings).toEqual([]);

  expect(view.memory.liabilities.length).toBeGreaterThan(1);
  for (const { payment_match, monthly_payment, principal, rate, outstanding, ...loan } of view.memory.liabilities) {
    const paid = view.transactions.filter(isPaymentOf(payment_match)).map(({ amountMinor }) => -amountMinor / 100);
    expect(new Set(paid)).toEqual(new Set([monthly_payment]));
    // The closed form of the capital due. It differs from a lender's table only by the rounding of each month.
    const monthNumber = (date) => date.slice(0, 4) * 12 + Number(date.slice(5, 7));
    const monthly = rate.nominal / 1200;
    const growth = (1 + monthly) ** (monthNumber(loan.outstanding_as_of) - monthNumber(loan.start_date));
    expect(Math.abs(outstanding - (principal * growth - (monthly_payment * (growth - 1)) / monthly))).toBeLessThan(0.1);
  }
  expect((await home.modelTool("memory_context")).left_out).toEqual([]);
});
