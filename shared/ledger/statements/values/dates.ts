import { memoize } from "../../../base/collections/memoize.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import { askFor, type Cell, type Findings } from "./cell.ts";
import { cluesIn, type DateContext, plausible } from "./date-clues.ts";
import { type DateOrder, dayPart, type WrittenDate, writtenDate } from "./written-date.ts";

/** Reads the dates of one file. */
export interface DateReader extends Findings {
  /** Null if the text is no date in the file's order. */
  read(text: string): IsoDate | null;
}

type Options = Pick<ReadOptions, "fileName" | "today" | "dateOrder">;
type Dated = Cell & { written: WrittenDate };
type Settled = Findings & { order: DateOrder };

const ORDERS: DateOrder[] = ["dmy", "mdy", "ymd"];
const ORDER_NAMES = { dmy: "day first", mdy: "month first", ymd: "year first" };

/** Settles the order of day, month and year from a whole column. Throws `ambiguous_date_order` if nothing does. */
export function inferDates(cells: Iterable<Cell>, options: Options, context: DateContext = {}): DateReader {
  const { order, ...findings } = settleOrder(distinctDates(cells), options, context);
  const readDay = memoize((day: string) => writtenDate(day)?.[order] ?? null);
  return { ...findings, read: (text) => readDay(dayPart(text)) };
}

function distinctDates(cells: Iterable<Cell>): Dated[] {
  const seen = new Set<string>();
  const dated: Dated[] = [];
  for (const cell of cells) {
    const text = dayPart(cell.text);
    if (seen.has(text)) continue;
    seen.add(text);
    const written = writtenDate(text);
    if (written) dated.push({ line: cell.line, text, written });
  }
  return dated;
}

function settleOrder(dated: Dated[], options: Options, context: DateContext): Settled {
  const open = dated.find(({ written }) => written.dmy !== written.mdy || written.dmy !== written.ymd);
  if (!open) return { order: options.dateOrder ?? "dmy", reading: [], warnings: [] };
  let orders = ordersReading(dated, ORDERS);
  if (orders.length === 0) throw mixedOrders(dated, options.fileName);
  const chosen = options.dateOrder;
  if (chosen && orders.includes(chosen)) return settled(chosen, "as chosen");
  const witnessed = orders.length > 1 ? ordersReading(distinctDates(context.witnesses ?? []), orders) : [];
  if (witnessed.length > 0) orders = witnessed;
  const found = weighOrders(dated, orders, open.text, options, context);
  const against = chosen && dated.find(({ written }) => !written[chosen]);
  if (against) {
    found.warnings.push(
      `Line ${against.line}: "${against.text}" cannot be ${ORDER_NAMES[chosen]}, so --date-order ${chosen} was set aside and dates were read ${ORDER_NAMES[found.order]}.`,
    );
  }
  return found;
}

function weighOrders(dated: Dated[], orders: DateOrder[], sample: string, options: Options, context: DateContext) {
  const all = orders.map((order) => ({ order, dates: dated.map(({ written }) => written[order] as IsoDate) }));
  const candidates = plausible(all, sample, options.today);
  const left = candidates.map(({ order }) => order);
  const doubtful = dated.find(({ written }) => left.some((order) => written[order] !== written[left[0] as DateOrder]));
  if (!doubtful) return settled(left[0] as DateOrder, "as no other order gives possible dates");
  const clues = cluesIn(candidates, sample, context);
  const [clue, ...more] = clues.filter(({ order }) => left.includes(order));
  if (!clue || more.some(({ order }) => order !== clue.order)) throw ambiguous(doubtful, left, options.fileName);
  const found = settled(clue.order, `because ${clue.reason}`);
  if (!sample.includes(".")) {
    const date = spelled(doubtful.written[clue.order] as IsoDate);
    found.warnings.push(`"${doubtful.text}" was read as ${date}, because ${clue.reason}. If not, use --date-order.`);
  }
  return found;
}

function ordersReading(dated: Dated[], orders: DateOrder[]): DateOrder[] {
  return orders.filter((order) => dated.every(({ written }) => written[order]));
}

function settled(order: DateOrder, why: string): Settled {
  return { order, reading: [`Dates are ${ORDER_NAMES[order]}, ${why}.`], warnings: [] };
}

function ambiguous({ line, text, written }: Dated, orders: DateOrder[], fileName: string) {
  const meanings = new Set(orders.map((order) => spelled(written[order] as IsoDate)));
  const problem = `the date "${text}" could be ${[...meanings].join(" or ")}, and nothing else in the file settles it.`;
  return fileError(fileName, line, problem + askFor(`--date-order ${orders.join(" or ")}`), "ambiguous_date_order");
}

function mixedOrders(dated: Dated[], fileName: string) {
  const [first, second] = (["dmy", "mdy"] as const)
    .map((order) => dated.find(({ written }) => !written[order]) as Dated)
    .sort((a, b) => a.line - b.line) as [Dated, Dated];
  const problem = `the date "${second.text}" puts day and month in another order than "${first.text}" on line ${first.line}.`;
  return fileError(fileName, second.line, `${problem} Correct it, or export the file again.`, "mixed_date_order");
}

function spelled(date: IsoDate): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}
