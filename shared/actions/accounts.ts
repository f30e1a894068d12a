import { z } from "zod";
import { dayUpTo } from "../base/dates/dates.ts";
import { ACCOUNT_PURPOSES, ACCOUNT_TYPES } from "../home/database/ledger-tables.ts";
import { isDebt, requireAccount } from "../ledger/store/accounts.ts";
import { editAccount, parseOwner } from "../ledger/store/edit-account.ts";
import { mergeAccounts } from "../ledger/store/merge-accounts.ts";
import { currencyCode, isoDate } from "../tools/fields.ts";
import { defineAction } from "./define-action.ts";
import { withMemoryFollowing } from "./records/follow-account.ts";

const account = z.string().max(200);
const dayOfMonth = z.int().min(1).max(31).nullish();

export const accountActions = {
  edit_account: defineAction({
    input: z.strictObject({
      account,
      name: z.string().max(200).optional(),
      type: z.enum(ACCOUNT_TYPES).optional(),
      currency: currencyCode.optional(),
      spending_sign: z.enum(["negative", "positive"]).optional(),
      purpose: z.enum(ACCOUNT_PURPOSES).optional(),
      owner: z.string().max(200).nullish(),
      spendable: z.boolean().optional(),
      closing_day: dayOfMonth,
      due_day: dayOfMonth,
      closed: z.boolean().optional(),
    }),
    async run({ account: name, owner, spending_sign, closing_day, due_day, closed, ...fields }, { services, actor }) {
      const { accounts, members, today } = await services.view();
      const memberIds = members.map(({ id }) => id);
      const edit = () =>
        editAccount(services.db, name, {
          ...fields,
          owner: owner && parseOwner(owner, memberIds),
          spendingSign: spending_sign,
          closingDay: closing_day,
          dueDay: due_day,
          closedOn: closed === undefined ? undefined : closed ? today : null,
        });
      const isRenamed = fields.name !== undefined && fields.name !== requireAccount(accounts, name).name;
      await (isRenamed ? withMemoryFollowing(services, { account: name, source: actor }, edit) : edit());
    },
  }),

  /** For a card or a loan, the amount is what is owed. */
  set_balance: defineAction({
    input: z.strictObject({ account, amount: z.string().max(30), date: isoDate }),
    async run({ account: name, amount, date }, { services }) {
      const { accounts, today } = await services.view();
      const isOwed = isDebt(requireAccount(accounts, name));
      await editAccount(services.db, name, { balance: { amount, isOwed, on: dayUpTo(today, date, "The day") } });
    },
  }),

  merge_accounts: defineAction({
    input: z.strictObject({ from: account, into: account }),
    run: ({ from, into }, { services, actor }) =>
      withMemoryFollowing(services, { account: from, source: actor }, () => mergeAccounts(services.db, from, into)),
  }),
};
