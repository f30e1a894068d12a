import { z } from "zod";
import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { attributorOf } from "../../view/household/attribution.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, memberId, ownerText } from "../fields.ts";
import { householdWarnings, warning, warningList } from "../warnings.ts";

const holdings = { accounts: z.array(accountName), transaction_count: z.int() };

const byMember = oncePer((view: HouseholdView) => groupBy(view.transactions, (row) => attributorOf(view)(row).member));

export const householdOverview = defineTool({
  name: "household_overview",
  title: "Who is in the household",
  description:
    "The members and their roles, the accounts that each owns, and how many transactions belong to each, to joint or to nobody.",
  input: z.strictObject({}),
  output: z.object({
    members: z.array(z.object({ member: memberId, name: ownerText, role: z.enum(["adult", "child"]), ...holdings })),
    joint: z.object(holdings),
    nobody: z.object(holdings),
    rule_count: z.int(),
    kid_budget_count: z.int(),
    allocation_count: z.int(),
    warnings: warningList,
  }),
  run: (household) => {
    const holdingsOf = (member: string | null) => ({
      accounts: household.accounts.filter(({ owner }) => owner === member).map(({ name }) => name),
      transaction_count: byMember(household).get(member)?.length ?? 0,
    });
    const declared = household.memory.household;
    const nobody = holdingsOf(null);
    return {
      members: household.members.map(({ id, name, role }) => ({ member: id, name, role, ...holdingsOf(id) })),
      joint: holdingsOf("joint"),
      nobody,
      rule_count: declared?.attribution?.length ?? 0,
      kid_budget_count: declared?.kid_budgets?.length ?? 0,
      allocation_count: declared?.allocations?.length ?? 0,
      warnings: [
        ...householdWarnings(household),
        ...(household.members.length === 0 ? [warning("no_members")] : []),
        ...nobody.accounts.map((account) => warning("no_owner", { account })),
      ],
    };
  },
});
