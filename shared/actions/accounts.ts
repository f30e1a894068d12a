import { z } from "zod";
import { dayUpTo } from "../base/dates/dates.ts";
import { userError } from "../base/errors/user-error.ts";
import { parseCurrency } from "../base/money/currency.ts";
import { ACCOUNT_PURPOSES, ACCOUNT_TYPES } from "../home/database/ledger-tables.ts";
import { parseMemory } from "../home/memory/memory.ts";
import { loadSettings } from "../ledger/settings/load-settings.ts";
import { editAccount, parseDayOfMonth, parseOwner } from "../ledger/store/edit-account.ts";
import { mergeAccounts } from "../ledger/store/merge-accounts.ts";
import type { Services } from "../view/household/load.ts";
import { defineAction } from "./define-action.ts";
import { withMemoryFollowing } from "./records/follow-account.ts";

const account = z.string().max(200).describe("An account's name");
const amount = z.string().max(30).optional();
const dayOfMonth = z.union([z.int(), z.string()]).nullish();

export const accountActions = {
  edit_account: defineAction({
    input: z.strictObject({
      account,
      name: z.string().max(200).optional().describe("Its new name"),
      balance: amount.describe("What it holds at the end of the day"),
      owed: amount.describe("What is owed on a card or loan"),
      on: z
        .string()
        .meta({ format: "date" })
        .optional()
        .describe("The day of that balance, or of closing; today by default"),
      owner: z.string().max(200).nullish().describe("A member's id, joint or none"),
      purpose: z.enum(ACCOUNT_PURPOSES).optional().describe("What it is for"),
      type: z.enum(ACCOUNT_TYPES).optional().describe("Its type"),
      currency: z.string().optional().describe("The currency that its amounts really are in; nothing is converted"),
      spending_sign: z
        .enum(["negative", "positive"])
        .optional()
        .describe("The sign of money going out in its files; rows read the other way are turned round"),
      closing_day: dayOfMonth.describe("The day of the month on which a card's statement closes, or auto"),
      due_day: dayOfMonth.describe("The day of the month on which it is paid, or auto"),
      spendable: z.boolean().nullish(),
      closed: z.boolean().optional(),
    }),
    async run(args, { services, actor }) {
      const { account, name, type, purpose, spendable, owed, closed } = args;
      const amount = args.balance ?? owed;
      if (args.balance !== undefined && owed !== undefined) throw userError("bad_argument.account_two_balances");
      if (args.on !== undefined && amount === undefined && !closed) throw userError("bad_argument.account_day_alone");
      const on = dayUpTo((await loadSettings(services)).today, args.on);
      const changes = {
        name,
        type,
        purpose,
        spendable,
        spendingSign: args.spending_sign,
        currency: ifGiven(args.currency, parseCurrency),
        owner: await ifGiven(args.owner, (text) => ownerMeantBy(services, text)),
        closingDay: ifGiven(args.closing_day, (day) => parseDayOfMonth(String(day), "--closing-day")),
        dueDay: ifGiven(args.due_day, (day) => parseDayOfMonth(String(day), "--due-day")),
        closedOn: ifGiven(closed, (isClosed) => (isClosed ? on : null)),
        balance: ifGiven(amount, (amount) => ({ amount, isOwed: owed !== undefined, on })),
      };
      const edit = () => editAccount(services.db, account, changes);
      return name === undefined ? edit() : withMemoryFollowing(services, { account, source: actor }, edit);
    },
  }),

  merge_accounts: defineAction({
    input: z.strictObject({
      from: account,
      into: account,
      dry_run: z.boolean().optional().describe("Show the result and change nothing"),
    }),
    run: ({ from, into, dry_run: dryRun }, { services, actor }) =>
      withMemoryFollowing(services, { account: from, source: actor }, () =>
        mergeAccounts(services.db, from, into, { dryRun }),
      ),
  }),
};

// Undefined leaves a setting as it is and null clears it, so both pass through.
function ifGiven<Given, Read>(given: Given, read: (given: NonNullable<Given>) => Read) {
  return given === undefined || given === null ? (given as Extract<Given, null | undefined>) : read(given);
}

async function ownerMeantBy({ sidecar }: Services, text: string): Promise<string | null> {
  const members = parseMemory((await sidecar.readHome()).memory).household?.members ?? [];
  const ids = members.map(({ id }) => id);
  return parseOwner(text, ids);
}
