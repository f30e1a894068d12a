import { addDays, addMonths, type IsoDate, monthOf } from "../../../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../../../base/dates/periods.ts";
import { labelOf } from "../../../base/messages/labels.ts";
import { formatMajor } from "../../../base/money/amount.ts";
import { invokeAsOwner } from "../../../tools/invoke.ts";
import type { Services } from "../../../view/household/load.ts";
import type { DigestKind } from "./schedule.ts";

/** Parts a digest's figures from what a model added to them. */
export const MODEL_HEADING = "## Written by an AI model";

/** The days that a digest looks back on, and the days before them that it compares with. */
export function periodsOf(kind: DigestKind, today: IsoDate): [Period, Period] {
  const weekEnding = (days: number) => ({ from: addDays(today, days - 6), to: addDays(today, days) });
  const monthBack = (count: number) => periodOfMonth(addMonths(monthOf(today), -count));
  return kind === "weekly" ? [weekEnding(-1), weekEnding(-8)] : [monthBack(1), monthBack(2)];
}

/** A digest's figures as Markdown, from the tools alone. It names groups of categories and nothing else, so it is safe to store anywhere. */
export async function digestFigures(services: Services, kind: DigestKind, today: IsoDate): Promise<string> {
  const spendingIn = ({ from, to }: Period) =>
    invokeAsOwner(services, "spending_by_category", { date_from: from, date_to: to });
  const [period, previous] = periodsOf(kind, today);
  const [now, before] = [await spendingIn(period), await spendingIn(previous)];
  const money = (major: number, currency = now.currency) => formatMajor(major, currency, "en");
  const isKnown = (result: typeof now) => !result.warnings.some(({ code }) => code === "not_covered");

  const comparison = isKnown(before)
    ? `, against ${money(before.total, before.currency)} the ${kind === "weekly" ? "week" : "month"} before`
    : "";
  const lines = [
    `Spent from ${period.from} to ${period.to}: ${money(now.total)}${comparison}.`,
    now.groups.length > 0 &&
      `Most went on: ${now.groups
        .slice(0, 3)
        .map(({ group, total }) => `${labelOf(group)} ${money(total)}`)
        .join(", ")}.`,
    now.not_counted.income > 0 && `Income: ${money(now.not_counted.income)}.`,
    now.not_counted.saved > 0 && `Put into savings: ${money(now.not_counted.saved)}.`,
    ...now.other_currencies.map(
      ({ total, currency }) => `Also spent, with no exchange rate: ${money(total, currency)}.`,
    ),
    !isKnown(now) && "The statements do not cover all of these days, so the figures may be too low.",
  ];
  return lines.flatMap((line) => (line ? `- ${line}` : [])).join("\n");
}
