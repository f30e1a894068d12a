import type { ToolArguments } from "../../../../functions/api-types.ts";
import { isIsoDate } from "../../../../shared/base/dates/dates.ts";
import { day } from "../../../format/dates.ts";
import { money, percent } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";

export type Change = NonNullable<NonNullable<ToolArguments<"what_if">["scenario"]>["changes"]>[number];

export const MOST_CHANGES = 6;

export const CHANGE_TITLES: Record<Change["type"], string> = {
  one_off: "A one-off purchase or windfall",
  cancel_recurring: "Cancel a regular payment",
  adjust_category: "Spend more or less in a category",
  set_category_level: "Hold a category to an amount",
  add_monthly: "A new monthly expense",
  remove_monthly: "One monthly expense less",
  change_income: "A change in income",
  prepay_loan: "Repay part of a loan early",
};

/** The changes that an address holds. The server checks them; this only keeps out what could not be shown. */
export function parseChanges(text: string | undefined): Change[] {
  const isSound = ([key, value]: [string, unknown]) =>
    key.endsWith("date")
      ? isIsoDate(String(value))
      : typeof value === (/amount|percent|monthly/.test(key) ? "number" : "string");
  try {
    const changes: Change[] = JSON.parse(text ?? "[]");
    return changes
      .filter(
        (change) =>
          Object.hasOwn(CHANGE_TITLES, change.type) && Object.entries(change).every(isSound) && isWhole(change),
      )
      .slice(0, MOST_CHANGES);
  } catch {
    return [];
  }
}

function isWhole(change: Change): boolean {
  if (change.type === "prepay_loan") return "liability" in change && "date" in change;
  return change.type !== "one_off" || "date" in change;
}

/** A change in words. `name` is that of its series or its loan, if it has one. */
export function describe(change: Change, currency: string, name?: string): string {
  const amount = (major: number) => money(Math.abs(major), currency, { whole: Number.isInteger(major) });
  const from = (date?: string) => (date ? ` from ${day(date)}` : "");
  const named = (text: string) =>
    "label" in change && change.label ? `${change.label}: ${text}` : text.charAt(0).toUpperCase() + text.slice(1);
  switch (change.type) {
    case "one_off":
      return named(
        `${change.direction === "in" ? "receive" : "spend"} ${amount(change.amount)} on ${day(change.date)}`,
      );
    case "cancel_recurring":
      return `Cancel ${name ?? "a regular payment"}${from(change.from_date)}`;
    case "adjust_category":
      return `${categoryLabel(change.category ?? change.group ?? null)}: spend ${percent(Math.abs(change.percent))} ${change.percent < 0 ? "less" : "more"}`;
    case "set_category_level":
      return `${categoryLabel(change.category)}: spend ${amount(change.monthly_target)} a month`;
    case "add_monthly":
    case "remove_monthly": {
      const span = from(change.start_date) + (change.end_date ? ` until ${day(change.end_date)}` : "");
      return named(`pay ${amount(change.amount)} ${change.type === "add_monthly" ? "more" : "less"} a month${span}`);
    }
    case "change_income": {
      const size = change.percent ?? change.monthly_delta ?? 0;
      const by = change.percent === undefined ? `${amount(size)} a month` : percent(Math.abs(size));
      return `Earn ${by} ${size < 0 ? "less" : "more"}${name ? ` at ${name}` : ""}${from(change.from_date)}`;
    }
    case "prepay_loan":
      return `${name}: repay ${amount(change.amount)} on ${day(change.date)}`;
  }
}

/** A refusal of the tool, without the number and the type by which it names the change. */
export function plainRefusal(error: unknown): Error {
  const message = error instanceof Error ? error.message : String(error);
  return new Error(message.replace(/^Change \d+ \(\w+\): /, "").replace(/\d{4}-\d\d-\d\d/g, (date) => day(date)));
}
