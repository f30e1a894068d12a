import { useHousehold } from "../../api/household.ts";

/** The open accounts that hold money, not a debt. */
export function useCashAccounts() {
  return useHousehold().accounts.filter(({ type, closed_on }) => !closed_on && !["credit", "loan"].includes(type));
}
