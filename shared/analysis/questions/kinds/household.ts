import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";

/** The question of who the household is, once accounts have owners and no member is declared. */
export function householdDrafts({ memory, members, accounts }: HouseholdView): Draft[] {
  const count = accounts.filter(({ owner }) => owner !== null).length;
  if (memory.household === null || members.length > 0 || count === 0) return [];
  const suggested_target = { file: "household.yaml", field: "members" };
  return [{ kind: "household", subject: "", evidence: { count }, suggested_target }];
}

/** A question for each member with no year of birth. */
export function birthDrafts({ members }: HouseholdView): Draft[] {
  return members.flatMap(({ id, birth_year }): Draft[] => {
    if (birth_year != null) return [];
    const suggested_target = { file: "household.yaml", field: `members[${id}].birth_year` };
    return [{ kind: "birth", subject: id, evidence: { member: id }, suggested_target }];
  });
}

/** A question for each open account that has no owner or no purpose. */
export function accountDrafts(view: HouseholdView): Draft[] {
  return view.accounts.flatMap((account): Draft[] => {
    const missing = (["owner", "purpose"] as const).filter((field) => account[field] === null);
    if (account.closedOn !== null || missing.length === 0) return [];
    const evidence = { account: account.id, missing: missing.join(" ") };
    return [{ kind: "acct", subject: String(account.id), evidence }];
  });
}
