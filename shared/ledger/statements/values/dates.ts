import { memoize } from "../../../base/collections/memoize.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import type { Cell, Findings } from "../format.ts";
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
  if (chosen && orders.includes(chosen)) return settled(chosen, message("read.dates_chosen", { order: named(chosen) }));
  const witnessed = orders.length > 1 ? ordersReading(distinctDates(context.witnesses ?? []), orders) : [];
  if (witnessed.length > 0) orders = witnessed;
  const found = weighOrders(dated, orders, open.text, options, context);
  const against = chosen && dated.find(({ written }) => !written[chosen]);
  if (against) {
    const values = { line: against.line, text: against.text, chosen, wanted: named(chosen), order: named(found.order) };
    found.warnings.push(message("misread.date_choice", values));
  }
  return found;
}

function weighOrders(dated: Dated[], orders: DateOrder[], sample: string, options: Options, context: DateContext) {
  const all = orders.map((order) => ({ order, dates: dated.map(({ written }) => written[order] as IsoDate) }));
  const candidates = plausible(all, sample, options.today);
  const left = candidates.map(({ order }) => order);
  const first = left[0] as DateOrder;
  const doubtful = dated.find(({ written }) => left.some((order) => written[order] !== written[first]));
  if (!doubtful) return settled(first, message("read.dates_only", { order: named(first) }));
  const clues = cluesIn(candidates, sample, context);
  const [clue, ...more] = clues.filter(({ order }) => left.includes(order));
  if (!clue || more.some(({ order }) => order !== clue.order)) throw ambiguous(doubtful, left, options.fileName);
  const why = message("read.date_clue", { clue: clue.reason, currency: clue.currency ?? "" });
  const found = settled(clue.order, message("read.dates_clue", { order: named(clue.order), clue: why }));
  if (!sample.includes(".")) {
    const date = spelled(doubtful.written[clue.order] as IsoDate);
    found.warnings.push(message("misread.date", { text: doubtful.text, date, clue: why }));
  }
  return found;
}

function ordersReading(dated: Dated[], orders: DateOrder[]): DateOrder[] {
  return orders.filter((order) => dated.every(({ written }) => written[order]));
}

const named = (order: DateOrder) => message("read.order", { order });

const settled = (order: DateOrder, how: Message): Settled => ({ order, reading: [how], warnings: [] });

function ambiguous({ line, text, written }: Dated, orders: DateOrder[], fileName: string) {
  const dates = [...new Set(orders.map((order) => written[order] as IsoDate))].map(spelled);
  return fileError(fileName, line, "ambiguous_date_order.open", { text, dates, orders });
}

function mixedOrders(dated: Dated[], fileName: string) {
  const [first, second] = (["dmy", "mdy"] as const)
    .map((order) => dated.find(({ written }) => !written[order]) as Dated)
    .sort((a, b) => a.line - b.line) as [Dated, Dated];
  const values = { text: second.text, other: first.text, line: first.line };
  return fileError(fileName, second.line, "mixed_date_order.two", values);
}

// Where the order of day and month is the question, even a terminal gets the month's name.
function spelled(date: IsoDate): Message {
  const spelled = new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return message("file.date", { date, spelled });
}
