import type { Column } from "./columns.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import { anyOf, phraseOf } from "./vocabulary.ts";

/** The columns in which a payment app says where a row's money came from and went: its balance, a bank or a card. */
export interface WalletColumns {
  source?: Column;
  destination?: Column;
}

const SOURCE = anyOf(`^funding ^funded ^payment_source ^source_of_funds ^paid_(?:with|from) zahlungsquelle
  source_de_financement fonte_di_pagamento fuente_de_fondos`);
const DESTINATION = anyOf("^destination$ ^deposited_to ^paid_into ^withdrawn_to");
const OWN_BALANCE = anyOf("balance$ ^your_cash$ *guthaben$ ^solde ^saldo");

/** The columns that name the owner's other accounts, if the table has any. */
export function walletColumnsOf(columns: Column[]): WalletColumns | undefined {
  const source = columns.find(({ label }) => SOURCE.test(label));
  if (source) return { source, destination: columns.find(({ label }) => DESTINATION.test(label)) };
  const either = columns.find(({ label, values }) => label === "account" && values.some(isOwnBalance));
  return either && { source: either, destination: either };
}

/** The bank account or card that a row's money came from or went to, unless that is the app's own balance. */
export function outsideAccount(row: Row, column: Column | undefined): string | undefined {
  const text = cellAt(row, column);
  return isBlank(text) || isOwnBalance(text) ? undefined : text;
}

const isOwnBalance = (text: string) => !/\d{4}/.test(text) && OWN_BALANCE.test(phraseOf(text));
