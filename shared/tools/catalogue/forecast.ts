import { z } from "zod";
import { trackRecordOf } from "../../analysis/forecast/band.ts";
import { FLAGS, flagsOf, forecastsOf } from "../../analysis/forecast/doubts.ts";
import { eventsOf, type Outlook } from "../../analysis/forecast/outlook.ts";
import { type AccountPath, LONGEST_PROJECTION, type Projection, project } from "../../analysis/forecast/projection.ts";
import { currencyOfItem } from "../../analysis/scope/manual-totals.ts";
import { accountsHeldIn } from "../../analysis/scope/scope.ts";
import { sumBy } from "../../base/collections/group.ts";
import { isDebt } from "../../ledger/store/accounts.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, amount, currencyCode, isoDate } from "../fields.ts";
import { doubtList, doubtsOnBalances } from "../parts/doubts.ts";
import { cardField, cardLines, eventField, eventLine, projectionWarnings } from "../parts/projection-parts.ts";
import { ownerOnly } from "../present.ts";
import { warning, warningList } from "../warnings.ts";

const PATH_POINTS = 31;
const LARGEST_EVENTS = 12;

/** One day of a forecast: the expected balance, and the band around it. */
export const point = z.object({ date: isoDate, balance: amount, low: amount, high: amount });

const course = {
  currency: currencyCode,
  end: point.nullable().describe("Low to high should hold 80% of outcomes. Null with not enough data"),
  minimum: point.nullable(),
  first_negative_date: isoDate.nullable(),
  first_at_risk_date: isoDate.nullable().describe("The first day on which low is below zero"),
};

const total = {
  ...course,
  booked_balance: amount.nullable().describe("The latest booked balances, added up"),
  changes: z
    .object({
      since_booked: amount.describe("Estimated for the days between stale balances and today"),
      scheduled_in: amount,
      scheduled_out: amount.describe("Bills, loans, card statements and pending charges"),
      everyday_spending: amount.describe("An estimate; what goes on cards is in their statements"),
      irregular: amount.describe("An estimate of irregular income and of the pull towards the usual balance"),
    })
    .nullable()
    .describe("Signed. They add up to the end balance less the booked one"),
  band_basis: z.enum(["past_errors", "daily_spread"]).nullable(),
  path: z.array(point).describe("Evenly spaced days, and the lowest"),
  largest_events: z.array(eventField),
  back_test: z
    .array(
      z.object({
        days: z.int(),
        trials: z.int(),
        mean_error: amount,
        mean_error_if_unchanged: amount.describe("The error of saying that the balance stays as it is"),
        band_held_pct: z.number().nullable(),
      }),
    )
    .describe("The same method, run from past days with only what was known then"),
};

export const forecast = defineTool({
  name: "forecast",
  title: "Cash forecast",
  description:
    "The expected cash balance day by day, in total and for each account, with a band from the household's own " +
    "past errors. Cards count when their statements are paid. One account may run short while the total does not.",
  input: z.strictObject({
    days: z.int().min(1).max(LONGEST_PROJECTION).default(90).describe("How many days after today"),
    daily: ownerOnly(z.boolean().optional().describe("Give every day of the path")),
    ...scopeArguments,
  }),
  output: z.object({
    status: z.enum(["ok", "not_enough_data"]),
    flags: z.array(z.enum(FLAGS)).describe("Of the total or of any one account"),
    ...total,
    accounts: z.array(
      z.object({
        account: accountName,
        flags: z.array(z.enum(FLAGS)),
        booked_balance: amount.nullable(),
        as_of: isoDate,
        ...course,
        everyday_method: z.enum(["flat", "week_and_pay_cycle", "like_days"]),
      }),
    ),
    cards: z.array(cardField),
    other_currencies: z.array(z.object(total)),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, { days, daily, ...scope }) => {
    const held = accountsHeldIn(household, scope);
    const projection = project(household, days);
    const outlooks = forecastsOf(household, projection, held);
    const [main, ...others] = outlooks;
    const cash = projection.accounts.filter(({ account }) => held.includes(account) && !isDebt(account));
    const accounts = cash.map((path) => accountLine(household, projection, path));
    const raised = [
      ...outlooks.flatMap((outlook) => flagsOf(household, [], outlook)),
      ...accounts.flatMap(({ flags }) => flags),
    ];
    return {
      status: main ? ("ok" as const) : ("not_enough_data" as const),
      flags: FLAGS.filter((flag) => raised.includes(flag)),
      ...(main ? totalOf(household, projection, main, daily) : noTotal(household)),
      accounts,
      cards: cardLines(projection, held),
      other_currencies: others.map((outlook) => totalOf(household, projection, outlook, daily)),
      doubts: doubtsOnBalances(household, scope),
      warnings: [
        ...(main ? [] : [warning("cannot_forecast")]),
        ...projectionWarnings(household, projection, held),
        ...(outlooks.some(({ tested }) => !tested) ? [warning("band_untested")] : []),
        ...(others.length > 0 ? [warning("currencies_not_added")] : []),
      ],
    };
  },
});

function courseOf(outlook: Outlook | undefined) {
  return {
    end: outlook?.end ?? null,
    minimum: outlook?.minimum ?? null,
    first_negative_date: outlook?.firstNegative ?? null,
    first_at_risk_date: outlook?.firstAtRisk ?? null,
  };
}

function accountLine(view: HouseholdView, projection: Projection, path: AccountPath) {
  const { account, balanceMinor, asOf, method } = path;
  const [outlook] = forecastsOf(view, projection, [account]);
  const plain = method.shaped ? ("week_and_pay_cycle" as const) : ("flat" as const);
  return {
    account: account.name,
    currency: account.currency,
    flags: flagsOf(view, [path], outlook),
    booked_balance: balanceMinor,
    as_of: asOf,
    ...courseOf(outlook),
    everyday_method: method.likeDays.length > 0 ? ("like_days" as const) : plain,
  };
}

function noTotal(view: HouseholdView) {
  const nothing = {
    booked_balance: null,
    changes: null,
    band_basis: null,
    path: [],
    largest_events: [],
    back_test: [],
  };
  return { currency: currencyOfItem(view), ...courseOf(undefined), ...nothing };
}

function totalOf(view: HouseholdView, projection: Projection, outlook: Outlook, isDaily = false) {
  const { currency, accounts, points, end, minimum, tested } = outlook;
  const events = eventsOf(projection, outlook);
  const counted = events.filter((event) => event.counted);
  const booked = sumBy(accounts, ({ balanceMinor }) => balanceMinor ?? 0);
  const flows = (key: "everydayFlows" | "irregularFlows") =>
    sumBy(accounts, (path) => sumBy(path[key], (flow) => flow));
  const ahead = {
    scheduled_in: sumBy(counted, ({ amountMinor }) => Math.max(0, amountMinor)),
    scheduled_out: sumBy(counted, ({ amountMinor }) => Math.min(0, amountMinor)),
    everyday_spending: flows("everydayFlows"),
    irregular: flows("irregularFlows"),
  };
  const step = isDaily ? 1 : Math.ceil(points.length / PATH_POINTS);
  const largest = events.toSorted((a, b) => Math.abs(b.amountMinor) - Math.abs(a.amountMinor)).slice(0, LARGEST_EVENTS);
  return {
    currency,
    ...courseOf(outlook),
    booked_balance: booked,
    changes: { since_booked: end.balance - booked - sumBy(Object.values(ahead), (part) => part), ...ahead },
    band_basis: tested ? ("past_errors" as const) : ("daily_spread" as const),
    path: points.filter((each, day) => day % step === 0 || each === end || each === minimum),
    largest_events: events.filter((event) => event.overdue || largest.includes(event)).map(eventLine),
    back_test: trackRecordOf(view, accounts),
  };
}
