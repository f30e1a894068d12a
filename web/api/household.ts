import { createContext, use } from "react";
import type { ActionResult } from "../../functions/api-types.ts";
import { label } from "../format/labels.ts";
import { t } from "../messages/text.ts";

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
  return (id) =>
    id === "joint" ? t("common.joint") : (members.find((member) => member.id === id)?.name ?? id ?? t("common.nobody"));
}

export type RecordNamer = (kind: keyof Household["names"], id: string, otherwise?: string) => string;

/** Gives the name of an asset, a loan or an event. One that has none goes by the words of its id. */
export function useRecordName(): RecordNamer {
  const { names } = useHousehold();
  return (kind, id, otherwise = label(id)) => names[kind].find((record) => record.id === id)?.name || otherwise;
}
