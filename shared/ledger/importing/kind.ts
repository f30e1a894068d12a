import type { AccountKind, KindWeights, Statement } from "../../base/money/statement.ts";
import { likelierKind } from "../statements/kinds/likelier-kind.ts";
import { weighRows } from "../statements/kinds/row-weights.ts";
import { isRound, type ShapeRow, shapeOf } from "../statements/kinds/shape.ts";
import { addWeights, heaviestKind, leadOf, weigh } from "../statements/kinds/weights.ts";
import { weighName } from "../statements/kinds/words.ts";
import { isCardNumber } from "../statements/values/card-number.ts";
import { isStillWeighed } from "../store/import-record.ts";
import type { KnownAccount } from "./known-accounts.ts";

/** The evidence for each kind of account, from what the file says outright, its columns, its rows and its names. */
export function weighStatement(statement: Statement, fileName: string): KindWeights {
  return addWeights([weighBesideRows(statement, fileName), weighRows(shapeOf(statement.rows))]);
}

/** The same without the rows, which are weighed again with those of the account's other files. */
export function weighBesideRows(statement: Statement, fileName: string): KindWeights {
  const { account, kindWeights, balance } = statement;
  return addWeights([
    account.type && { [account.type]: 30 },
    kindWeights,
    // A card's balance is a debt, though not every issuer writes it as one.
    balance && { credit: -1.5 * Math.sign(balance.amountMinor) },
    { savings: weigh([isNestEgg(statement), 2.5]), credit: weigh([isCardNumber(account.number ?? ""), 4]) },
    weighName(account.name, 6),
    weighName(fileName, 4),
  ]);
}

/** Whether a statement shows only round sums, some of them coming in, beside a far larger balance. */
function isNestEgg({ rows, balance }: Statement): boolean {
  const sizes = rows.map(({ amountMinor }) => Math.abs(amountMinor));
  const isDwarfed = (size: number) => size * 10 <= (balance?.amountMinor ?? 0);
  return rows.some(({ amountMinor }) => amountMinor > 0) && sizes.every((size) => isRound(size) && isDwarfed(size));
}

/** The likeliest kind of a statement's account. */
export function kindOf(statement: Statement, fileName: string): AccountKind {
  return heaviestKind(weighStatement(statement, fileName));
}

/** How much better another kind fits a statement than the kind of an account. Zero if the account's own files look like it. */
export function kindShortfall(
  account: KnownAccount,
  { statement, fileName }: { statement: Statement; fileName: string },
  held: readonly ShapeRow[],
): number {
  if (statement.mayBeLoan && account.type === "loan") return 0;
  const weights = weighStatement(statement, fileName);
  const own = addWeights(account.records.map(({ details }) => details.kindWeights));
  // A few rows leave an account checking for want of evidence.
  const isThin = isStillWeighed(account, account.records) && leadOf(heaviestKind(weights), own) > -4;
  if (isThin && account.type === "checking" && held.length < 10) return 0;
  const looks = account.records.map(({ details }) => details.kindWeights && heaviestKind(details.kindWeights));
  // An account whose files were never weighed may be a card that is held as checking.
  const byRows = looks.includes(undefined) ? likelierKind({ ...account, typeIsChosen: null }, held)?.type : undefined;
  const fair = [account.type, byRows, ...looks].filter((kind) => kind !== undefined);
  return Math.max(0, -Math.max(...fair.map((kind) => leadOf(kind, weights))));
}
