import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { isRound, type Move, type Shape } from "./shape.ts";

/** What was spent before a day, and in how many rows. */
interface Mark {
  day: number;
  spent: number;
  rows: number;
}

const LONGEST_CYCLE = 35;
const LONGEST_GRACE = 35;

/** The credits that equal, to the cent, some days' purchases, as a card's payment does. `rows` counts those purchases. */
export function settlementsIn({ moves, credits }: Shape): { credit: Move; rows: number }[] {
  const payments = new Set(credits);
  const marks = marksOf(moves.filter((move) => !payments.has(move)));
  const bySpent = new Map(marks.map((mark) => [mark.spent, mark]));
  return credits.flatMap((credit) => {
    // Round amounts add up to each other by chance.
    if (isRound(credit.size)) return [];
    for (const [at, last] of marks.entries()) {
      const end = marks[at + 1];
      if (!end || last.day > credit.day) break;
      const start = end.day >= credit.day - LONGEST_GRACE ? bySpent.get(end.spent - credit.size) : undefined;
      if (start && start.day <= last.day && last.day - start.day <= LONGEST_CYCLE) {
        return { credit, rows: end.rows - start.rows };
      }
    }
    return [];
  });
}

function marksOf(purchases: Move[]): Mark[] {
  const marks: Mark[] = [];
  let [spent, rows] = [0, 0];
  for (const [day, own] of groupBy(purchases, (move) => move.day)) {
    marks.push({ day, spent, rows });
    spent += sumBy(own, ({ size, isIn }) => (isIn ? -size : size));
    rows += own.length;
  }
  return [...marks, { day: Number.POSITIVE_INFINITY, spent, rows }];
}
