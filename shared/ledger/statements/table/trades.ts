import { writtenNumber } from "../values/written-number.ts";
import { type Column, most } from "./columns.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import { anyOf, phraseOf } from "./vocabulary.ts";

/** The columns of a broker's table. */
export interface TradeColumns {
  /** What identifies a security, the surest first: its ISIN, its symbol, its name. */
  identifiers: Column[];
  name?: Column;
  /** The quantities, or the prices in a table that has none. */
  measures: Column[];
  price?: Column;
  /** Says what was done, such as "Market buy". */
  action?: Column;
}

const ISIN = /^[A-Z]{2}[A-Z\d]{9}\d$/;
const SYMBOL = anyOf("isin ^symbol* ^simbolo ticker cusip sedol wkn epic valoren* ^instrument$ ^asset(?:_type)?$");
const SECURITY = anyOf(`security securities stock fund asset_name investment instrument_name wertpapier* titre titolo
  strumento fonds fondo effect vardepapper* verdipapir* vaerdipapir* arvopaperi`);
const NAME = anyOf("^name$ ^nom$ ^nome$ ^nombre$ ^naam$ ^namn$ ^navn$ ^produ[ck]t$ ^bezeichnung$");
/** Words for a number of shares. */
export const QUANTITY =
  anyOf(`quantit* qty shares units asset_amount stuck* stueck* anzahl nominal* aantal antal* cantidad
  titulos participaciones parts ilosc liczba pocet`);
const PRICE = anyOf("price preis *kurs cours prix prezzo precio preco koers pris cena");
const PAYOUT = anyOf(`^(?:(?:cash|qualified|ordinary)_)?divid* ^distribution ^ausschutt* ^ertrag* ^coupon ^cedola
  ^interest ^zins* ^utdelning ^utbytte ^udbytte ^osinko ^dywidenda ^withholding ^tax`);

/** The columns that tell of trades, in a table that names securities and gives their quantities or prices. */
export function tradeColumnsOf(columns: Column[]): TradeColumns | undefined {
  const labelled = (words: RegExp, kinds: Column["kind"][]) =>
    columns.filter(({ label, kind }) => words.test(label) && kinds.includes(kind));
  const quantities = labelled(QUANTITY, ["number"]).filter(({ label }) => !PRICE.test(label));
  const measures = quantities.length > 0 ? quantities : labelled(PRICE, ["number"]);
  const isins = columns.filter(({ values }) => most(values, (value) => ISIN.test(value)));
  const symbols = [...isins, ...labelled(SYMBOL, ["text"])];
  const names = labelled(SECURITY, ["text"]).filter(({ label }) => !/type|account|currency/.test(label));
  if (measures.length === 0 || symbols.length + names.length === 0) return undefined;
  const name = names.find((column) => !symbols.includes(column)) ?? labelled(NAME, ["text"])[0];
  const [action] = labelled(/^action$/, ["text"]);
  return {
    identifiers: name ? [...symbols, name] : symbols,
    name,
    measures,
    price: labelled(PRICE, ["number"])[0],
    action,
  };
}

/** The security that a row buys or sells. */
export function securityIn(row: Row, trades: TradeColumns): string | undefined {
  if (!hasQuantity(row, trades) || isPayout(row, trades)) return undefined;
  return trades.identifiers.map((column) => cellAt(row, column)).find((text) => !isBlank(text));
}

/** Whether a row counts or prices some shares. */
export function hasQuantity(row: Row, { measures }: TradeColumns): boolean {
  return measures.some((column) => /[1-9]/.test(cellAt(row, column)));
}

// Some brokers give the shares that earned a dividend. Shares that leave the account were sold, whatever they are called.
function isPayout(row: Row, { identifiers, measures }: TradeColumns): boolean {
  if (measures.some((column) => writtenNumber(cellAt(row, column))?.sign === "-")) return false;
  const phrases = row.cells.filter((_, at) => !identifiers.some(({ index }) => index === at)).map(phraseOf);
  return phrases.some((phrase) => PAYOUT.test(phrase)) && !phrases.some((phrase) => /reinvest|wiederanl/.test(phrase));
}
