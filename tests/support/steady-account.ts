import { monthsEnding } from "../../shared/base/dates/periods.ts";
import { statement } from "./household.ts";

/** Six like months to December 2026: pay of 3,000, groceries of 120 and 80, and Netflix at 15.99 on the 12th. */
export const STEADY_LINES = monthsEnding("2026-12", 6).flatMap((month) => [
  `${month}-01 3000.00 ACME CORP PAYROLL`,
  `${month}-06 -120.00 KROGER`,
  `${month}-12 -15.99 NETFLIX.COM`,
  `${month}-24 -80.00 SAFEWAY`,
]);

/** Those months as a statement that ends on a balance of 5,000. */
export function steadyStatement() {
  return statement(STEADY_LINES, { balance: { date: "2026-12-24", amountMinor: 500_000 } });
}
