import { parseAmount } from "../../shared/base/money/amount.ts";
import { household, statement } from "./household.ts";
import { every, months, paid } from "./recurring.ts";

/** Pay of 3,000 on the 25th and rent of 1,200 on the 3rd, from January to 10 June 2026. */
export const PAY_AND_RENT = [
  ...paid("ACME CORP PAYROLL", months("2026-01", 25, 5), "3000.00"),
  ...paid("OAK PROPERTY RENT", months("2026-01", 3, 6), "-1200.00"),
];

/** Groceries of 10.00 every day from 1 January to 10 June 2026. */
export const TEN_A_DAY = paid("KROGER #942", every(1, "2026-01-01", 161), "-10.00");

/** An American home on a day. Each account is `{ lines, balance, until, currency }`, known from January 2026. */
export async function cashHome(accounts, { today = "2026-06-10", files = {} } = {}) {
  const statements = Object.entries(accounts).map(([name, own]) => {
    const { lines = [], balance, until = today, from = "2026-01-01", currency = "USD" } = own;
    const stated =
      balance === undefined ? {} : { balance: { date: until, amountMinor: parseAmount(balance, currency) } };
    return [name, statement(lines.toSorted(), { currency, period: { from, to: until }, ...stated })];
  });
  return household(Object.fromEntries(statements), {
    env: { COACH_TODAY: today },
    files: { "memory/household.yaml": "country: US\ncurrency: USD\n", ...files },
  });
}
