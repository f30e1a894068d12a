import { z } from "zod";
import { minorOrNull } from "../../../analysis/scope/manual-totals.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { accountNamed } from "../../../ledger/store/accounts.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { freeText, isoDate } from "../../fields.ts";

// A section spreads the memory's item into its result, since only what its schema declares gets out.
// What is left to do by hand is to turn amounts into minor units, and names into references.

export const day = isoDate.nullish();
export const text = freeText.nullish();
export const number = z.number().nullish();

/** Some amounts of an item in minor units. Those that are not set are left out. */
export function inMinor<Key extends string>(
  item: { [Each in NoInfer<Key>]?: number | null },
  keys: Key[],
  currency: Currency,
) {
  const entries = keys.map((key) => [key, minorOrNull(item[key], currency) ?? undefined]);
  return Object.fromEntries(entries) as Record<Key, Minor>;
}

/** The ledger's spelling of an account that the memory names. */
export function accountOf({ accounts }: HouseholdView, name: string | null | undefined): string | undefined {
  return name == null ? undefined : (accountNamed(accounts, name)?.name ?? name);
}

/** An item's `holder` and `holders` as one list. */
export function holdersOf({ holder, holders }: { holder?: string | null; holders?: string[] | null }): string[] {
  return [...new Set([holder ?? [], holders ?? []].flat())];
}
