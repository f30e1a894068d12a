import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { money } from "../../../base/money/amount.ts";
import type { Statement } from "../../../base/money/statement.ts";
import { fold } from "../../../base/text/words.ts";
import type { Report } from "../report.ts";

const OPENING_LABELS = new Set([
  ...["opening balance", "starting balance", "initial balance", "beginning balance"],
  ...["solde initial", "solde d'ouverture", "saldo iniziale", "saldo inicial", "saldo anterior"],
  ...["eroffnungssaldo", "anfangssaldo", "beginsaldo"],
]);

/** Whether a payee is only the label of an opening balance that is listed among the transactions. */
export function namesOpeningBalance(payee = ""): boolean {
  return OPENING_LABELS.has(fold(payee.trim()));
}

/** Warns of a statement whose booked rows do not lead from its opening balance to its closing one. */
export function checkClosing(statement: Statement, opening: Minor | undefined, line: number, notes: Report): void {
  const { balance, currency, rows } = statement;
  if (opening === undefined || !balance) return;
  const sum = opening + sumBy(rows, (row) => (row.pending || row.currency !== currency ? 0 : row.amountMinor));
  const [stated, reached] = [money(balance.amountMinor, currency), money(sum, currency)];
  const gap = Math.abs(balance.amountMinor - sum);
  if (gap > 0) notes.warn("misread.closing", { line, stated, reached, gap: money(gap, currency) });
}
