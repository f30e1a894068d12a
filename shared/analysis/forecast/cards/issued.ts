import { daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import type { IssuedStatement } from "../../../home/database/ledger-tables.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";

/** A statement's two days. */
export interface StatementDates {
  closingDate: IsoDate;
  dueDate: IsoDate;
  /** Set on the statement that the issuer has sent. */
  issued?: IssuedStatement;
}

const HALF_A_CYCLE = 15;

/** The latest statement that a card's bank link has given. */
export function issuedFor({ ledger, today }: HouseholdView, card: Account): IssuedStatement | null {
  const issued = ledger.banks.issued.get(card.id);
  if (!issued || issued.closingDate > today) return null;
  // Some issuers move the due date on as soon as a statement is paid, and some leave an old one.
  const grace = issued.dueDate ? daysBetween(issued.closingDate, issued.dueDate) : 0;
  return grace > 0 && grace <= 3 * HALF_A_CYCLE ? issued : { ...issued, dueDate: null };
}

/** The expected statements with the issued one in its place. What earlier ones left unpaid is part of it. */
export function withIssued(expected: StatementDates[], issued: IssuedStatement | null): StatementDates[] {
  if (!issued) return expected;
  const daysAfter = ({ closingDate }: StatementDates) => daysBetween(issued.closingDate, closingDate);
  return expected
    .filter((dates) => daysAfter(dates) > -HALF_A_CYCLE)
    .map((dates) =>
      daysAfter(dates) < HALF_A_CYCLE
        ? { closingDate: issued.closingDate, dueDate: issued.dueDate ?? dates.dueDate, issued }
        : dates,
    );
}
