import { groupBy } from "../../../base/collections/group.ts";
import { Message, message } from "../../../base/messages/message.ts";
import type { Report } from "../report.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { sumsUp } from "./notes.ts";
import type { MoneyReader } from "./row-money.ts";
import type { Triaged } from "./triage.ts";

/** Each check of a total of everything walks all the rows, so only this many are made. */
const MOST_GRAND_TOTALS = 100;
/** More undated rows than this, one after another, have lost their dates. */
const MOST_TOTALS_TOGETHER = 10;

/** Reports each undated row as a total if rows around it add up to it, and else as a transaction that cannot be read. */
export function reportUndated(
  undated: Triaged["undated"],
  entries: Entry[],
  readMoney: MoneyReader,
  { layout, report }: { layout: Layout; report: Report },
): void {
  if (undated.length === 0) return;
  const entriesUnder = groupBy(entries, ({ title }) => title);
  let checks = 0;
  for (const [title, rows] of groupBy(undated, (each) => each.title)) {
    const own = entriesUnder.get(title) ?? [];
    const lines = rows.map(({ row }) => row.line);
    const blocks = blocksAround(lines, own);
    for (const { row, reason } of rows) {
      const money = readMoney(row, title.fallback);
      const isSumOf = (part: Entry[]) => !(money instanceof Message) && sumsUp(row, money.amount, part, layout);
      const isGrandTotal = () => isSumOf(own) || isSumOf(own.filter((entry) => entry.row.line < row.line));
      const isTotal = blocks.get(row.line)?.some(isSumOf) || (checks++ < MOST_GRAND_TOTALS && isGrandTotal());
      if (isTotal) report.skip(row, message("skipped.total"));
      else report.unreadable(row, reason);
    }
  }
}

/** The transactions above and below each of some lines, up to the next. Lines that follow each other share theirs. */
function blocksAround(lines: number[], entries: Entry[]): Map<number, Entry[][]> {
  const blocks: Entry[][] = [[]];
  const starts = new Map<number, number>();
  let [at, together] = [0, 0];
  for (const line of [...lines, Number.POSITIVE_INFINITY]) {
    const from = at;
    while ((entries[at]?.row.line ?? line) < line) at++;
    if (at > from) blocks.push(entries.slice(from, at));
    together = at > from ? 1 : together + 1;
    if (together <= MOST_TOTALS_TOGETHER) starts.set(line, blocks.length - 1);
  }
  return new Map([...starts].map(([line, start]) => [line, blocks.slice(start, start + 2)]));
}
