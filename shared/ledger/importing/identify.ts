import { groupBy } from "../../base/collections/group.ts";
import type { Statement } from "../../base/money/statement.ts";
import type { StatementFile } from "../statements/format.ts";
import { readFileName } from "./file-name.ts";

// Headers that one bank alone writes. They give a new account its name, and decide nothing of how a file is read.
const ISSUERS: [string, RegExp][] = [
  ["Amex", /appears on your statement as|\|card member\|account\|/],
  ["Apple", /clearing date\|.*purchased by/],
  ["Bank of America", /^posted date\|reference number\|payee\|address|\|running bal$/],
  ["Capital One", /^transaction date\|posted date\|card no\|/],
  ["Cash App", /name of sender receiver/],
  ["Chase", /^details\|posting date\||transaction date\|post date\|description\|category\|type\|amount/],
  ["Citi", /^status\|date\|description\|debit\|credit(?:\|member name)?$/],
  ["Discover", /^trans date\|post date\|description\|amount\|category$/],
  ["DKB", /\|zahlungspflichtige r\|zahlungsempfanger in\|/],
  ["Monzo", /\|emoji\|/],
  ["N26", /\|partner name\|partner iban\|/],
  [
    "PayPal",
    /\|(?:time zone|zeitzone|fuseau horaire|fuso orario|zona horaria)\|.*\|(?:gross|brutto|brut|lordo|bruto)\|/,
  ],
  ["Revolut", /^type\|product\|started date\|/],
  ["Sparkasse", /^auftragskonto\|buchungstag\|valutadatum\||^umsatz getatigt von\|/],
  ["Starling", /^date\|counter party\|reference\|/],
  ["Venmo", /venmo/],
  ["Wise", /transfer ?wise id|source amount after fees/],
];

/** The bank that writes a table's headers, if only one does. */
function issuerOf(layout = ""): string | undefined {
  return ISSUERS.find(([, headers]) => headers.test(layout))?.[0];
}

/** Fills in each account's bank and number from the file's headers, its name and its card column. */
export function identified(file: StatementFile, fileName: string): StatementFile {
  // A name cannot stand for each of several accounts.
  const { number, digits } = readFileName(file.statements.length === 1 ? fileName : "");
  const statements = file.statements.map((statement) => {
    const { account, layout } = statement;
    const found = {
      bank: account.bank ?? issuerOf(layout),
      number: account.number ?? number,
      likelyNumber: (account.number ?? number) ? undefined : (digits ?? mainCardOf(statement)),
    };
    return { ...statement, account: { ...account, ...found } };
  });
  return { ...file, statements };
}

/** The last digits of the card on most rows. A bank account's transfers have none, so it does not take its card's. */
function mainCardOf({ rows }: Statement): string | undefined {
  const cards = groupBy(rows, ({ spender }) => /\d{4}$/.exec(spender ?? "")?.[0]);
  if ((cards.get(undefined)?.length ?? 0) * 10 > rows.length) return undefined;
  return [...cards].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
