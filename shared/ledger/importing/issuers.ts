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
export function issuerOf(layout = ""): string | undefined {
  return ISSUERS.find(([, headers]) => headers.test(layout))?.[0];
}
