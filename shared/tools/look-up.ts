import { UserError } from "../base/errors/user-error.ts";
import { toMajor } from "../base/money/amount.ts";
import { pseudonymsIn } from "../privacy/pseudonym-forms.ts";
import type { Services } from "../view/household/load.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { type Insight, listInsights, restoreInsight } from "./insights/insights.ts";
import { shieldOf } from "./shield.ts";

/** What some pseudonyms and references stand for. For the owner only. */
export async function lookUp(services: Services, refs: string[]) {
  const view = await services.view();
  const { redactor } = await shieldOf(services.db, view);
  const transactionAt = (ref: string) => {
    try {
      const id = redactor.findTransaction(ref);
      return view.transactions.find((transaction) => transaction.id === id);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  };

  return refs.map((ref) => {
    const [written] = pseudonymsIn(ref);
    const [meaning, row] = [written && redactor.meanings.of(written), transactionAt(ref)];
    return { ref, name: meaning?.name ?? null, transaction: row ? describeTransaction(row) : null };
  });
}

/** The insights that pass a test, newest first and in real names. */
export async function insightsForOwner(services: Services, isWanted: (insight: Insight) => boolean) {
  const view = await services.view();
  const insights = (await listInsights(services, view.today)).filter(isWanted);
  // The home page asks each time, and the redactor is slow to build on a large ledger.
  if (insights.length === 0) return insights;
  const { redactor } = await shieldOf(services.db, view);
  return insights.map((insight) => restoreInsight(insight, redactor.restore));
}

/** A transaction in brief, as evidence for the owner. */
export function describeTransaction(row: HouseholdView["transactions"][number]) {
  return {
    id: row.id,
    date: row.date,
    amount: toMajor(row.amountMinor, row.currency),
    currency: row.currency,
    merchant: row.merchant.name,
    description: row.description,
    category: row.category,
    account: row.account.name,
  };
}
