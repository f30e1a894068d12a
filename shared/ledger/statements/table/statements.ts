import { groupBy } from "../../../base/collections/group.ts";
import { median } from "../../../base/collections/statistics.ts";
import { type Period, spanOf } from "../../../base/dates/periods.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Statement, StatementAccount } from "../../../base/money/statement.ts";
import { weighBalances, weighColumns } from "../kinds/column-weights.ts";
import { addWeights } from "../kinds/weights.ts";
import type { AmountReader } from "../values/amounts.ts";
import type { DateReader } from "../values/dates.ts";
import { isDate } from "../values/written-date.ts";
import { inOrder, type StatedBalance } from "./balances.ts";
import { accountNumber, type Entry, statementRow } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { mayBeLoanMonth, movementIn } from "./loans.ts";
import { cellAt } from "./row.ts";
import { sideOf } from "./row-words.ts";
import { type AccountRows, settleSigns } from "./signs.ts";
import { datesIn, figureIn } from "./title.ts";
import type { BalanceRow } from "./triage.ts";

/** A table's rows, read, with the readers that the file's values called for. */
export interface ReadRows extends AccountRows {
  balances: BalanceRow[];
  dates: DateReader;
  amounts: AmountReader;
}

/** One statement for each account and currency in a table. */
export function statementsOf(table: ReadRows): Statement[] {
  const { layout, report } = table;
  const keyOf = ({ row, title }: Entry) =>
    cellAt(row, layout.account ?? layout.accountName) || (title.account.number ?? title.account.name);
  const mayBeLoan = mayBeLoanMonth(table.entries, layout);
  // The convention is the file's: an account with one deposit in it shows none by itself.
  const signed = settleSigns(table);
  const groups = [...groupBy(signed.entries, keyOf).values()].flatMap((own) => [
    ...groupBy(own, ({ currency }) => currency).values(),
  ]);
  const groupsUnder = groupBy(
    groups.flatMap((own) => [...new Set(own.map(({ title }) => title))]),
    (title) => title,
  );
  const balancesUnder = groupBy(table.balances, ({ title }) => title);
  return groups.map((own) => {
    const first = own[0] as Entry;
    // A balance under a title with several accounts could be any one's.
    const titles = [...new Set(own.map(({ title }) => title))].filter((title) => groupsUnder.get(title)?.length === 1);
    const stated = titles
      .flatMap((title) => balancesUnder.get(title) ?? [])
      .flatMap((row) => readBalance(row, first.currency, table));
    const movement = movementIn(own, layout, table.plan, table.amounts);
    const { entries, balance, balanceIsUnsigned, running } = inOrder(
      { ...signed, entries: own },
      stated,
      report,
      movement,
    );
    return {
      account: accountOf(first, layout),
      currency: first.currency,
      decimal: table.amounts.mark,
      currencyAssumed: own.every(({ currencyAssumed }) => currencyAssumed),
      rows: entries.map((entry) => statementRow(entry, layout)),
      spendingSign: signed.isFlipped ? "positive" : undefined,
      kindWeights: addWeights([
        weighColumns(layout),
        weighBalances(running, median(entries.map(({ amount }) => Math.abs(amount))) ?? 0),
        // Banks write spending as positive only where it is a debt.
        signed.isFlipped ? { credit: 4, loan: mayBeLoan ? 7 : 3 } : undefined,
      ]),
      mayBeLoan: (mayBeLoan && !signed.isFlipped) || undefined,
      layout: layout.columns.map(({ label }) => label).join("|"),
      period: periodOf(entries, table),
      balance,
      balanceIsUnsigned: balanceIsUnsigned || undefined,
    };
  });
}

function accountOf({ row, title }: Entry, layout: Layout): StatementAccount {
  const account = {
    ...title.account,
    number: accountNumber(cellAt(row, layout.account)) || title.account.number,
    name: cellAt(row, layout.accountName) || title.account.name,
  };
  return Object.fromEntries(Object.entries(account).filter(([, value]) => value));
}

function readBalance({ row, kind, title, read }: BalanceRow, currency: Currency, table: ReadRows): StatedBalance[] {
  if (read) return [{ kind, line: row.line, ...read }];
  const { plan, amounts, dates } = table;
  const figures = row.cells.map(figureIn);
  const isFigure = (text: string | undefined) => !!text && !isDate(text) && amounts.read(text, currency) !== null;
  const columns = [plan.balance, ...plan.parts.map(({ column }) => column)];
  const at =
    columns.find((column) => column && isFigure(figures[column.index]))?.index ?? figures.findLastIndex(isFigure);
  const amount = amounts.read(figures[at] ?? "", currency);
  if (amount === null) return [];
  // A balance with no date of its own is that of the day of the export, which is the title's latest.
  const titleDate = spanOf(title.dates.flatMap(({ text }) => dates.read(text) ?? []))?.to ?? null;
  const isDebit =
    sideOf(figures[at + 1] ?? "") === "debit" ||
    (plan.isSided && plan.parts[0]?.column.index === at && isDate(cellAt(row, table.layout.date)));
  const date = dates.read(datesIn(row)[0] ?? "") ?? titleDate;
  return [{ kind, line: row.line, date, amount: isDebit ? -Math.abs(amount) : amount }];
}

/** The period in the title, if the rows bear it out. */
function periodOf(entries: Entry[], { dates, options }: ReadRows): Period | undefined {
  const [from, to] = entries[0]?.title.period?.map(dates.read) ?? [];
  if (!from || !to || entries.some(({ date, pending }) => !pending && (date < from || date > to))) return undefined;
  return { from, to: to > options.today && from <= options.today ? options.today : to };
}
