import { groupBy } from "../base/collections/group.ts";
import { memoize, memoizeUpTo, oncePer } from "../base/collections/memoize.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { readsAsInstruction } from "./injection.ts";

/** The transactions of each merchant, by its name. */
export const rowsByMerchant = oncePer((view: HouseholdView) =>
  groupBy(view.transactions, ({ merchant }) => merchant.name),
);

/** Tells whether any bank text of a merchant reads like an instruction. Its cleaned name may hold only a part. */
export const instructionBehind = oncePer((view: HouseholdView) =>
  memoize((name: string) =>
    (rowsByMerchant(view).get(name) ?? []).some(({ counterparty, description }) =>
      isInstruction(counterparty ? `${counterparty} ${description}` : description),
    ),
  ),
);

// Verdicts are cached with digits ignored, since most of a merchant's texts differ only by a date or a number.
const MOST_TEXTS = 50_000;
const isInstructionShape = memoizeUpTo(MOST_TEXTS, readsAsInstruction);
const isInstruction = memoizeUpTo(MOST_TEXTS, (text: string) => isInstructionShape(text.replace(/\d+/g, "0")));
