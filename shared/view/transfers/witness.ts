import { addDays } from "../../base/dates/dates.ts";
import { mergePeriods, type Period, within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Books } from "./books.ts";
import { isWordedAsMove, type Leg, MAX_DAYS_APART, SLOWEST_PAYMENT_DAYS } from "./leg.ts";

// A card's last imported purchases are paid for within two cycles.
const DAYS_TO_LAST_BILL = 62;

/** What an account's statements can tell of a row on another account. */
export interface Witness {
  /** From its first statement to its last. */
  span: Partial<Period>;
  /** Whether the row's other leg may be on this account though its statements show none, as when they miss that day. */
  mayHaveMissed(row: Leg): boolean;
  /** Whether the row pays for months of a card that the ledger lacks. It is then all that shows that spending. */
  lacksPurchasesOf(row: Leg): boolean;
}

/** Makes the `Witness` of an account. `isPlaced` tells the rows whose other account is known. */
export function witnessOf<Row extends Leg>(
  account: Account,
  books: Books<Row>,
  isPlaced: (row: Row) => boolean,
): Witness {
  const imported = books.ledger.importedPeriods.filter(({ accountId }) => accountId === account.id);
  const covered = mergePeriods(imported.flatMap(({ from, to }) => (from && to ? { from, to } : [])));
  const covers = ({ date }: Leg, daysBefore: number, daysAfter: number) =>
    covered.some(({ from, to }) => addDays(from, -daysBefore) <= date && date <= addDays(to, daysAfter));
  const isCard = account.type === "credit";
  const credits = isCard ? books.wordings.rowsOn(account).filter(({ amountMinor }) => amountMinor > 0) : [];
  // Some issuers export purchases only.
  const hidesPayments = isCard && !credits.some((credit) => isPlaced(credit) || isWordedAsMove(credit));

  return {
    span: { from: covered[0]?.from, to: covered.at(-1)?.to },
    mayHaveMissed(row) {
      if (hidesPayments || row.currency !== account.currency) return true;
      if (!covers(row, -MAX_DAYS_APART, -MAX_DAYS_APART)) return true;
      const near = { from: addDays(row.date, -SLOWEST_PAYMENT_DAYS), to: addDays(row.date, SLOWEST_PAYMENT_DAYS) };
      return within(credits, near).some((credit) => credit.amountMinor === -row.amountMinor && !isPlaced(credit));
    },
    lacksPurchasesOf: (row) =>
      isCard && row.amountMinor < 0 && covered.length > 0 && !covers(row, MAX_DAYS_APART, DAYS_TO_LAST_BILL),
  };
}
