import type { Currency } from "../../../base/money/currency.ts";
import type {
  AccountKind,
  ReadOptions,
  Statement,
  StatementAccount,
  StatementRow,
} from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import { checkClosing } from "../structured/balances.ts";
import { meaningful } from "../structured/description.ts";
import { currencyOf, dayOf } from "../structured/fields.ts";
import { believablePeriod } from "../structured/merge.ts";
import { childrenNamed, elementAt, textAt, type XmlElement } from "../xml/elements.ts";
import { currencyIn, dayAt, directionOf, numberOf, signedAmount } from "./values.ts";

const KINDS = new Map<string | undefined, AccountKind>([
  ["CACC", "checking"],
  ["TRAN", "checking"],
  ["SLRY", "checking"],
  ["SVGS", "savings"],
  ["LLSV", "savings"],
  ["MOMA", "savings"],
  ["ONDP", "savings"],
  ["CARD", "credit"],
  ["LOAN", "loan"],
]);

/** The currency that a statement gives for its account or its balances. */
export function statedCurrency(report: XmlElement): Currency | undefined {
  return currencyOf(textAt(report, "Acct", "Ccy")) ?? currencyIn(elementAt(report, "Bal", "Amt"));
}

/** A statement, report or notification, given its rows and the currency that the first of them names. */
export function statementOf(
  report: XmlElement,
  entries: { rows: StatementRow[]; currency?: Currency },
  options: ReadOptions,
  notes: Report,
): Statement {
  const { rows } = entries;
  const stated = statedCurrency(report) ?? entries.currency;
  const currency = stated ?? options.currency;
  const balances = (code: string) => balancesOf(report, code, currency, notes);
  const interim = balances("ITBD");
  // The pages of a long statement start and end with an interim balance.
  const opening = balances("OPBD")[0] ?? balances("PRCD")[0] ?? (interim.length > 1 ? interim[0] : undefined);
  const [from, to] = ["FrDtTm", "ToDtTm"].map((name) => dayOf(textAt(report, "FrToDt", name)));
  const statement = {
    account: accountOf(elementAt(report, "Acct")),
    currency,
    currencyAssumed: !stated,
    rows,
    period: believablePeriod(rows, from, to),
    balance: balances("CLBD").at(-1) ?? interim.at(-1),
  };
  checkClosing(statement, opening?.amountMinor, report.line, notes);
  return statement;
}

function accountOf(account: XmlElement | undefined): StatementAccount {
  const bank = elementAt(account, "Svcr", "FinInstnId");
  return {
    number: numberOf(account),
    name: meaningful(textAt(account, "Nm")),
    holder: meaningful(textAt(account, "Ownr", "Nm")),
    bank: meaningful(textAt(bank, "Nm") ?? textAt(bank, "BICFI") ?? textAt(bank, "BIC")),
    type: KINDS.get(textAt(account, "Tp", "Cd")),
  };
}

function balancesOf(report: XmlElement, code: string, currency: Currency, notes: Report) {
  return childrenNamed(report, "Bal").flatMap((balance) => {
    const amount = elementAt(balance, "Amt");
    const stated = textAt(balance, "Tp", "CdOrPrtry", "Cd") ?? textAt(balance, "Tp", "Cd");
    if (stated !== code || (currencyIn(amount) ?? currency) !== currency) return [];
    const amountMinor = signedAmount(amount, directionOf(balance) ?? 1, currency);
    const date = dayAt(balance, "Dt");
    if (amountMinor !== null && date) return [{ date, amountMinor }];
    notes.warn("misread.balance", { line: balance.line });
    return [];
  });
}
