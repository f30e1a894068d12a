import { addDays, addMonths, type IsoDate, monthOf } from "../../../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../../../base/dates/periods.ts";
import { message } from "../../../base/messages/message.ts";
import { fromMajor, money } from "../../../base/money/amount.ts";
import { invokeAsOwner } from "../../../tools/invoke.ts";
import { asKept } from "../../../tools/tracing/receipts/receipt.ts";
import type { Services } from "../../../view/household/load.ts";
import type { DigestKind } from "./schedule.ts";

/** What stands in a stored digest between its computed figures and the model's comment. */
export const BEFORE_COMMENT = "\n\n## Written by an AI model\n\n";

/** The model's comment in a stored digest, if it has one. A digest is stored as one text, so this has to split it. */
export function commentOf({ body }: { body: string }): string | undefined {
  return body.split(BEFORE_COMMENT.trimStart())[1];
}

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
  const sum = (major: number, currency = now.currency) => money(fromMajor(major, currency), currency);
  const isKnown = (result: typeof now) => !result.warnings.some(({ code }) => code === "not_covered");

  const spent = { ...period, kind, total: sum(now.total), before: sum(before.total, before.currency) };
  const largest = now.groups
    .slice(0, 3)
    .map(({ group, total }) => message("digest.group", { group, total: sum(total) }));
  const { income, saved } = now.not_counted;
  const lines = [
    message(isKnown(before) ? "digest.spent_against" : "digest.spent", spent),
    largest.length > 0 && message("digest.largest", { groups: largest.map(asKept).join(", ") }),
    income > 0 && message("digest.income", { total: sum(income) }),
    saved > 0 && message("digest.saved", { total: sum(saved) }),
    ...now.other_currencies.map((other) =>
      message("digest.other_currency", { total: sum(other.total, other.currency) }),
    ),
    !isKnown(now) && message("digest.not_covered"),
  ];
  return lines.flatMap((line) => (line ? `- ${asKept(line)}` : [])).join("\n");
}
