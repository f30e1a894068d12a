import type { Memory } from "./memory.ts";

type Mention = [file: string, path: string, account: string | null | undefined];

/** Every place where the memory can name an account. */
export function accountMentions({ household, assets, budgets, goals, liabilities }: Memory): Mention[] {
  const ofRules = (list: "attribution" | "allocations") =>
    (household?.[list] ?? []).map(
      ({ id, match }): Mention => ["household.yaml", `${list}[${id}].match.account`, match.account],
    );
  const ofItems = Object.entries({ assets, budgets, goals }).flatMap(([list, items]) =>
    items.map(({ id, account }): Mention => [`${list}.yaml`, `${list}[${id}].account`, account]),
  );
  return [
    ...ofRules("attribution"),
    ...ofRules("allocations"),
    ...ofItems,
    ...liabilities.flatMap((loan) =>
      (["account", "debited_account"] as const).map((key): Mention => [loan.file, key, loan[key]]),
    ),
  ];
}
