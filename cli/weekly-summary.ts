import { labelOf } from "../shared/base/messages/labels.ts";
import { formatMajor } from "../shared/base/money/amount.ts";
import { oneLine, plural } from "../shared/base/text/words.ts";
import type { WeeklySummary } from "../shared/coach/agent/digests/weekly-summary.ts";

/** The weekly summary as text. */
export function describeWeek(week: WeeklySummary): string {
  const { period, largest, ahead, alerts, budgets, digest } = week;
  const money = (major: number, currency = week.currency) => formatMajor(major, currency);
  const compared = ({ spent, usual, change }: WeeklySummary["everyday"]) =>
    change === null || usual === null
      ? money(spent)
      : `${money(spent)}, which is ${money(Math.abs(change))} ${change > 0 ? "more" : "less"} than the mean of ${plural(week.weeks_compared, "week")}, ${money(usual)}`;
  const sections = [
    [
      `The week from ${period.from} to ${period.to}`,
      `Spent ${compared(week)}.`,
      `Without regular payments and one-offs: ${compared(week.everyday)}.`,
      week.not_covered.length > 0 &&
        `Statements are missing for ${oneLine(week.not_covered.join(", "))}, so this may be too low.`,
      largest.length > 0 &&
        `Most went on: ${largest.map((each) => `${labelOf(each.category)} ${money(each.spent)}`).join(", ")}.`,
      ...week.other_currencies.map(
        (other) => `Also spent, with no exchange rate: ${money(other.spent, other.currency)}.`,
      ),
      week.income > 0 && `Income: ${money(week.income)}.`,
      week.saved > 0 && `Put into savings: ${money(week.saved)}.`,
      week.subscription_savings > 0 &&
        `Saved so far by decisions on subscriptions: ${money(week.subscription_savings)}.`,
    ],
    [
      `Ahead, to ${ahead.to}`,
      `${money(ahead.bills)} of bills, and ${money(ahead.income)} coming in.`,
      ...ahead.payments.map(
        ({ date, name, amount, currency, overdue }) =>
          `${date}  ${money(amount, currency).padStart(12)}  ${oneLine(name)}${overdue ? " (overdue)" : ""}`,
      ),
    ],
    [
      "Alerts",
      `${alerts.open} open, ${alerts.urgent} urgent.`,
      ...alerts.gravest.map(({ title }) => oneLine(String(title))),
    ],
    budgets.total > 0 && ["Budgets", `${budgets.over} over, ${budgets.at_risk} at risk, ${budgets.ok} on track.`],
    digest && [
      `Written by an AI model: ${digest.title}`,
      digest.text,
      digest.unverified_numbers.length > 0 && `Not traced to your data: ${digest.unverified_numbers.join(", ")}.`,
    ],
  ];
  return sections.flatMap((lines) => (lines ? lines.filter(Boolean).join("\n  ") : [])).join("\n\n");
}
