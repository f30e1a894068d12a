import type { AccountKind } from "../../../base/money/statement.ts";
import { weighRows } from "./row-weights.ts";
import { type ShapeRow, shapeOf } from "./shape.ts";
import { heaviestKind, leadOf } from "./weights.ts";

/**
 * The kind that a stored account's rows show, if it is not the one that the account has or their signs are the wrong
 * way round. `rows` are the account's own, oldest first. A type that the user chose is never doubted.
 */
export function likelierKind(
  account: { type: AccountKind; typeIsChosen: boolean | null },
  rows: readonly ShapeRow[],
): { type: AccountKind; reversed: boolean } | undefined {
  // Saying that an account is a card says nothing of its signs.
  if (account.type !== "credit" && (account.typeIsChosen || account.type !== "checking")) return undefined;
  // An import that weighed the kind (false, not null) also saw columns and balances, which the rows no longer show.
  const enough = account.typeIsChosen === null ? 1 : 6;
  const shape = shapeOf(rows);
  const isMostlyIn = shape.outs.length * 2 < shape.moves.length;
  if (isMostlyIn && leadOf("credit", weighRows(shapeOf(rows, true))) >= enough) {
    return { type: "credit", reversed: true };
  }
  const weights = weighRows(shape);
  const type = heaviestKind(weights);
  // Checking is what an account became when nothing was known. A card was made one for a reason.
  if (account.type !== "checking" || type === "checking") return undefined;
  return leadOf(type, weights) >= enough ? { type, reversed: false } : undefined;
}
