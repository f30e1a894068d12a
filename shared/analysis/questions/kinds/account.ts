import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";

/** A question for each open account that has no owner or no purpose. */
export function accountDrafts(view: HouseholdView): Draft[] {
  return view.accounts.flatMap((account): Draft[] => {
    const missing = (["owner", "purpose"] as const).filter((field) => account[field] === null);
    if (account.closedOn !== null || missing.length === 0) return [];
    return [
      { kind: "acct", subject: String(account.id), evidence: { account: account.id, missing: missing.join(" ") } },
    ];
  });
}
