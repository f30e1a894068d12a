import { and, eq, isNull } from "drizzle-orm";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { decisions } from "../../home/database/decision-tables.ts";
import type { Decision } from "../classification/step.ts";
import type { HouseholdView } from "../household/view.ts";

/** What the user has decided about a transaction so far. */
export function decisionOn(view: HouseholdView, id: number): Decision | undefined {
  return view.ledger.decisions.find(({ transactionId }) => transactionId === id);
}

/** Statements that change some of what is decided about a transaction. A decision left empty is deleted. */
export function storeDecision(
  db: Database,
  transactionId: number,
  change: Partial<Omit<Decision, "transactionId">>,
): SqlStatement[] {
  const isEmpty = [decisions.category, decisions.parts, decisions.tags, decisions.note, decisions.member].map(
    (column) => isNull(column),
  );
  return [
    db
      .insert(decisions)
      .values({ transactionId, ...change })
      .onConflictDoUpdate({ target: decisions.transactionId, set: change }),
    db.delete(decisions).where(and(eq(decisions.transactionId, transactionId), ...isEmpty)),
  ];
}
