import type { Currency } from "../../../base/money/currency.ts";
import type { ReadChoices, Statement } from "../../../base/money/statement.ts";
import type { Corrections } from "../../../home/database/ledger-tables.ts";
import type { ImportRecord } from "../import-record.ts";
import type { Account } from "../ledger.ts";
import type { SpendingSign } from "./amounts.ts";
import { relabelled } from "./relabel.ts";
import { balanceTurnsIn } from "./turn-signs.ts";

type FileKind = { format: string } & Pick<Statement, "layout">;

/** The corrections that an account's next file inherits, so that they outlast an undo of the earlier ones. */
export function correctionsFor(
  records: readonly ImportRecord[],
  { format, layout }: FileKind,
): Corrections | undefined {
  const sign = chosenSign(records, { format, layout }) && true;
  const currency = records.findLast(({ details }) => details.corrected?.currency)?.details.corrected?.currency;
  return sign || currency ? { sign, currency } : undefined;
}

/** A statement with the sign and the currency that the user gave to the account's earlier files, or gives now. */
export function asCorrected(
  statement: Statement,
  format: string,
  account: Account & { records: ImportRecord[] },
  given: ReadChoices = {},
): Statement {
  const kind = { format, layout: statement.layout };
  const held = chosenSign(account.records, kind);
  const sign = held && (given.spendingSign ?? held);
  const isTurned = sign && sign !== (statement.spendingSign ?? "negative");
  const signed = isTurned ? turned(statement, sign, format) : statement;
  const isMislabelled = correctionsFor(account.records, kind)?.currency === statement.currency;
  return isMislabelled ? inCurrency(signed, account.currency) : signed;
}

// A bank that writes purchases as positive in one format or layout need not do so in another.
function chosenSign(records: readonly ImportRecord[], { format, layout }: FileKind): SpendingSign | undefined {
  const record = records.findLast(
    (each) => each.format === format && (each.details.layout ?? layout) === layout && each.details.corrected?.sign,
  );
  return record && (record.details.spendingSign ?? "negative");
}

function turned(statement: Statement, spendingSign: SpendingSign, format: string): Statement {
  const { rows, balance } = statement;
  return {
    ...statement,
    spendingSign,
    rows: rows.map((row) => ({ ...row, amountMinor: 0 - row.amountMinor })),
    balance: balance && balanceTurnsIn(format) ? { ...balance, amountMinor: 0 - balance.amountMinor } : balance,
    balanceIsUnsigned: true,
  };
}

function inCurrency(statement: Statement, currency: Currency): Statement {
  const { rows, balance, currency: from } = statement;
  const figure = (minor: number) => relabelled(minor, from, currency);
  return {
    ...statement,
    currency,
    rows: rows.map((row) => (row.currency === from ? { ...row, currency, amountMinor: figure(row.amountMinor) } : row)),
    balance: balance && { ...balance, amountMinor: figure(balance.amountMinor) },
  };
}
