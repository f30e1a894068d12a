import { sumBy } from "../../base/collections/group.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { mergePeriods, type Period, within } from "../../base/dates/periods.ts";
import { roundHalfAway } from "../../base/money/amount.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { Comparison } from "./comparison.ts";
import { lineOf, type Reckoning } from "./figures.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Span } from "./spans.ts";

/** The spans to add up, and what is known of them. */
export interface Timeline extends Reckoning {
  spans: Span[];
  today: IsoDate;
  knowledge: Knowledge;
  comparison: Comparison | null;
  limit: number;
}

/** The latest spans in order, and the earlier ones in one line. A span with no statement is a gap, not a zero. */
export function totalsByTime(entries: Entry[], others: Entry[] | null, timeline: Timeline) {
  const { spans, today, knowledge, comparison, limit } = timeline;
  const isKnown = (all: Entry[], part: Period) => knowledge.isAnyKnown(part) || within(all, part).length > 0;
  const lineFor = ({ from, to }: Period) => {
    const other = comparison?.counterpartOf({ from, to });
    const compared = others && other && isKnown(others, other) ? within(others, other) : null;
    return lineOf(within(entries, { from, to }), compared, timeline);
  };
  const lines = spans
    .filter((span) => isKnown(entries, span))
    .map(({ isWhole, ...period }) => ({
      period,
      complete: isWhole && period.to < today && knowledge.isComplete(period),
      ...lineFor(period),
    }));
  const earlier = lines.slice(0, -limit);
  const [first, last] = [earlier[0], earlier.at(-1)];
  const complete = lines.filter((line) => line.complete);
  const averageTotal = () => roundHalfAway(sumBy(complete, ({ total }) => total) / complete.length);
  return {
    groups: lines.slice(-limit),
    rest: first && last && { groups: earlier.length, ...lineFor({ from: first.period.from, to: last.period.to }) },
    complete_periods: complete.length > 0 ? { count: complete.length, average_total: averageTotal() } : null,
    gaps: mergePeriods(spans.filter((span) => !isKnown(entries, span))),
  };
}
