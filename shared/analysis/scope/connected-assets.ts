import { oncePer } from "../../base/collections/memoize.ts";
import { spacedWords } from "../../base/text/words.ts";
import type { Asset } from "../../home/memory/schemas/assets.ts";
import { accountNamed, isDebt, purposeOf } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { latestBalance } from "./balances.ts";
import { assetLine } from "./manual-totals.ts";

const NOT_MONEY = ["real_estate", "real_estate_rental", "vehicle"];
const SAVINGS = ["savings_account", "regulated_savings"];
const NEAR = 0.25;

/** The account that holds each connected asset: the one that it names, else the best fit. One with none is left out. */
export const accountsOfAssets = oncePer((view: HouseholdView): Map<Asset, Account> => {
  const connected = view.memory.assets.filter((asset) => asset.connected);
  const accounts = view.accounts.filter((account) => !isDebt(account));
  const held = new Map<Asset, Account>();
  for (const asset of connected) {
    const account = asset.account ? accountNamed(accounts, asset.account) : undefined;
    // A property's `account` is usually the one that its rent is paid to, which does not hold its value.
    if (account && (!NOT_MONEY.includes(asset.kind) || gapOf(view, asset, account) <= NEAR)) held.set(asset, account);
  }
  for (const asset of connected.filter(({ account }) => !account)) {
    const taken = new Set(held.values());
    const [likest] = accounts
      .filter((account) => !account.closedOn && !taken.has(account) && mayHold(view, asset, account))
      .sort(
        (a, b) =>
          Number(isNamedAlike(asset, b)) - Number(isNamedAlike(asset, a)) ||
          gapOf(view, asset, a) - gapOf(view, asset, b),
      );
    if (likest) held.set(asset, likest);
  }
  return held;
});

/** The account that a connected asset counts through today, if it has one with a known balance. */
export function accountCountedFor(view: HouseholdView, asset: Asset): Account | null {
  const account = accountsOfAssets(view).get(asset);
  return account && (account.closedOn || latestBalance(view, account)) ? account : null;
}

function mayHold(view: HouseholdView, asset: Asset, account: Account): boolean {
  const isNear = gapOf(view, asset, account) <= NEAR;
  if (NOT_MONEY.includes(asset.kind)) return isNear && isNamedAlike(asset, account);
  const isOfItsKind =
    account.type === "investment"
      ? ![...SAVINGS, "cash"].includes(asset.kind)
      : SAVINGS.includes(asset.kind) && purposeOf(account) === "savings";
  return isNear || isOfItsKind || isNamedAlike(asset, account);
}

function isNamedAlike({ id, name }: Asset, account: Account): boolean {
  const [own, its] = [spacedWords(name ?? id), spacedWords(account.name)];
  return own.includes(its) || its.includes(own);
}

/** How far an account's balance is from an asset's value, as a share of the larger. 1 if they cannot be compared. */
function gapOf(view: HouseholdView, asset: Asset, account: Account): number {
  const { value, currency } = assetLine(view, asset);
  const balance = latestBalance(view, account)?.amountMinor;
  if (!value || balance === undefined || currency !== account.currency) return 1;
  return Math.abs(value - balance) / Math.max(value, balance);
}
