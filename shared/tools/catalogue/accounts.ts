import { z } from "zod";
import { latestBalance } from "../../analysis/scope/balances.ts";
import { accountsHeldIn } from "../../analysis/scope/scope.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { dateIn, daysBetween } from "../../base/dates/dates.ts";
import { ACCOUNT_PURPOSES, ACCOUNT_TYPES } from "../../home/database/ledger-tables.ts";
import { isDebt, purposeOf } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, amount, currencyCode, isoDate, memberId, ownerText } from "../fields.ts";
import { doubtList, doubtsOnBalances } from "../parts/doubts.ts";
import { householdWarnings, warning, warningList } from "../warnings.ts";

const STALE_AFTER_DAYS = 7;

export const accounts = defineTool({
  name: "accounts",
  title: "Accounts and balances",
  description:
    "Each account with its type, owner and latest known balance. Cards and loans give what is owed, not a balance. A linked account adds its last sync and what is available, and a card its APR and minimum payment.",
  input: z.strictObject(scopeArguments),
  output: z.object({
    accounts: z.array(
      z.object({
        account: accountName,
        type: z.enum(ACCOUNT_TYPES),
        purpose: z.enum(ACCOUNT_PURPOSES),
        owner: memberId.nullable(),
        bank: ownerText.nullable(),
        currency: currencyCode,
        balance: amount.nullable().describe("Money held; null for cards and loans, or if unknown"),
        owed: amount.nullable().describe("Money owed on a card or loan; null otherwise, or if unknown"),
        as_of: isoDate.nullable(),
        closed_on: isoDate.nullable(),
        last_sync: isoDate
          .optional()
          .describe("Of its bank link. The fields below are as of then, where the bank gives them"),
        available: amount.optional().describe("Can be spent; may include an overdraft. On a card, unused credit"),
        limit: amount.optional().describe("Credit limit or arranged overdraft"),
        apr_pct: z.number().optional(),
        minimum_payment: amount.optional(),
        due_date: isoDate.optional(),
      }),
    ),
    totals: z
      .array(z.object({ currency: currencyCode, cash: amount, owed: amount }))
      .describe("Open accounts with a known balance"),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, scope) => {
    const lines = accountsHeldIn(household, scope).map((account) => lineOf(household, account));
    const open = lines.filter(({ closed_on }) => closed_on === null);
    const known = open.filter(({ as_of }) => as_of !== null);
    const balanceWarnings = open.flatMap(({ account, as_of }) => {
      if (as_of === null) return warning("unknown_balance", { account });
      return daysBetween(as_of, household.today) > STALE_AFTER_DAYS ? warning("stale_balance", { account }) : [];
    });
    return {
      accounts: lines,
      totals: [...groupBy(known, ({ currency }) => currency)].map(([currency, group]) => ({
        currency,
        cash: sumBy(group, ({ balance }) => balance ?? 0),
        owed: sumBy(group, ({ owed }) => owed ?? 0),
      })),
      doubts: doubtsOnBalances(household, scope),
      warnings: [...householdWarnings(household), ...balanceWarnings],
    };
  },
});

function lineOf(household: HouseholdView, account: Account) {
  const latest = latestBalance(household, account);
  return {
    ...account,
    account: account.name,
    purpose: purposeOf(account),
    balance: latest && !isDebt(account) ? latest.amountMinor : null,
    owed: latest && isDebt(account) ? 0 - latest.amountMinor : null,
    as_of: latest?.date ?? null,
    closed_on: account.closedOn,
    ...syncedOf(household, account),
  };
}

function syncedOf({ ledger, settings }: HouseholdView, { id }: Account) {
  const said = ledger.banks.lastSynced.get(id);
  return (
    said && {
      last_sync: dateIn(settings.timeZone, new Date(said.at)),
      available: said.availableMinor,
      limit: said.limitMinor,
      apr_pct: said.aprPct,
      minimum_payment: said.minimumMinor,
      due_date: said.dueDate,
    }
  );
}
