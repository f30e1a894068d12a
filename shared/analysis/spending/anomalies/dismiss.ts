import { userError } from "../../../base/errors/user-error.ts";
import { purposeOf } from "../../../ledger/store/accounts.ts";
import { setDismissed } from "../../../view/decisions/dismissals.ts";
import type { Services } from "../../../view/household/load.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";
import { anomaliesIn, lookBack } from "./anomalies.ts";

/** Hides an anomaly for good, or shows it again. */
export async function setAnomalyDismissed(services: Services, id: string, isDismissed: boolean): Promise<void> {
  const view = await services.view();
  if (!id.startsWith("anm_") || !(view.ledger.dismissed.has(id) || exists(view, id))) {
    throw userError("unknown_anomaly.id", { id });
  }
  await setDismissed(services.db, id, isDismissed);
}

// A spike may show only in one account's months, or one member's.
function exists(view: HouseholdView, id: string): boolean {
  const scopes: Scope[] = [
    {},
    ...view.members.map((member) => ({ member: member.id })),
    ...view.accounts.flatMap((account) => [
      { account: account.name },
      { owner: account.owner ?? undefined },
      { purpose: purposeOf(account) },
    ]),
  ];
  const always = { from: view.entries[0]?.date ?? view.today, to: view.today };
  return [lookBack(view), always].some((period) =>
    scopes.some((scope) => anomaliesIn(view, scope, period).some((anomaly) => anomaly.id === id)),
  );
}
