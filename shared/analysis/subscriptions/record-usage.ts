import { userError } from "../../base/errors/user-error.ts";
import type { MemoryChange, Operation } from "../../home/memory/change.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Series } from "../recurring/series.ts";
import { type ContractDraft, draftFor } from "./drafts.ts";
import { requireNotFuture } from "./estimate.ts";
import { requireSubscription } from "./inventory.ts";

/** The fields of a contract's `usage` that the user gives. */
export interface StatedUsage {
  frequency?: string;
  last_used?: string | null;
  note?: string | null;
}

/** The edit that records a service's usage in its contract, which is drafted if there is none. */
export function usageEdit(view: HouseholdView, ref: string, usage: StatedUsage): MemoryChange["edits"][number] {
  if (usage.last_used) requireNotFuture(usage.last_used, view.today, "--last-used");
  const { contract, series } = requireSubscription(view, ref);
  const stored = view.memory.contracts.find(({ id }) => id === contract?.id);
  if (stored) return { file: stored.file, ops: setting(usage, stored.usage) };
  const draft = requireDraft(view, series[0] as Series);
  return { file: draft.file, ops: [{ op: "create", value: { ...draft.contract, usage } }] };
}

/** The contract drafted from a series' payments. It throws if they cannot be told from another series'. */
export function requireDraft(view: HouseholdView, series: Series): ContractDraft {
  const draft = draftFor(view, series);
  if (draft) return draft;
  throw userError("no_contract.lookalike");
}

function setting(usage: StatedUsage, before: unknown): Operation[] {
  if (typeof before === "string") return [{ op: "set", path: "usage", value: { note: before, ...usage } }];
  if (!before) return [{ op: "set", path: "usage", value: usage }];
  return Object.entries(usage).map(([field, value]) => ({ op: "set", path: `usage.${field}`, value }));
}
