import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { money } from "../../../base/money/amount.ts";
import type { Statement, StatementRow } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";

const MONEY_OUT = new Set("DEBIT CHECK FEE SRVCHG ATM POS CASH DIRECTDEBIT REPEATPMT".split(" "));

/** Mends the signs of a bank that writes none, or writes them backwards. The rows' own types are the evidence. */
export function mendSigns({ rows, account }: Statement, notes: Report): void {
  const debits = rows.filter((row) => row.bankType === "DEBIT" && row.amountMinor !== 0);
  if (debits.length === 0 || debits.some((row) => row.amountMinor < 0)) return;

  const credits = rows.filter((row) => row.bankType === "CREDIT" && row.amountMinor !== 0);
  const isOut = ({ bankType = "" }: StatementRow) =>
    MONEY_OUT.has(bankType) || (bankType === "PAYMENT" && account.type !== "credit");
  if (rows.every((row) => row.amountMinor >= 0)) {
    for (const row of rows.filter(isOut)) row.amountMinor = 0 - row.amountMinor;
    notes.warn("misread.unsigned");
  } else if (credits.every((row) => row.amountMinor < 0) && !rows.some((row) => isOut(row) && row.amountMinor < 0)) {
    for (const row of rows) row.amountMinor = 0 - row.amountMinor;
    notes.warn("misread.backwards");
  }
}

/** A balance with what is owed negative. Some lenders write a debt as positive, against the standard. */
export function owedNegative(balance: Minor, { rows, account, currency }: Statement, notes: Report): Minor {
  if (balance <= 0 || (account.type !== "credit" && account.type !== "loan")) return balance;
  const paidIn = sumBy(rows, (row) => (row.pending ? 0 : row.amountMinor));
  if (account.type === "credit" && paidIn >= balance) return balance;
  notes.warn("misread.owed", { balance: money(balance, currency) });
  return -balance;
}
