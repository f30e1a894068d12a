import { sumBy } from "../../../base/collections/group.ts";
import { type Minor, minorToDecimal } from "../../../base/money/amount.ts";
import type { Statement } from "../../../base/money/statement.ts";
import { fold } from "../../../base/text/words.ts";

const OPENING_LABELS = new Set([
  ...["opening balance", "starting balance", "initial balance", "beginning balance"],
  ...["solde initial", "solde d'ouverture", "saldo iniziale", "saldo inicial", "saldo anterior"],
  ...["eroffnungssaldo", "anfangssaldo", "beginsaldo"],
]);

/** Whether a payee is only the label of an opening balance that is listed among the transactions. */
export function namesOpeningBalance(payee = ""): boolean {
  return OPENING_LABELS.has(fold(payee.trim()));
}

/** Warnings for a statement whose booked rows do not lead from its opening balance to its closing one. */
export function balanceWarnings(statement: Statement, opening: Minor | undefined, line: number): string[] {
  const { balance, currency, rows } = statement;
  if (opening === undefined || !balance) return [];
  const reached = opening + sumBy(rows, (row) => (row.pending || row.currency !== currency ? 0 : row.amountMinor));
  if (reached === balance.amountMinor) return [];
  const money = (minor: Minor) => `${minorToDecimal(minor, currency)} ${currency}`;
  return [
    `The statement at line ${line} closes at ${money(balance.amountMinor)}, but its opening balance and rows give ` +
      `${money(reached)}, a gap of ${money(Math.abs(balance.amountMinor - reached))}. Rows may be missing from it.`,
  ];
}

/** The warning for a balance that cannot be read. The rows do not depend on it. */
export function unreadableBalance(line: number): string {
  return `The balance at line ${line} has no readable amount or date, and was left out.`;
}
