import { type Currency, isCurrency } from "../../../base/money/currency.ts";
import type { AccountKind, StatementAccount } from "../../../base/money/statement.ts";
import { oneLine } from "../../../base/text/words.ts";
import type { Cell } from "../format.ts";
import { isCardNumber } from "../values/card-number.ts";
import { isDate } from "../values/written-date.ts";
import type { Row } from "./row.ts";
import type { Fallback } from "./row-money.ts";
import { statusOf } from "./row-words.ts";
import type { Section } from "./sections.ts";
import { anyOf, firstMatch, phraseOf } from "./vocabulary.ts";

/** What the rows above a table say of it. */
export interface Title {
  account: StatementAccount;
  fallback: Fallback;
  /** The first and last day covered, as written. */
  period?: [string, string];
  /** Every date in the title. */
  dates: Cell[];
  /** True when the title announces pending transactions. */
  isPending: boolean;
}

type Fact = "holder" | "name" | "bank" | "number" | "currency";

// Some banks open with the holder's name alone, as on a letter.
const ADDRESSEE = /^(?:m|mme|mlle|mr|mrs|ms|miss|herr|frau|sig|sig\.ra)\.?(?: \p{L}[\p{L}'-]*){2,6}$/iu;

const FACTS: [Fact, RegExp][] = [
  [
    "holder",
    anyOf(`holder *inhaber* ^kunde$ ^customer$ ^client$ ^klient$ titulaire intestat* intestazione titolare titular
      rekeninghouder kontohavare kontoeier`),
  ],
  ["name", anyOf("^account_name$ ^kontoname$ ^kontobezeichnung$ ^kontonamn$ ^nome_conto$")],
  ["bank", anyOf("^bank$ ^banque$ ^banca$ ^banco$")],
  ["currency", anyOf("currency devise divisa moneda moeda *wahrung valuta waluta mena")],
  [
    "number",
    anyOf(
      "^iban account *konto *kontonummer kontonr compte conto cuenta conta rekening* tilinumero rachunku uctu *karte card",
    ),
  ],
];

const KINDS: [AccountKind, RegExp][] = [
  ["credit", anyOf("credit_card kreditkarte carta_di_credito carte_de_credit tarjeta_de_credito kreditkort")],
  [
    "savings",
    anyOf("savings? sparkonto tagesgeld* extra_konto livret epargne risparmio ahorro spaarrekening sparekonto"),
  ],
  ["checking", anyOf("checking chequing current_account girokonto compte_courant conto_corrente privatkonto")],
];

const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/;
const ACCOUNT_NUMBER = /[\dX*][\dA-Z* .-]{3,40}\d[A-Z]?\b/;
const DATES = /\b(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d{1,2}[ -]\p{L}{3,10}\.?[ -]\d{4}|\p{L}{3,9} \d{1,2}, \d{4})\b/gu;
const PERIOD = anyOf("period* zeitraum from to du au dal al von bis desde hasta van tot okres obdobi");
const LONGEST_CELL = 200;

/** Reads a section's title. One that names no account goes on with the account of the section before. */
export function titleOf(section: Section, before: Title | undefined, currency: Currency): Title {
  const rows = section.title.map((row) => ({
    ...row,
    cells: row.cells.filter((cell) => cell && cell.length <= LONGEST_CELL),
  }));
  const facts = factsIn(rows);
  const sheetKind = firstMatch(KINDS, phraseOf(section.sheet.name ?? ""));
  const account = {
    number: facts.number,
    name: facts.name ?? (sheetKind && section.sheet.name),
    bank: facts.bank,
    holder: facts.holder ?? rows.map(({ cells }) => cells.join("").trim()).find((line) => ADDRESSEE.test(line)),
    type: firstMatch(KINDS, rows.map(({ cells }) => phraseOf(cells[0] ?? "")).join(" ")) ?? sheetKind,
  };
  const continued = account.number || account.name ? undefined : before;
  const stated = facts.currency ? { currency: facts.currency, isAssumed: false } : continued?.fallback;
  return {
    account: continued?.account ?? account,
    fallback: stated ?? { currency, isAssumed: true },
    period: periodIn(rows),
    dates: rows.flatMap((row) => datesIn(row).map((text) => ({ line: row.line, text }))),
    isPending: rows.some(({ cells }) => cells.length === 1 && statusOf(cells[0] ?? "") === "pending"),
  };
}

/** The dates anywhere in a row's text. */
export function datesIn(row: Row): string[] {
  return row.cells.flatMap((cell) => cell.slice(0, LONGEST_CELL).match(DATES) ?? []).filter(isDate);
}

/** The figure in a cell such as "Balance on 31/03/2026: 1,250.00". */
export function figureIn(cell: string): string {
  return cell
    .slice(0, LONGEST_CELL)
    .replace(DATES, "")
    .replace(/^\p{L}{4}[\p{L} :]*|\|$/gu, "")
    .trim();
}

function factsIn(rows: Row[]): Partial<Record<Fact, string>> {
  const facts: Partial<Record<Fact, string>> = {};
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      const [label = "", inline] = cell.split(/:|\bn[°º]/, 2);
      const fact = firstMatch(FACTS, phraseOf(label));
      const value = oneLine(inline?.trim() || (cells[at + 1] ?? ""));
      if (fact) facts[fact] ??= factIn(fact, value) ?? (fact === "number" ? factIn(fact, cell) : undefined);
    }
  }
  const all = rows.flatMap(({ cells }) => cells);
  const text = all.join(" ; ");
  // A currency beside a figure, as in "Saldo;150,00;EUR".
  const codes = new Set([...text.matchAll(/\d[.,]\d\d[ ;]+([A-Z]{3})\b/g)].map((match) => match[1] as string));
  const [code] = codes.size === 1 ? [...codes].filter(isCurrency) : [];
  return {
    ...facts,
    number: IBAN.exec(text)?.[0].replaceAll(" ", "") ?? facts.number ?? all.find(isCardNumber)?.replaceAll(" ", ""),
    currency: facts.currency ?? code,
  };
}

function factIn(fact: Fact, value: string): string | undefined {
  if (fact === "currency") return isCurrency(value) ? value : undefined;
  if (fact !== "number") return value || undefined;
  const number = ACCOUNT_NUMBER.exec(value.replace(DATES, ""))?.[0];
  return number && !/\d[.,]\d\d(?:$|[^\d.])/.test(value.replace(DATES, "")) ? number.replaceAll(" ", "") : undefined;
}

function periodIn(rows: Row[]): Title["period"] {
  for (const [at, row] of rows.entries()) {
    const [from, to, third] = datesIn(row);
    const words = [...(rows[at - 1]?.cells ?? []), ...row.cells].map(phraseOf).join(" ");
    if (from && to && !third && PERIOD.test(words)) return [from, to];
  }
  return undefined;
}
