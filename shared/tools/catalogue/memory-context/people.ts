import { z } from "zod";
import { currencyOfItem } from "../../../analysis/scope/manual-totals.ts";
import { ACCOUNT_PURPOSES, ACCOUNT_TYPES } from "../../../home/database/ledger-tables.ts";
import { purposeOf } from "../../../ledger/store/accounts.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import * as field from "../../fields.ts";
import { institution, institutionOf } from "./institution.ts";
import { accountOf, inMinor } from "./section.ts";

const rhythm = z.enum(["weekly", "monthly"]);
const scope = { category: field.categoryId.nullish(), group: field.categoryGroup.nullish() };

export const people = z.object({
  members: z.array(
    z.object({
      id: field.memberId,
      name: field.ownerText,
      role: z.enum(["adult", "child"]),
      pocket_money: z.object({ amount: field.amount, period: rhythm }).nullish(),
    }),
  ),
  accounts: z.array(
    z.object({
      account: field.accountName,
      bank: institution,
      type: z.enum(ACCOUNT_TYPES),
      purpose: z.enum(ACCOUNT_PURPOSES),
      owner: field.memberId.nullable(),
      closed_on: field.isoDate.optional(),
    }),
  ),
  attribution: z.array(
    z.object({
      id: field.itemId("rule"),
      member: field.memberId,
      account: field.accountName.optional(),
      note: field.freeText.nullish(),
    }),
  ),
  kid_budgets: z.array(
    z.object({ id: field.itemId("kid-budget"), member: field.memberId, period: rhythm, limit: field.amount, ...scope }),
  ),
  allocations: z.array(
    z.object({
      id: field.itemId("allocation"),
      title: field.freeText.nullish(),
      ...scope,
      method: z.enum(["equal", "income", "custom"]),
      among: z.array(field.memberId).nullish(),
      shares: z.array(z.object({ member: field.memberId, share_pct: z.number() })),
    }),
  ),
});

/** The members and accounts, with the rules that attribute and share their money, as the context shows them. */
export function peopleOf(view: HouseholdView): z.infer<typeof people> {
  const currency = currencyOfItem(view);
  const { attribution, kid_budgets, allocations } = view.memory.household ?? {};
  return {
    members: view.members.map(({ pocket_money, ...member }) => ({
      ...member,
      pocket_money: pocket_money && { ...pocket_money, ...inMinor(pocket_money, ["amount"], currency) },
    })),
    accounts: view.accounts.map((account) => ({
      ...account,
      account: account.name,
      bank: institutionOf(account.bank, "account"),
      purpose: purposeOf(account),
      closed_on: account.closedOn ?? undefined,
    })),
    attribution: (attribution ?? []).map((rule) => ({ ...rule, account: accountOf(view, rule.match.account) })),
    kid_budgets: (kid_budgets ?? []).map((budget) => ({ ...budget, ...inMinor(budget, ["limit"], currency) })),
    allocations: (allocations ?? []).map(({ match, method, shares, ...allocation }) => ({
      ...allocation,
      ...match,
      method: method ?? "equal",
      shares: Object.entries(shares ?? {}).map(([member, share_pct]) => ({ member, share_pct })),
    })),
  };
}
