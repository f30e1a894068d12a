import { weighRows } from "../statements/kinds/row-weights.ts";
import { shapeOf } from "../statements/kinds/shape.ts";
import { addWeights, heaviestKind } from "../statements/kinds/weights.ts";
import { weighName } from "../statements/kinds/words.ts";
import type { AccountKind, KindWeights, Statement } from "../statements/statement.ts";

/** All that speaks for each kind of account: what the file says outright, its columns, its rows and its names. */
export function weighStatement({ account, rows, kindWeights, balance }: Statement, fileName: string): KindWeights {
  return addWeights([
    account.type && { [account.type]: 30 },
    kindWeights,
    // A card's balance is a debt, though not every issuer writes it as one.
    balance && { credit: -1.5 * Math.sign(balance.amountMinor) },
    weighRows(shapeOf(rows)),
    weighName(account.name, 6),
    weighName(fileName, 4),
  ]);
}

/** The likeliest kind of a statement's account. */
export function kindOf(statement: Statement, fileName: string): AccountKind {
  return heaviestKind(weighStatement(statement, fileName));
}
