import { daysBetween, earlierOf } from "../../../base/dates/dates.ts";
import { spanOf } from "../../../base/dates/periods.ts";
import type { AccountKind, ReadOptions, Statement } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import { accountNumber, meaningful } from "../structured/description.ts";
import { amountOf, currencyOf, dayOf } from "../structured/fields.ts";
import { believablePeriod } from "../structured/merge.ts";
import { readEach } from "../unreadable.ts";
import { inferAmounts } from "../values/amounts.ts";
import type { DecimalMark } from "../values/written-number.ts";
import { accountRecord, fieldOf, type OfxRecord, type OfxStatement } from "./document.ts";
import { foreignCurrency, rateOf, rowOf } from "./row.ts";
import { mendSigns, owedNegative } from "./signs.ts";
import { applyCorrections, transactionsIn } from "./transactions.ts";

const KINDS = new Map<string | undefined, AccountKind>([
  ["CHECKING", "checking"],
  ["SAVINGS", "savings"],
  ["MONEYMRKT", "savings"],
  ["CD", "savings"],
  ["CREDITLINE", "credit"],
  ["CREDITCARD", "credit"],
  ["CCSTMTRS", "credit"],
  ["INVSTMTRS", "investment"],
  ["LOANSTMTRS", "loan"],
]);

// What a bank writes when it is asked for "everything", not a day on which the account existed.
const EARLIEST_BELIEVABLE = "1990-01-01";

/** One account's statement. */
export function statementOf(source: OfxStatement, options: ReadOptions, notes: Report): Statement {
  const { head, records } = source;
  const identity = accountRecord(source);
  const stated = currencyOf(head.CURDEF) ?? currencyOf(records.find((record) => rateOf(record) === 1)?.CURSYM);
  const currency = stated ?? options.currency;
  const context = { currency, decimalMark: decimalMarkOf(records, { ...options, currency }) };
  const lastDay = dayOf(fieldOf(head, "DTEND")) ?? options.today;
  const { transactions, withdrawn } = applyCorrections(transactionsIn(records, notes), lastDay, notes);
  const statement: Statement = {
    account: {
      number: accountNumber(identity?.ACCTID ?? head.ACCTID),
      name: meaningful(identity?.DESC),
      type: KINDS.get(head.tag) ?? KINDS.get(fieldOf(identity, "ACCTTYPE")?.toUpperCase()),
    },
    currency,
    currencyAssumed: !stated,
    rows: readEach(transactions, (record) => rowOf(record, context), notes),
    withdrawn,
  };
  mendSigns(statement, notes);
  statement.period = periodOf(head, statement, options);
  statement.balance = balanceOf(source, statement, context.decimalMark, notes);

  const foreign = transactions.filter((record) => foreignCurrency(record, currency));
  if (foreign[0]) notes.warn("misread.foreign", { count: foreign.length, line: foreign[0].line, currency });
  return statement;
}

// The standard allows both marks and no grouping, so 1.200 has three decimals. 1,200 is often meant as grouping.
function decimalMarkOf(records: OfxRecord[], options: ReadOptions): DecimalMark {
  const cells = records.map((record) => ({
    line: record.line,
    text: fieldOf(record, "TRNAMT") ?? fieldOf(record, "BALAMT") ?? "",
  }));
  if (!cells.some(({ text }) => text.includes(","))) return "point";
  return inferAmounts(cells, options).mark;
}

function periodOf(head: OfxRecord, { rows }: Statement, { today }: ReadOptions): Statement["period"] {
  const from = dayOf(fieldOf(head, "DTSTART"));
  const to = dayOf(fieldOf(head, "DTEND"));
  if (!from || !to || from < EARLIEST_BELIEVABLE) return undefined;
  const period = believablePeriod(rows, from, earlierOf(to, today));
  const first = spanOf(rows.map((row) => row.date))?.from;
  // More than a year without a row is the range that was asked for, not the range that the bank keeps.
  return period && first && daysBetween(from, first) > 366 ? { from: first, to: period.to } : period;
}

function balanceOf(source: OfxStatement, statement: Statement, mark: DecimalMark, notes: Report): Statement["balance"] {
  const record = source.records.find(({ tag }) => tag === "LEDGERBAL" || tag === "PRINBAL" || tag === "INVBAL");
  const written = fieldOf(record, "BALAMT") ?? fieldOf(record, "AVAILCASH");
  if (!record || !written) return undefined;
  const amountMinor = amountOf(written, statement.currency, mark);
  const asOf = dayOf(fieldOf(record, "DTASOF") ?? fieldOf(source.head, "DTASOF"));
  const believed = asOf && asOf >= EARLIEST_BELIEVABLE ? asOf : statement.period?.to;
  const date = believed ?? spanOf(statement.rows.map((row) => row.date))?.to;
  if (amountMinor !== null && date) return { date, amountMinor: owedNegative(amountMinor, statement, notes) };
  notes.warn("misread.balance", { line: record.line });
  return undefined;
}
