import { isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import type { Layout } from "./layout.ts";
import type { Row } from "./row.ts";
import { commonest, type Section } from "./sections.ts";

/**
 * Deals with separators that lack their quotes. The function that it makes joins a description that was cut in two,
 * in place, and returns false for a row whose amount may have been cut or pushed out of its column.
 */
export function shiftMender({ sheet, header, body }: Section, { money, texts }: Layout): (row: Row) => boolean {
  const { separator } = sheet;
  if (!separator) return () => true;
  const usual = commonest(body.slice(0, 200).map(({ cells }) => cells.length)) ?? 0;
  const width = header?.cells.length ?? usual;
  const [plan] = money.plans;
  const amounts = [...(plan?.parts.map(({ column }) => column) ?? []), plan?.balance].flatMap(
    (column) => column?.index ?? [],
  );
  const endsInText = texts.some(({ index }) => index > Math.max(...amounts));
  const text = texts.findLast(({ index }) => index < Math.min(...amounts))?.index;

  function rejoin(cells: string[], at: number): boolean {
    const pieces = cells.slice(at, at + 1 + cells.length - Math.max(width, usual));
    const isPushed = amounts.some((index) => isWords(cells[index] ?? ""));
    if (pieces.length < 2 || !pieces.every(isWords) || (endsInText && !isPushed)) return false;
    cells.splice(at, pieces.length, pieces.join(`${separator} `));
    return true;
  }

  return ({ cells }) => {
    if (cells.length <= width || (text !== undefined && rejoin(cells, text))) return true;
    if (separator === "," && amounts.some((index) => isCut(cells[index], cells[index + 1]))) return false;
    return endsInText || !cells.slice(Math.max(width, usual)).some(writtenNumber);
  };
}

const isWords = (cell: string) => /\p{L}/u.test(cell) && !writtenNumber(cell) && !isDate(cell);

const isCut = (first = "", second = "") => /^\D{0,4}\d+$/.test(first) && /^\d{2,3}\b/.test(second);
