import { sumBy } from "../../../base/collections/group.ts";
import { addMonths, type IsoDate, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth, within } from "../../../base/dates/periods.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { fold } from "../../../base/text/words.ts";
import type { Goal } from "../../../home/memory/schemas/plans.ts";
import { accountNamed, isDebt, purposeOf } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { activeAmong } from "../../scope/active-accounts.ts";
import { latestBalance } from "../../scope/balances.ts";
import { accountCountedFor } from "../../scope/connected-assets.ts";
import { accountsMissing, isOpenIn } from "../../scope/coverage.ts";
import { assetLine, currencyOfItem } from "../../scope/manual-totals.ts";
import { isBooked } from "../../scope/scope.ts";

export const GOAL_PROBLEMS = [
  "unknown_asset",
  "unknown_value",
  "unknown_account",
  "unknown_balance",
  "debt_account",
] as const;

const PACE_MONTHS = 6;
const MONTHS_SEARCHED = 12;

/** Where a goal's money is kept (an asset, an account or a tag): how much it holds, and how fast it grows. */
export interface Source {
  /** The same for goals that draw on the same money. */
  key: string;
  /** The goal's own amounts are in it too. */
  currency: Currency;
  /** All that it holds, whichever goals share it. */
  held: Minor | null;
  /** What this goal alone had before its tag was used. */
  baseline: Minor;
  asOf: IsoDate | null;
  /** Why `held` is not known. */
  problem: (typeof GOAL_PROBLEMS)[number] | null;
  /** What each of the latest covered months added. */
  monthly: Minor[];
  /** The accounts whose statements it rests on. */
  accounts: Account[];
}

/** Reads a goal's source. A connected asset is read from its account. */
export function sourceOf(view: HouseholdView, goal: Goal): Source {
  const account = goal.account ?? accountOfAsset(view, goal)?.name;
  if (account) return fromAccount(view, account);
  return goal.asset ? fromAsset(view, goal.asset) : fromTag(view, goal);
}

function accountOfAsset(view: HouseholdView, goal: Goal): Account | null {
  const asset = view.memory.assets.find(({ id }) => id === goal.asset);
  if (!asset) return null;
  const account = accountCountedFor(view, asset);
  // The goal's amounts are in the asset's currency.
  return account?.currency === currencyOfItem(view, asset.currency) ? account : null;
}

/** A source of which nothing is known but its currency. */
function blank(key: string, currency: Currency): Source {
  return { key, currency, held: null, baseline: 0, asOf: null, problem: null, monthly: [], accounts: [] };
}

function fromAsset(view: HouseholdView, id: string): Source {
  const asset = view.memory.assets.find((candidate) => candidate.id === id);
  const source = blank(`asset ${id}`, currencyOfItem(view, asset?.currency));
  if (!asset) return { ...source, problem: "unknown_asset" };
  const { value, as_of } = assetLine(view, asset);
  return value === null ? { ...source, problem: "unknown_value" } : { ...source, held: value, asOf: as_of };
}

function fromAccount(view: HouseholdView, name: string): Source {
  const account = accountNamed(view.accounts, name);
  const source = blank(`account ${fold(account?.name ?? name)}`, currencyOfItem(view, account?.currency));
  if (!account) return { ...source, problem: "unknown_account" };
  if (isDebt(account)) return { ...source, problem: "debt_account" };
  const balance = latestBalance(view, account);
  if (!balance) return { ...source, problem: "unknown_balance", accounts: [account] };
  const changeIn = (month: IsoMonth) =>
    sumBy(within(view.transactions, periodOfMonth(month)), (row) =>
      row.account === account && !row.pending && row.currency === account.currency ? row.amountMinor : 0,
    );
  const monthly = paceMonths(view, [account]).map(changeIn);
  return { ...source, held: balance.amountMinor, asOf: balance.date, monthly, accounts: [account] };
}

function fromTag(view: HouseholdView, goal: Goal): Source {
  const currency = currencyOfItem(view);
  const entries = taggedFor(view, goal).filter((entry) => entry.currency === currency);
  const used = new Set(entries.map(({ transaction }) => transaction.account));
  const accounts = used.size > 0 ? [...used] : activeAmong(view, [...view.accounts]);
  // The months before the saving began say nothing of its pace.
  const first = monthOf(goal.start ?? entries[0]?.date ?? view.today);
  const monthly = paceMonths(view, accounts)
    .filter((month) => month >= first)
    .map((month) => sumBy(within(entries, periodOfMonth(month)), putAside));
  const baseline = fromMajor(goal.baseline ?? 0, currency);
  const held = sumBy(entries, putAside);
  return { ...blank(`tag ${goal.tag}`, currency), held, baseline, asOf: view.today, monthly, accounts };
}

/** The booked entries that carry a goal's tag since its start. Of a transfer with both legs tagged, only the debit. */
export function taggedFor(view: HouseholdView, { tag, start }: Goal): Entry[] {
  if (!tag) return [];
  return within(view.entries, { from: start ?? undefined, to: view.today }).filter((entry) => {
    const { tags, transferWith, amountMinor } = entry.transaction;
    return tags.includes(tag) && isBooked(entry) && !(amountMinor > 0 && transferWith?.tags.includes(tag));
  });
}

// Money out is money put aside, except on the savings side of a transfer, where it is money taken back.
function putAside({ transaction: { account, otherAccount }, amountMinor }: Entry): Minor {
  const isSavingsSide = otherAccount && purposeOf(account) === "savings" && purposeOf(otherAccount) !== "savings";
  return isSavingsSide ? amountMinor : -amountMinor;
}

function paceMonths(view: HouseholdView, accounts: Account[]): IsoMonth[] {
  const isCovered = (month: IsoMonth) => {
    const period = periodOfMonth(month);
    const isAnyOpen = accounts.some((account) => isOpenIn(view, account, period));
    return isAnyOpen && accountsMissing(view, accounts, period).length === 0;
  };
  return monthsEnding(addMonths(monthOf(view.today), -1), MONTHS_SEARCHED)
    .filter(isCovered)
    .slice(-PACE_MONTHS);
}
