import { z } from "zod";
import { addDays, addMonths, type IsoDate, monthOf } from "../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../base/dates/periods.ts";
import { userError } from "../base/errors/user-error.ts";
import { ACCOUNT_PURPOSES } from "../home/database/ledger-tables.ts";
import { accountName, isoDate, isoMonth, memberId } from "./fields.ts";

/** The arguments that narrow a tool to some accounts. */
export const scopeArguments = {
  account: accountName.optional().describe("One account, as the accounts tool names it"),
  owner: memberId.optional().describe("The accounts of one member, or joint"),
  member: memberId.optional().describe("What is attributed to one member, on any account"),
  purpose: z.enum(ACCOUNT_PURPOSES).optional().describe("The accounts with one purpose"),
};

/** The three ways to give a period. */
export const periodArguments = {
  month: isoMonth.optional().describe("A calendar month, YYYY-MM"),
  date_from: isoDate.optional().describe("The first day, included"),
  date_to: isoDate.optional().describe("The last day, included"),
  timeframe: z
    .enum(["today", "last_7_days", "this_month", "last_month"])
    .optional()
    .describe("A period counted from today"),
};

/** How many days ahead a list of coming payments or events reaches. */
export const daysAhead = z.int().min(0).max(365).describe("How many days after today to look");

export const periodField = z.object({ from: isoDate, to: isoDate });

type PeriodArguments = z.infer<z.ZodObject<typeof periodArguments>>;

/** The period that the arguments ask for. An end that they leave open stays open. */
export function periodAskedFor(
  { month, date_from, date_to, timeframe }: PeriodArguments,
  today: IsoDate,
): Partial<Period> {
  if ([month, timeframe, date_from ?? date_to].filter(Boolean).length > 1) throw userError("bad_arguments.two_periods");
  if (date_from && date_to && date_from > date_to) throw userError("bad_arguments.period_reversed");
  if (month) return periodOfMonth(month);
  if (timeframe === "last_month") return periodOfMonth(addMonths(monthOf(today), -1));
  if (timeframe === "this_month") return { from: `${monthOf(today)}-01`, to: today };
  if (timeframe) return { from: addDays(today, timeframe === "today" ? 0 : -6), to: today };
  return { from: date_from, to: date_to };
}

/** The period asked for with both ends set: up to today, and from the start of that month or thirty days back. */
export function closedPeriodAskedFor(args: PeriodArguments, today: IsoDate): Period {
  const { from, to } = periodAskedFor(args, today);
  if (to) return { from: from ?? addDays(to, -29), to };
  return { from: from ?? `${monthOf(today)}-01`, to: from && from > today ? from : today };
}
