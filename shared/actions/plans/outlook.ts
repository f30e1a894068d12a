import { z } from "zod";
import { calendarFile } from "../../analysis/forecast/calendar/lines.ts";
import type { Outlook } from "../../analysis/forecast/outlook.ts";
import { compare } from "../../analysis/forecast/what-if/scenario.ts";
import { recurringOf, withOneLegEach } from "../../analysis/recurring/recurring.ts";
import { periodOfMonth, within } from "../../base/dates/periods.ts";
import { toMajor } from "../../base/money/amount.ts";
import { scenario } from "../../tools/catalogue/what-if/input.ts";
import { isoMonth } from "../../tools/fields.ts";
import { invokeAsOwner } from "../../tools/invoke.ts";
import { defineAction } from "../define-action.ts";

export const outlookActions = {
  /** Every day of the forecast, with and without some changes. The tools give only a few, to spare a model. */
  read_daily_cash: defineAction({
    input: scenario.extend({ account: z.string().optional() }),
    async run({ days, changes, account }, { services }) {
      const compared = compare(await services.view(), { account }, changes, days);
      if (!compared) return { paths: null };
      const { baseline, scenario: changed } = compared;
      return { paths: { currency: baseline.currency, baseline: pathOf(baseline), scenario: pathOf(changed) } };
    },
  }),

  /** The recurring payments that a month has seen, for the calendar's days that are past. */
  read_paid_bills: defineAction({
    input: z.strictObject({ month: isoMonth }),
    async run({ month }, { services }) {
      const paid = withOneLegEach(recurringOf(await services.view())).flatMap((series) =>
        within(series.payments, periodOfMonth(month)).map(({ id, date, amountMinor, currency, account, pending }) => ({
          id,
          date,
          name: series.otherAccount?.name ?? series.merchant.name,
          kind: series.kind,
          account: account.name,
          currency,
          amount: toMajor(amountMinor, currency),
          pending,
        })),
      );
      return { paid };
    },
  }),

  export_calendar: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const { events } = await invokeAsOwner(services, "calendar", { days: 365 });
      return { text: calendarFile(events, services.now()), count: events.length };
    },
  }),
};

function pathOf({ points, currency }: Outlook) {
  return points.map(({ date, balance, low, high }) => ({
    date,
    value: toMajor(balance, currency),
    low: toMajor(low, currency),
    high: toMajor(high, currency),
  }));
}
