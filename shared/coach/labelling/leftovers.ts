import { reviewOf } from "../../analysis/doubts/review.ts";
import { groupBy } from "../../base/collections/group.ts";
import type { Database } from "../../home/database/database.ts";
import { readsAsInstruction } from "../../privacy/injection.ts";
import { shieldOf } from "../../tools/shield.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Merchant } from "../../view/merchants/merchant.ts";

/**
 * The merchants that are paid, have no category and were never put to a model. `businesses` are those whose name a
 * model may read, most money first. `keptBack` counts the others, whose names could identify somebody.
 */
export async function leftoversOf(db: Database, view: HouseholdView) {
  // Asking for labels is consent to show local businesses, by the same rule as at `standard` detail.
  const privacy = { ...view.config.privacy, model_detail: "standard" as const };
  const { redactor, guard } = await shieldOf(db, { ...view, config: { ...view.config, privacy } });
  const payers = unexplainedPayers(view);
  const mayLeave = ({ key, name }: Merchant) =>
    !payers.has(key) &&
    redactor.merchant(name) === name &&
    !readsAsInstruction(name) &&
    guard.passes({ untrusted_text: name });

  const asked = new Set(view.ledger.merchantLabels.map(({ merchantKey }) => merchantKey));
  const paid = reviewOf(view)
    .merchants.filter(({ example, stakeMinor }) => example.verdict === null && stakeMinor < 0)
    .map(({ example }) => example.merchant)
    .filter(({ key, unnamed }) => !unnamed && !asked.has(key));
  const merchants = [...groupBy(paid, ({ key }) => key).values()].flatMap((spellings) => spellings.slice(0, 1));
  const businesses = merchants.filter(mayLeave);
  return { businesses, keptBack: merchants.length - businesses.length };
}

// A company that pays the household more than it is paid may be an employer that nobody has declared.
function unexplainedPayers({ transactions }: HouseholdView): Set<string> {
  const net = new Map<string, number>();
  for (const { merchant, amountMinor } of transactions)
    net.set(merchant.key, (net.get(merchant.key) ?? 0) + amountMinor);
  return new Set([...net].flatMap(([key, amountMinor]) => (amountMinor > 0 ? key : [])));
}
