import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Statement, StatementAccount, StatementRow } from "../../../base/money/statement.ts";
import type { IssuedStatement, IssuerTerms, Standing } from "../../../home/database/ledger-tables.ts";

/** A hotel or a car hire may hold an amount for a month. */
export const LONGEST_HOLD_DAYS = 35;

/** A transaction as a bank link gives it. Its `reference` is the service's id. */
export interface FeedRow extends Omit<StatementRow, "line"> {
  /** The id of the pending row that this one takes the place of. */
  replaces?: string;
}

/** How much of an account a feed covers, and so what it means when a row is not in it. */
export type Extent =
  /** Every row since a day, or all that the bank has: one that is missing is gone. */
  | {
      kind: "window";
      from: IsoDate | null;
      /** The stretches for which the service gave no booked row at all, and which it may not have. */
      unserved?: Period[];
      /** Set if it did not say which rows are pending. */
      omitsHolds?: boolean;
    }
  /** What changed since the last sync: only the rows named are gone. */
  | { kind: "changes"; removed: ReadonlySet<string> }
  /** The service says that rows are missing, so silence means nothing. */
  | { kind: "partial" };

/** What one sync brought for one account. */
export interface Feed {
  account: StatementAccount;
  currency: Currency;
  rows: FeedRow[];
  extent: Extent;
  /** Whether a `reference` names one row for good. Otherwise it is only a hint. */
  hasLastingIds: boolean;
  /** The day on which the service last heard from the bank. */
  asOf: IsoDate;
  balance?: Statement["balance"];
  issued?: IssuedStatement;
  standing?: Standing;
  terms?: IssuerTerms;
}

/** A feed in the shape of a file's statement, for the code that recognises accounts. */
export function asStatement({ account, currency, rows }: Feed): Statement {
  const numbered = rows.map((row, index) => ({ ...row, line: index + 1 }));
  return { account, currency, currencyAssumed: false, rows: numbered.sort((a, b) => a.date.localeCompare(b.date)) };
}
