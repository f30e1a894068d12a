import { labelOf } from "../../shared/base/messages/labels.ts";
import { t } from "../messages/text.ts";

/** An id as words, for a record that has no name: `new_car` becomes "New car". */
export function label(word: string): string {
  const words = word.replace(/[_-]+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The name of a category, or of a group. */
export function categoryLabel(category: string | null): string {
  return labelOf(category ?? "other.uncategorized");
}

/** The group of a category. A group is its own. */
export function groupOf(category: string | null): string {
  return category?.split(".")[0] ?? "other";
}

/** The name of a category's group, unless that adds nothing or would make spending look like a transfer. */
export function groupNote(category: string | null): string | false {
  const name = categoryLabel(groupOf(category));
  return category !== "transfer.to_people" && name !== categoryLabel(category) && name;
}

/** The types of account, each with its name. */
export const ACCOUNT_TYPES = (["checking", "savings", "credit", "loan", "wallet", "investment", "cash"] as const).map(
  (type) => [type, t(`common.type.${type}`)] as const,
);

export function accountTypeLabel(type: string): string | undefined {
  return ACCOUNT_TYPES.find(([each]) => each === type)?.[1];
}
