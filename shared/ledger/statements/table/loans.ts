import { daysBetween } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { isRound } from "../kinds/shape.ts";
import { weighName } from "../kinds/words.ts";
import type { AmountReader } from "../values/amounts.ts";
import { fitEitherWay } from "./chain.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import type { Plan } from "./plans.ts";
import { cellAt } from "./row.ts";
import { INTEREST } from "./row-words.ts";
import { anyOf, phraseOf } from "./vocabulary.ts";

/** How far a row moves the running balance. */
export type Movement = (entry: Entry) => Minor;

const SAMPLE = 300;

/**
 * A loan's balance falls by a repayment's principal alone. Where the amounts do not explain the balances, this looks
 * for a column that does, by itself or once it is taken off the amount.
 */
export function movementIn(entries: Entry[], layout: Layout, plan: Plan, amounts: AmountReader): Movement | undefined {
  const sample = entries.slice(0, SAMPLE).filter(({ pending }) => !pending);
  const breaksWith = (movement: Movement) => {
    const links = sample.map((entry) => ({ ...entry, amount: movement(entry) }));
    return fitEitherWay(links).breaks.length;
  };
  const breaks = plan.balance ? breaksWith(({ amount }) => amount) : 0;
  if (breaks === 0) return undefined;
  const used = [plan.balance, plan.fee, ...plan.parts.map(({ column }) => column)];
  const movements = layout.columns
    .filter((column) => column.kind === "number" && !used.includes(column))
    .flatMap((column): Movement[] => {
      const partOf = ({ row, amount, currency }: Entry) => {
        const part = amounts.read(cellAt(row, column), currency);
        return part && Math.abs(part) * Math.sign(amount);
      };
      return [(entry) => partOf(entry) ?? entry.amount, (entry) => entry.amount - (partOf(entry) ?? 0)];
    });
  return movements.find((movement) => breaksWith(movement) * 2 <= breaks);
}

const REPAYMENT = anyOf("*payment instal*ment *rate rata echeance cuota prestacao aflossing amorti* tilgung");

/**
 * Whether rows, as the file signs them, could be one month of a loan whose debt is written as positive: one negative
 * repayment, at most its interest and a fee, and a balance of one to thirty-odd years of such repayments.
 */
export function mayBeLoanMonth(entries: Entry[], { texts }: Layout): boolean {
  if (entries.length > 3) return false;
  const [repayment, other] = entries.filter(({ amount }) => amount < 0);
  if (!repayment?.balance || other) return false;
  const size = -repayment.amount;
  const text = texts.map((column) => cellAt(repayment.row, column)).join(" ");
  const isNamed = REPAYMENT.test(phraseOf(text)) || !!weighName(text, 1).loan;
  const isCharge = ({ amount, date }: Entry) => amount < size && Math.abs(daysBetween(date, repayment.date)) <= 31;
  const months = repayment.balance / size;
  const isLikely = isNamed || (size >= 5000 && !isRound(size) && !INTEREST.test(phraseOf(text)));
  return isLikely && months >= 10 && months <= 400 && entries.every(isCharge);
}
