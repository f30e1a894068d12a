import { z } from "zod";
import { kidBudgetsOf, unusualPaymentsOf } from "../../analysis/family/kids/limits.ts";
import { RHYTHMS, summariseMoneyIn } from "../../analysis/family/kids/money-in.ts";
import { balanceOn } from "../../analysis/scope/balances.ts";
import { summariseFlows } from "../../analysis/scope/flows.ts";
import { currencyOfItem } from "../../analysis/scope/manual-totals.ts";
import { accountsHeldIn, entriesIn, isBooked } from "../../analysis/scope/scope.ts";
import { summariseSpending } from "../../analysis/scope/spending.ts";
import { sumBy } from "../../base/collections/group.ts";
import { type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth, within } from "../../base/dates/periods.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { Member } from "../../home/memory/schemas/household.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { periodField } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { coverageWarnings, householdWarnings, warning, warningList } from "../warnings.ts";

const { amount } = field;
const share = z.number().nullable();

const sources = z.array(
  z.object({
    account: field.accountName.optional(),
    member: field.memberId.nullish(),
    payer: field.merchantName.optional(),
    total: amount,
    count: z.int(),
  }),
);

const child = z.object({
  member: field.memberId,
  accounts: z.array(field.accountName),
  received: amount,
  pocket_money: z.object({
    total: amount,
    share_pct: share,
    latest_amount: amount.nullable(),
    rhythm: z.enum(RHYTHMS).nullable(),
    sources,
  }),
  extras: z.object({ total: amount, share_pct: share, sources }),
  spent: amount.describe("Their own spending, and what the household's rules attribute to them"),
  categories: z.array(z.object({ category: field.categoryId, total: amount, share_pct: share })),
  months: z.array(
    z.object({
      month: field.isoMonth,
      spent: amount,
      end_balance: amount.nullable().describe("An estimate, worked back from the latest balance"),
    }),
  ),
  budgets: z.array(
    z.object({
      id: field.itemId("kid-budget"),
      category: field.categoryId.nullable(),
      period: periodField,
      limit: amount,
      spent: amount,
      left: amount,
      used_pct: share,
      status: z.enum(["ok", "at_risk", "over"]),
    }),
  ),
  unusual_payments: z.array(
    z.object({ ref: field.transactionRef, date: field.isoDate, amount, merchant: field.merchantName }),
  ),
});

export const kidsMoney = defineTool({
  name: "kids_money",
  title: "Children's money",
  description:
    "Each child's pocket money and extras with their sources, spending by category and month, balance trend and budgets.",
  input: z.strictObject({
    member: field.memberId.optional().describe("One child"),
    months: z.int().min(1).max(36).default(6).describe("How many months, this one included"),
  }),
  output: z.object({
    period: periodField,
    currency: field.currencyCode,
    children: z.array(child),
    warnings: warningList,
  }),
  run: (household, { member, months: count }) => {
    const children = household.members.filter(({ id, role }) => role === "child" && (member ?? id) === id);
    if (member && children.length === 0) throw userError("not_a_child.member");
    const months = monthsEnding(monthOf(household.today), count);
    const period = { from: `${months[0]}-01`, to: household.today };
    const currency = currencyOfItem(household);
    const doubts = children.flatMap(({ id }) => {
      const entries = entriesIn(household, { member: id }, period);
      return [
        ...(entries.length === 0 ? [warning("nothing_attributed", { member: id })] : []),
        ...(entries.some((entry) => entry.currency !== currency)
          ? [warning("currencies_left_out", { member: id })]
          : []),
        ...coverageWarnings(household, { member: id }, period),
      ];
    });
    return {
      period,
      currency,
      children: children.map((one) => reportOn(household, one, months, currency)),
      warnings: [...householdWarnings(household), ...(children.length === 0 ? [warning("no_children")] : doubts)],
    };
  },
});

function reportOn(view: HouseholdView, member: Member, months: IsoMonth[], currency: string): z.infer<typeof child> {
  const scope = { member: member.id };
  const entries = entriesIn(view, scope, { from: `${months[0]}-01`, to: view.today }).filter(
    (entry) => isBooked(entry) && entry.currency === currency,
  );
  const accounts = accountsHeldIn(view, scope).filter((account) => account.currency === currency);
  const { total: spent, categories } = summariseSpending(entries);
  const endBalance = (month: IsoMonth) => {
    const balances = accounts.map((account) => balanceOn(view, account, periodOfMonth(month).to));
    return balances.length === 0 || balances.includes(null) ? null : sumBy(balances, (balance) => balance ?? 0);
  };
  return {
    member: member.id,
    accounts: accounts.map(({ name }) => name),
    ...summariseMoneyIn(view, member, entries),
    spent,
    categories,
    months: months.map((month) => ({
      month,
      spent: summariseFlows(within(entries, periodOfMonth(month))).spending,
      end_balance: endBalance(month),
    })),
    budgets: kidBudgetsOf(view, member.id, currency),
    unusual_payments: unusualPaymentsOf(view, member.id, currency).map(({ transaction, date, amountMinor }) => ({
      ref: transaction.id,
      date,
      amount: amountMinor,
      merchant: transaction.merchant.name,
    })),
  };
}
