import { fold } from "../../../base/text/words.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountsIn, type Scope } from "../../scope/scope.ts";

/** The account and the holders that an item of the memory names. */
export interface Ties {
  account?: string | null;
  holder?: string | null;
  holders?: string[] | null;
}

/** Whether an item of the memory is in a scope: by its holder when a person is asked for, else by its account. */
export function belongsTo(view: HouseholdView, scope: Scope, { account, holder, holders }: Ties): boolean {
  const person = scope.member ?? scope.owner;
  const isByAccount = scope.account !== undefined || scope.purpose !== undefined;
  if (person === undefined && !isByAccount) return true;
  const held = [holder ?? [], holders ?? []].flat().map(fold);
  if (person !== undefined && !isByAccount && held.length > 0) {
    const name = view.members.find(({ id }) => id === person)?.name ?? person;
    return held.includes(person) || held.includes(fold(name));
  }
  return account != null && accountsIn(view, scope).some(({ name }) => fold(name) === fold(account));
}
