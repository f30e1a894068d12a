import { likelierKind } from "../../ledger/statements/kinds/likelier-kind.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Doubt } from "./doubt.ts";

// Fewer rows than `least` prove nothing, and `most` is a year of a busy card.
const ROWS_TO_JUDGE = { least: 8, most: 600 };

/** The id that is dismissed when the user says that a card's signs are right as they are. */
export function signsDoubtId({ id }: Account): string {
  return `signs_${id}`;
}

/** A doubt for each account whose rows suggest another type. The money at stake is all that was bought on it. */
export function accountDoubts({ accounts, wordings, entries, ledger }: HouseholdView): Doubt[] {
  return accounts.flatMap((account): Doubt[] => {
    if (ledger.dismissed.has(signsDoubtId(account))) return [];
    const rows = wordings.rowsOn(account).slice(-ROWS_TO_JUDGE.most);
    const likelier = rows.length >= ROWS_TO_JUDGE.least && likelierKind(account, rows);
    if (!likelier) return [];
    const { type, reversed } = likelier;
    const own = entries.filter(({ transaction }) => transaction.account === account && !transaction.pending);
    const out = own.filter(({ amountMinor }) => amountMinor > 0 === reversed);
    const kind = reversed ? "is_reversed_card" : type === "credit" ? "is_card" : "is_other_kind";
    return [{ kind, entries: out.length > 0 ? out : own, likelierType: type }];
  });
}
