import type { Currency } from "../../../base/money/currency.ts";
import type { ReadOptions, Statement, StatementAccount } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import { checkClosing } from "../structured/balances.ts";
import { accountNumber } from "../structured/description.ts";
import { amountOf, currencyOf } from "../structured/fields.ts";
import { believablePeriod } from "../structured/merge.ts";
import { readEach } from "../unreadable.ts";
import { swiftDate } from "./dates.ts";
import type { Field, Message } from "./fields.ts";
import { rowOf } from "./row.ts";

const BALANCE = /^([CD]) ?(\d{6}) ?([A-Z]{3})? ?(-?[\d.,]+)/;
const BIC_AND_NUMBER = /^([A-Z]{6}[A-Z\d]{2}(?:[A-Z\d]{3})?)\/(.+)$/;

const textOf = (field: Field | undefined) => field?.lines[0]?.trim() ?? "";

/** One message as a statement. `previous` is the one before it in the file, whose currency a further page may share. */
export function statementOf(
  message: Message,
  previous: Statement | undefined,
  options: ReadOptions,
  notes: Report,
): Statement {
  const { account, suffix } = accountOf(textOf(message.account));
  const continues = previous && !previous.currencyAssumed && previous.account.number === account.number;
  const stated = currencyIn(message) ?? suffix ?? (continues ? previous.currency : undefined);
  const currency = stated ?? options.currency;
  const rows = readEach(message.entries, (entry) => rowOf(entry, currency), notes);
  const opening = balanceOf(message.opening, currency, notes);
  const balance = balanceOf(message.closing, currency, notes);
  const period = believablePeriod(rows, opening?.date, balance?.date);
  const statement = { account, currency, currencyAssumed: !stated, rows, period, balance };

  checkClosing(statement, opening?.amountMinor, message.line, notes);
  if (message.opening && !message.closing) notes.warn("misread.no_closing", { line: message.line });
  return statement;
}

function currencyIn({ opening, closing, floor }: Message): Currency | undefined {
  const inBalance = (field: Field | undefined) => currencyOf(BALANCE.exec(textOf(field))?.[3]);
  return inBalance(opening) ?? inBalance(closing) ?? currencyOf(textOf(floor).slice(0, 3));
}

// `:25:` may have the bank's BIC before the number, and the currency after it.
function accountOf(text: string): { account: StatementAccount; suffix?: Currency } {
  const [, bank, number = text.replace(/^\//, "")] = BIC_AND_NUMBER.exec(text) ?? [];
  const ending = /(?<=\d)[ /]?([A-Z]{3})$/.exec(number);
  const suffix = currencyOf(ending?.[1]);
  return { account: { number: accountNumber(suffix ? number.slice(0, ending?.index) : number), bank }, suffix };
}

function balanceOf(field: Field | undefined, currency: Currency, notes: Report): Statement["balance"] {
  if (!field) return undefined;
  const [, mark, day = "", , written] = BALANCE.exec(textOf(field)) ?? [];
  const date = swiftDate(day);
  const size = amountOf(written, currency, "comma");
  if (date && size !== null) return { date, amountMinor: mark === "D" ? 0 - Math.abs(size) : size };
  notes.warn("misread.balance", { line: field.line });
  return undefined;
}
