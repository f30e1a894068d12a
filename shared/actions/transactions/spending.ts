import { z } from "zod";
import { scopeOf } from "../../analysis/rows/filtered.ts";
import { entriesIn, isBooked } from "../../analysis/scope/scope.ts";
import { setAnomalyDismissed } from "../../analysis/spending/anomalies/dismiss.ts";
import { historiesOf } from "../../analysis/spending/averages/history.ts";
import { groupsAgainstUsual, merchantsAgainstUsual } from "../../analysis/spending/reviews/against-usual.ts";
import { moneyFlowOf } from "../../analysis/spending/reviews/money-flow.ts";
import { reviewMonth } from "../../analysis/spending/reviews/month.ts";
import { explainMonth } from "../../analysis/spending/reviews/spike.ts";
import { monthOf } from "../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth } from "../../base/dates/periods.ts";
import { scopeArguments } from "../../tools/arguments.ts";
import { explainSpike } from "../../tools/catalogue/explain-spike.ts";
import { monthlyReview } from "../../tools/catalogue/monthly-review.ts";
import { amount, categoryId, currencyCode, isoMonth, merchantName } from "../../tools/fields.ts";
import { basisWarnings, perHistory } from "../../tools/parts/history-results.ts";
import { flowFields } from "../../tools/parts/review-fields.ts";
import { periodWarnings, warningList } from "../../tools/warnings.ts";
import { defineAction } from "../define-action.ts";
import { shown } from "./shown.ts";

const perCurrency = <Summary extends z.ZodObject>(summary: Summary) =>
  z.object({ summaries: z.array(summary), warnings: warningList });

const compared = { category: categoryId, spent: amount, usual: amount.nullable() };
const line = z.object({ ...compared, one_offs: amount, delta: amount.nullable() });

const monthResult = perCurrency(
  monthlyReview.output.shape.other_currencies.element.extend({
    groups: z.array(line.extend({ categories: z.array(line) })),
    merchants: z.array(z.object({ ...compared, merchant: merchantName, count: z.int() })),
  }),
).extend({ month: isoMonth });

const spike = explainSpike.output.shape.other_currencies.element;
const spikeResult = perCurrency(
  spike.extend({ merchants: z.array(spike.shape.merchants.element.extend({ ids: z.array(z.int()) })) }),
);

const bands = z.array(
  z.object({
    flow: z.enum(["income", "spending", "net"]),
    categories: z.array(categoryId),
    amount,
    share_pct: z.number().nullable(),
  }),
);
const flowResult = perCurrency(z.object({ currency: currencyCode, ...flowFields, sources: bands, uses: bands })).extend(
  {
    month: isoMonth,
    months: z.int(),
  },
);

/** What the spending page needs beyond the tools. The figures come from the same functions as theirs. */
export const spendingActions = {
  /** The months that a scope's reports can step through, and the one to open on. */
  read_spending_span: defineAction({
    input: z.strictObject(scopeArguments),
    async run(scope, { services }) {
      const view = await services.view();
      const booked = entriesIn(view, scopeOf(view, scope), { to: view.today }).filter(isBooked);
      const latest = booked.findLast(({ flow }) => flow === "spending") ?? booked.at(-1);
      return { first: monthOf(booked[0]?.date ?? view.today), latest: monthOf(latest?.date ?? view.today) };
    },
  }),

  read_spending_month: defineAction({
    input: z.strictObject({ month: isoMonth, ...scopeArguments }),
    async run({ month, ...asked }, { services }) {
      const view = await services.view();
      const scope = scopeOf(view, asked);
      const { other_currencies, warnings, ...main } = perHistory(view, scope, [month], (history) => ({
        ...reviewMonth(history, month),
        groups: groupsAgainstUsual(history, month),
        merchants: merchantsAgainstUsual(history, month),
      }));
      const doubts = [...basisWarnings(main.basis), ...periodWarnings(view, scope, periodOfMonth(month))];
      return shown(view, monthResult, {
        month,
        summaries: [main, ...other_currencies],
        warnings: [...warnings, ...doubts],
      });
    },
  }),

  read_spike: defineAction({
    input: z.strictObject({ month: isoMonth, category: z.string().optional(), ...scopeArguments }),
    async run({ month, category, ...scope }, { services }) {
      const view = await services.view();
      const summaries = historiesOf(view, scopeOf(view, scope)).map((history) =>
        explainMonth(history, month, category),
      );
      return shown(view, spikeResult, { summaries, warnings: [] });
    },
  }),

  /** The flow of `months` months, of which `month` is the last. */
  read_money_flow: defineAction({
    input: z.strictObject({
      month: isoMonth,
      months: z.int().min(1).max(120).default(1),
      level: z.enum(["group", "category"]).default("group"),
      ...scopeArguments,
    }),
    async run({ month, months: count, level, ...asked }, { services }) {
      const view = await services.view();
      const [scope, months] = [scopeOf(view, asked), monthsEnding(month, count)];
      const { other_currencies, warnings, ...main } = perHistory(view, scope, months, ({ currency, sheet }) => ({
        currency,
        ...moneyFlowOf(
          months.flatMap((each) => sheet(each).entries),
          level,
        ),
      }));
      const doubts = periodWarnings(view, scope, { from: `${months[0]}-01`, to: periodOfMonth(month).to });
      const summaries = [main, ...other_currencies];
      return shown(view, flowResult, { month, months: count, summaries, warnings: [...warnings, ...doubts] });
    },
  }),

  dismiss_anomaly: defineAction({
    input: z.strictObject({ id: z.string(), dismissed: z.boolean() }),
    run: ({ id, dismissed }, { services }) => setAnomalyDismissed(services, id, dismissed).then(() => ({})),
  }),
};
