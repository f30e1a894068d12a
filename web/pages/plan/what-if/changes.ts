import type { ToolArguments } from "../../../../functions/api-types.ts";
import { isIsoDate } from "../../../../shared/base/dates/dates.ts";
import { day } from "../../../format/dates.ts";
import { money, percent } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { FIELDS } from "./change-fields.tsx";

export type Change = NonNullable<NonNullable<ToolArguments<"what_if">["scenario"]>["changes"]>[number];

export const MOST_CHANGES = 6;

export const CHANGE_TYPES = Object.keys(FIELDS) as Change["type"][];

/** Reads a scenario's changes from the address, without those that cannot be shown. The server checks the rest. */
export function parseChanges(text: string | undefined): Change[] {
  const isSound = ([key, value]: [string, unknown]) =>
    key.endsWith("date")
      ? isIsoDate(String(value))
      : typeof value === (/amount|percent|monthly/.test(key) ? "number" : "string");
  try {
    const changes: Change[] = JSON.parse(text ?? "[]");
    return changes
      .filter(
        (change) => CHANGE_TYPES.includes(change.type) && Object.entries(change).every(isSound) && isWhole(change),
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

// What a message's `select` takes for a name or a date that was left out.
const NONE = "_";

/** A change in words. `name` is that of its series or its loan, if it has one. */
export function describe(change: Change, currency: string, name = NONE): string {
  const sum = (major: number) => money(Math.abs(major), currency, { whole: Number.isInteger(major) });
  const on = (date?: string) => (date ? day(date) : NONE);
  const label = ("label" in change && change.label) || NONE;
  switch (change.type) {
    case "one_off": {
      const way = change.direction ?? "out";
      return t("plan.summary.one_off", { label, way, amount: sum(change.amount), date: on(change.date) });
    }
    case "cancel_recurring":
      return t("plan.summary.cancel_recurring", { name, from: on(change.from_date) });
    case "adjust_category": {
      const [category, less] = [categoryLabel(change.category ?? change.group ?? null), change.percent < 0];
      return t("plan.summary.adjust_category", { category, share: percent(Math.abs(change.percent)), less });
    }
    case "set_category_level": {
      const category = categoryLabel(change.category);
      return t("plan.summary.set_category_level", { category, amount: sum(change.monthly_target) });
    }
    case "add_monthly":
    case "remove_monthly": {
      const [less, from, until] = [change.type === "remove_monthly", on(change.start_date), on(change.end_date)];
      return t("plan.summary.monthly", { label, amount: sum(change.amount), less, from, until });
    }
    case "change_income": {
      const [size, monthly] = [change.percent ?? change.monthly_delta ?? 0, change.percent === undefined];
      const amount = monthly ? sum(size) : percent(Math.abs(size));
      return t("plan.summary.change_income", { amount, monthly, less: size < 0, name, from: on(change.from_date) });
    }
    case "prepay_loan":
      return t("plan.summary.prepay_loan", { name, amount: sum(change.amount), date: on(change.date) });
  }
}
