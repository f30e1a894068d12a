import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";
import { labelled } from "../naming.ts";

/** The settings of an account that are worth a question, and how each is asked. */
const ACCOUNT_FIELDS = { owner: "whose is it", purpose: "what is it for" };

/** A question for each open account that has no owner or no purpose. */
export function accountDrafts(view: HouseholdView): Draft[] {
  return view.accounts.flatMap((account): Draft[] => {
    const missing = (["owner", "purpose"] as const).filter((field) => account[field] === null);
    if (account.closedOn !== null || missing.length === 0) return [];
    const asks = missing.map((field) => ACCOUNT_FIELDS[field]).join(", and ");
    const thing = labelled(view, `${account.type} account`, account.name);
    const command = `coach account set ${missing.map((field) => `--${field}`).join(" ")}`;
    return [
      {
        kind: "acct",
        subject: String(account.id),
        topic: "Accounts",
        question: `About ${thing} (no. ${account.id}): ${asks}? Say so with "${command}".`,
        evidence: { account: account.id, missing: missing.join(" ") },
      },
    ];
  });
}
