import type { ShapeRow } from "../../statements/kinds/shape.ts";
import { heaviestKind, leadOf } from "../../statements/kinds/weights.ts";
import { type ImportRecord, isStillWeighed } from "../import-record.ts";
import type { Account } from "../ledger.ts";
import { weighAccount, weighedKind } from "../weighed-kind.ts";

// With fewer rows than this, it takes stronger evidence to change an account's type.
const FEW_ROWS = 8;

/** An account's type after the sync `record`, one of its `records`. If the service names none, the rows decide. */
export function kindAfterSync(
  known: Account | undefined,
  record: ImportRecord,
  records: readonly ImportRecord[],
  rows: readonly ShapeRow[],
): Pick<Account, "type" | "typeIsChosen"> {
  const said = record.details.account.type;
  if (!known && said) return { type: said, typeIsChosen: null };
  if (!known || isStillWeighed(known, records)) return { type: weighedKind(records, rows), typeIsChosen: false };
  const { type, typeIsChosen } = known;
  // Links once made a card of any such account that was below zero.
  const mayBeOverdrawn = !said && type === "credit" && typeIsChosen === null && records[0]?.format === record.format;
  if (!mayBeOverdrawn) return { type, typeIsChosen };
  const weights = weighAccount(records, rows);
  const isNoCard = leadOf("credit", weights) < (rows.length < FEW_ROWS ? -4 : -1);
  return { type: isNoCard ? heaviestKind(weights) : type, typeIsChosen };
}
