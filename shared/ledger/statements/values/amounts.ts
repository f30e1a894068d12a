import { type Message, message } from "../../../base/messages/message.ts";
import { decimalToMinor, fromMajor, type Minor, minorToDecimal } from "../../../base/money/amount.ts";
import { type Currency, exponentOf } from "../../../base/money/currency.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import type { Cell, Findings } from "../format.ts";
import { type DecimalMark, type WrittenNumber, writtenNumber } from "./written-number.ts";

/** Reads the amounts of one file. */
export interface AmountReader extends Findings {
  mark: DecimalMark;
  /** Null if the text is no amount in that currency. */
  read(text: string, currency: Currency): Minor | null;
}

type Options = Pick<ReadOptions, "fileName" | "currency" | "decimal">;

/** The first amount that only a decimal point reads, the first that only a comma does, and so on. */
interface Examples extends Partial<Record<DecimalMark, Cell>> {
  /** One that either mark reads, to different sizes: 1.234. */
  open?: Cell;
  /** One with no mark at all, other than zero. */
  whole?: Cell;
}

/**
 * Settles the decimal mark from all of a file's amounts. Throws `ambiguous_decimal` if nothing does.
 * `balances` count only if the amounts leave it open, since some banks write them with the other mark.
 */
export function inferAmounts(cells: Iterable<Cell>, options: Options, balances: Iterable<Cell> = []): AmountReader {
  const own = examplesOf(cells);
  const examples = own.point || own.comma ? own : { ...examplesOf(balances), ...own };
  const mark = settleMark(examples, options);
  const proof = examples[mark];
  const warnings: Message[] = [];
  if (examples.point && examples.comma) {
    const { point, comma } = examples;
    const marks = { point: point.text, pointLine: point.line, comma: comma.text, commaLine: comma.line };
    warnings.push(message("misread.mixed_decimals", marks));
  } else if (proof && options.decimal && options.decimal !== mark) {
    warnings.push(message("misread.decimal_choice", { ...proof, mark, chosen: options.decimal }));
  }
  return {
    mark,
    reading: proof || examples.open ? [message("read.decimal", { mark })] : [],
    warnings,
    read(text, currency) {
      const number = writtenNumber(text);
      return number && minorOf(number, mark, currency);
    },
  };
}

/** An amount in minor units, negative if it has a minus or DR. Null if it is finer than the currency allows. */
export function minorOf(number: WrittenNumber, mark: DecimalMark, currency: Currency): Minor | null {
  const size = number[mark] ?? number.point ?? number.comma ?? "";
  const minor = centsOf(size, currency) ?? decimalToMinor(withoutFloatNoise(size), currency);
  if (minor === null) return null;
  return number.sign === "-" || number.side === "debit" ? 0 - minor : minor;
}

/** The same, to the nearest minor unit. */
export function roundedMinorOf(number: WrittenNumber, mark: DecimalMark, currency: Currency): Minor | null {
  const nearest = minorToDecimal(fromMajor(Number(number[mark] ?? number.point ?? number.comma), currency), currency);
  return minorOf(number, mark, currency) ?? minorOf({ ...number, [mark]: nearest }, mark, currency);
}

// The short way for the usual case. At this size a float is off by far less than half a cent.
function centsOf(size: string, currency: Currency): Minor | null {
  return size.at(-3) === "." && size.length < 14 && exponentOf(currency) === 2 ? Math.round(Number(size) * 100) : null;
}

// Programs that keep money in floats write 12.3 as 12.299999999999999.
function withoutFloatNoise(size: string): string {
  return /\.\d{9}/.test(size) ? Number(size).toFixed(6) : size;
}

function examplesOf(cells: Iterable<Cell>): Examples {
  const examples: Examples = {};
  for (const cell of cells) {
    // Two decimals after a mark that has been seen add nothing, and nearly every amount has them.
    const mark = cell.text.at(-3);
    if ((mark === "." && examples.point) || (mark === "," && examples.comma)) continue;
    const number = writtenNumber(cell.text);
    if (!number) continue;
    if (number.comma === null) examples.point ??= cell;
    else if (number.point === null) examples.comma ??= cell;
    else if (number.point !== number.comma) examples.open ??= cell;
    else if (Number(number.point) !== 0) examples.whole ??= cell;
  }
  return examples;
}

function settleMark(examples: Examples, options: Options): DecimalMark {
  const { point, comma, open, whole } = examples;
  if (point && !comma) return "point";
  if (comma && !point) return "comma";
  if (options.decimal || !open) return options.decimal ?? "point";
  const asDecimal = open.text.includes(".") ? "point" : "comma";
  const asGrouping = asDecimal === "point" ? "comma" : "point";
  if (!point) {
    const exponent = exponentOf(options.currency);
    if (exponent === 3 && !whole) return asDecimal;
    // A file with three decimals would write 75 as 75.000.
    if (exponent === 0 || (exponent === 2 && whole)) return asGrouping;
  }

  const number = writtenNumber(open.text) as WrittenNumber;
  const meanings = { grouped: Number(number[asGrouping]), decimal: Number(number[asDecimal]) };
  throw fileError(options.fileName, open.line, "ambiguous_decimal.open", { text: open.text, ...meanings });
}
