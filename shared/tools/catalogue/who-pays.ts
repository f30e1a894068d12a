import { z } from "zod";
import { splitCosts } from "../../analysis/family/shared-costs.ts";
import { currencyOfItem } from "../../analysis/scope/manual-totals.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { addMonths, monthOf } from "../../base/dates/dates.ts";
import { periodOfMonth } from "../../base/dates/periods.ts";
import { periodField } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { amount, currencyCode, freeText, isoMonth, itemId, memberId } from "../fields.ts";
import { householdWarnings, periodWarnings, warning, warningList } from "../warnings.ts";

const settlement = amount.describe("Positive: is owed this by the other sharers. Joint payments settle nothing");

export const whoPays = defineTool({
  name: "who_pays",
  title: "Who pays what",
  description:
    "Shared costs split by the household's allocation rules: each member's share, what they paid, and what would settle it. It moves no money.",
  input: z.strictObject({
    months: z.int().min(1).max(36).default(3).describe("How many months"),
    end_month: isoMonth.optional().describe("The last of them; last month by default"),
  }),
  output: z.object({
    period: periodField,
    currency: currencyCode,
    allocations: z.array(
      z.object({
        id: itemId("allocation"),
        title: freeText.nullable(),
        method: z.enum(["equal", "income", "custom"]),
        cost: amount,
        transaction_count: z.int(),
        paid_jointly: amount,
        paid_by_others: z
          .array(z.object({ member: memberId.nullable(), paid: amount }))
          .describe("Null: an account with no owner"),
        members: z.array(
          z.object({ member: memberId, share_pct: z.number().nullable(), share: amount, paid: amount, settlement }),
        ),
      }),
    ),
    settlements: z.array(z.object({ member: memberId, settlement })).describe("All the allocations together"),
    unallocated: amount.describe("Spending that no allocation matches"),
    warnings: warningList,
  }),
  run: (household, { months, end_month = addMonths(monthOf(household.today), -1) }) => {
    const period = { from: `${addMonths(end_month, 1 - months)}-01`, to: periodOfMonth(end_month).to };
    const { splits, unallocated, leavesOutCurrencies } = splitCosts(household, period);
    const shares = splits.flatMap(({ members }) => members);
    const byMember = groupBy(shares, ({ member }) => member);
    return {
      period,
      currency: currencyOfItem(household),
      allocations: splits,
      settlements: [...byMember].map(([member, lines]) => ({
        member,
        settlement: sumBy(lines, (line) => line.settlement),
      })),
      unallocated,
      warnings: [
        ...householdWarnings(household),
        ...(splits.length === 0 ? [warning("no_allocations")] : periodWarnings(household, {}, period)),
        ...(splits.some(({ members }) => members.length === 0) ? [warning("shares_unknown")] : []),
        ...(leavesOutCurrencies ? [warning("currencies_left_out")] : []),
      ],
    };
  },
});
