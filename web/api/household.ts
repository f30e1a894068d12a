import { createContext, use } from "react";
import type { ActionResult } from "../../functions/api-types.ts";

/** What every page needs to know: today, the currency, the members, the accounts and the categories. */
export type Household = ActionResult<"read_household">;

export const HouseholdContext = createContext<Household | null>(null);

/** The household. The shell loads it before any page. */
export function useHousehold(): Household {
  return use(HouseholdContext) as Household;
}

/** Gives a member's name for an id, or for `joint`. */
export function useMemberName(): (id: string | null | undefined) => string {
  const { members } = useHousehold();
  return (id) => (id === "joint" ? "Joint" : (members.find((member) => member.id === id)?.name ?? id ?? "Nobody"));
}
