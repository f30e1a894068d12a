import type { ActionResult } from "../../../../functions/api-types.ts";
import { act } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { toast, toastError } from "../../../ui/toast.tsx";

export type Banks = ActionResult<"read_banks">;
export type BankLink = Banks["links"][number];
export type Provider = Banks["providers"][number];

/** Syncs one link or all, and says how it went. */
export async function syncNow(link?: number): Promise<void> {
  const outcomes = await act("sync_banks", { link });
  const stuck = outcomes.find(({ status }) => status !== "synced");
  if (stuck) return toastError(`${stuck.label}: ${stuck.message ?? t("banks.unconfirmed")}`);
  if (outcomes.every(({ accounts }) => accounts.length === 0))
    return toast(outcomes[0]?.message ?? t("banks.place_accounts"));
  const added = outcomes.reduce((count, outcome) => count + outcome.added, 0);
  const changed = outcomes.reduce((count, outcome) => count + outcome.changed + outcome.removed, 0);
  toast(t("banks.synced", { added, changed }));
}

/** Goes on to the page that asks for consent, or syncs a link that has it already. */
export async function proceed({ id, url }: ActionResult<"link_bank">): Promise<void> {
  if (url) location.assign(url);
  else await syncNow(id);
}
