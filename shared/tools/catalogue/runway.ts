import { z } from "zod";
import { project } from "../../analysis/forecast/projection.ts";
import { accountsToLiveOn, runwaysOf } from "../../analysis/forecast/upcoming/runway.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { doubtList, doubtsOnBalances } from "../parts/doubts.ts";
import { projectionWarnings } from "../parts/projection-parts.ts";
import { warningList, warningsIf } from "../warnings.ts";

const FEWEST_MONTHS = 3;

const lasting = z.object({
  available: field.amount.nullable().describe("Net of what cards owe; null if no balance is known"),
  months_usual: z.number().nullable().describe("Null if there is not enough data"),
  months_essential: z.number().nullable(),
});

const summary = z.object({
  currency: field.currencyCode,
  cash: field.amount.nullable().describe("In the spendable accounts, at the end of today"),
  savings: field.amount.describe("In the other accounts, and in the assets listed"),
  owed_on_cards: field.amount.describe("Positive when owed"),
  usual_spending: field.amount.nullable().describe("A month, without one-offs"),
  essential_spending: field.amount
    .nullable()
    .describe("Housing costs, groceries, getting about, health, childcare, insurance, debts and taxes"),
  months_averaged: z.int(),
  without_savings: lasting,
  with_savings: lasting,
  assets: z
    .array(z.object({ id: field.itemId("asset"), value: field.amount.nullable(), stale: z.boolean() }))
    .describe("Savings that only the memory knows of"),
});

export const runway = defineTool({
  name: "runway",
  title: "Runway",
  description:
    "How many months the money lasts with no income, on usual and on essential spending, with and without " +
    "savings, after paying off the cards. Investments, pensions, property and the children's money are not counted.",
  input: z.strictObject(scopeArguments),
  output: z.object({ ...summary.shape, other_currencies: z.array(summary), doubts: doubtList, warnings: warningList }),
  run: (household, scope) => {
    const [main, ...others] = runwaysOf(household, scope);
    const first = main as NonNullable<typeof main>;
    const ofProjection = projectionWarnings(household, project(household, 0), accountsToLiveOn(household, scope));
    return {
      ...first,
      other_currencies: others,
      doubts: doubtsOnBalances(household, scope),
      warnings: [
        // A card's whole debt is taken off the cash, so its due day does not matter here.
        ...ofProjection.filter(({ code }) => code !== "card_days_assumed"),
        ...warningsIf({
          too_few_months: first.months_averaged < FEWEST_MONTHS,
          currencies_not_added: others.length > 0,
        }),
      ],
    };
  },
});
