import type { IsoDate } from "../../../base/dates/dates.ts";
import type { StatementRow } from "../../../base/money/statement.ts";
import { oneLine } from "../../../base/text/words.ts";
import type { Column } from "./columns.ts";
import type { Layout } from "./layout.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import type { RowMoney } from "./row-money.ts";
import type { Title } from "./title.ts";
import { securityIn, type TradeColumns } from "./trades.ts";
import { outsideAccount } from "./wallets.ts";

/** A transaction whose date and amount are read, and whose sign may still change. */
export interface Entry extends RowMoney {
  row: Row;
  title: Title;
  date: IsoDate;
  otherDate: IsoDate | null;
  pending: boolean;
  /** True for a payment app's payment that a bank or card paid for, so that the app's balance did not move. */
  isFundedElsewhere?: boolean;
}

/** The finished row. */
export function statementRow(entry: Entry, layout: Layout): StatementRow {
  const { row, date, currency, pending } = entry;
  const [party, self] = entry.amount < 0 ? [layout.payee, layout.payer] : [layout.payer, layout.payee];
  const security = layout.trades && securityIn(row, layout.trades);
  const counterparty = security ? "" : textAt(row, party) || textAt(row, layout.trades?.name);
  const bankType = textAt(row, layout.type);
  const texts = layout.trades ? brokerTexts(row, layout, layout.trades) : layout.texts;
  const description = describe(row, texts, party === self || !counterparty ? undefined : self) || bankType;
  const result: StatementRow = { line: row.line, date, amountMinor: entry.amount, currency, description, pending };
  if (entry.otherDate && entry.otherDate !== date) result.otherDate = entry.otherDate;
  if (counterparty) result.counterparty = counterparty;
  if (bankType) result.bankType = bankType;
  const counterpartyAccount = otherAccountOf(entry, layout);
  if (counterpartyAccount) result.counterpartyAccount = counterpartyAccount;
  const reference = textAt(row, layout.reference);
  if (reference) result.reference = reference;
  const bankCategory = textAt(row, layout.category);
  if (bankCategory) result.bankCategory = bankCategory;
  const mcc = cellAt(row, layout.mcc);
  if (mcc && /^\d{3,4}$/.test(mcc)) result.mcc = mcc.padStart(4, "0");
  const spender = layout.spenders.map((column) => textAt(row, column)).find(Boolean);
  if (spender) result.spender = spender;
  if (security) result.security = oneLine(security);
  return result;
}

/** Whether a row pays somebody, or is paid, with money that never was in the payment app. */
export function isFundedElsewhere(row: Row, layout: Layout): boolean {
  return hasParty(row, layout) && outsideAccount(row, layout.wallet?.source) !== undefined;
}

// Beside somebody who is paid, a payment app's bank account is the owner's means of payment and not the other end.
function otherAccountOf({ row, amount }: Entry, layout: Layout): string | undefined {
  const { wallet, otherAccount } = layout;
  const own = wallet && !hasParty(row, layout) && outsideAccount(row, amount < 0 ? wallet.destination : wallet.source);
  return own ? oneLine(own) : otherAccount && accountNumber(textAt(row, otherAccount));
}

const hasParty = (row: Row, { payee, payer }: Layout) => !isBlank(cellAt(row, payee)) && !isBlank(cellAt(row, payer));

/** A broker often leaves a trade's description empty, and says in other columns what was done and with what. */
function brokerTexts(row: Row, { texts, type }: Layout, { action, name }: TradeColumns): Column[] {
  const isDescribed = texts.some((column) => column !== name && textAt(row, column));
  return [action ?? (isDescribed ? undefined : type), name, ...texts].filter((column) => column !== undefined);
}

/** An account's number without the spaces and quotes that exports put in it. */
export function accountNumber(text: string): string {
  return text.replace(/[\s']/g, "");
}

function describe(row: Row, columns: Column[], except: Column | undefined): string {
  let description = "";
  for (const column of columns) {
    const text = column === except ? "" : textAt(row, column);
    // Banks often give a short and a long form of the same text.
    if (text === "") continue;
    if (description === "" || holds(text, description)) description = text;
    else if (!holds(description, text)) description += ` ${text}`;
  }
  return description;
}

function holds(long: string, short: string): boolean {
  if (long.length < short.length) return false;
  const at = long.toLowerCase().indexOf(short.toLowerCase());
  return at >= 0 && (long[at - 1] ?? " ") === " " && (long[at + short.length] ?? " ") === " ";
}

const needsTidying = (text: string) => text[0] === "'" || text.includes("  ") || /[^ -~À-ž]/.test(text);

function textAt(row: Row, column: Column | undefined): string {
  const text = cellAt(row, column);
  if (isBlank(text)) return "";
  // An apostrophe in front is there to keep a spreadsheet from reading the cell as a number.
  return needsTidying(text) ? oneLine(text.replace(/^'(?![st][ -])(.*?)'?$/s, "$1")).normalize() : text;
}
