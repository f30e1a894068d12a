import { sumBy } from "../../../base/collections/group.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { fold } from "../../../base/text/words.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import { isDebt, isSpendable } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import { accountCountedFor, accountsOfAssets } from "../../scope/connected-assets.ts";
import { assetLine } from "../../scope/manual-totals.ts";
import { accountsHeldIn, type Scope } from "../../scope/scope.ts";
import { historiesOf } from "../../spending/averages/history.ts";
import { routineSpending, usualIn } from "../../spending/averages/usual.ts";
import { type AccountPath, project } from "../projection.ts";
import { belongsTo } from "./belongs.ts";

// What a household with no income would still pay. No entry lies under another.
const ESSENTIALS = `housing.mortgage housing.rent housing.energy housing.water housing.home_insurance
  housing.property_charges housing.rental_property_loan housing.property_tax housing.property_management
  housing.property_insurance food.groceries transport.fuel transport.public_transport transport.car_maintenance
  transport.car_loan_lease transport.car_insurance subscriptions.telecom kids.childcare kids.school
  health insurance debt taxes fees pets`.split(/\s+/);

const LIQUID_ASSETS = ["regulated_savings", "savings_account", "cash"];

/** How long a scope's money lasts with no income, in each currency, the household's first. */
export function runwaysOf(view: HouseholdView, scope: Scope) {
  const accounts = accountsToLiveOn(view, scope);
  const paths = project(view, 0).accounts.filter(({ account }) => accounts.includes(account));
  const assets = view.memory.assets
    .filter((asset) => LIQUID_ASSETS.includes(asset.kind) && !accountCountedFor(view, asset))
    .filter((asset) => belongsTo(view, scope, asset) && (isAboutChildren(view, scope) || !isChildrens(view, asset)))
    .map((asset) => assetLine(view, asset));
  const held = [...historiesOf(view, scope), ...paths.map(({ account }) => account), ...assets];

  return [...new Set(held.map(({ currency }) => currency))].map((currency) => {
    const ownAssets = assets.filter((asset) => asset.currency === currency);
    const { cash, set_aside, owed_on_cards } = holdingsOf(paths, currency);
    const savings = set_aside + sumBy(ownAssets, ({ value }) => value ?? 0);
    const spending = spendingOf(view, scope, currency);
    const lasting = (money: Minor | null) => ({
      available: money,
      months_usual: monthsOf(money, spending.usual_spending),
      months_essential: monthsOf(money, spending.essential_spending),
    });
    const isKnown = cash !== null || savings !== 0;
    return {
      currency,
      cash,
      savings,
      owed_on_cards,
      ...spending,
      without_savings: lasting(cash === null ? null : cash - owed_on_cards),
      with_savings: lasting(isKnown ? (cash ?? 0) + savings - owed_on_cards : null),
      assets: ownAssets,
    };
  });
}

/** The accounts that a scope could live on. The children's money is theirs, and counts only when it is asked about. */
export function accountsToLiveOn(view: HouseholdView, scope: Scope): Account[] {
  const held = accountsHeldIn(view, scope);
  if (isAboutChildren(view, scope)) return held;
  return held.filter((account) => isDebt(account) || !holdsChildrensMoney(view, account));
}

function isAboutChildren(view: HouseholdView, { account, purpose, member, owner }: Scope): boolean {
  return account !== undefined || purpose === "kids" || isChild(view, member ?? owner);
}

function holdsChildrensMoney(view: HouseholdView, account: Account): boolean {
  if (account.purpose === "kids") return true;
  if (account.owner) return isChild(view, account.owner);
  return [...accountsOfAssets(view)].some(([asset, own]) => own === account && isChildrens(view, asset));
}

function isChildrens(view: HouseholdView, { holder, holders }: Asset): boolean {
  const all = [holder ?? [], holders ?? []].flat();
  return all.length > 0 && all.every((person) => isChild(view, person));
}

function isChild({ members }: HouseholdView, person: string | undefined): boolean {
  return members.some(({ id, name, role }) => role === "child" && [id, fold(name)].includes(fold(person ?? "")));
}

function holdingsOf(paths: AccountPath[], currency: Currency) {
  const known = paths.filter(({ account, balances }) => account.currency === currency && balances);
  const total = (list: AccountPath[]) => sumBy(list, ({ balances }) => balances?.[0] ?? 0);
  const spendable = known.filter(({ account }) => isSpendable(account));
  return {
    cash: spendable.length > 0 ? total(spendable) : null,
    set_aside: total(known.filter(({ account }) => !isSpendable(account) && !isDebt(account))),
    owed_on_cards: 0 - total(known.filter(({ account }) => isDebt(account))),
  };
}

function spendingOf(view: HouseholdView, scope: Scope, currency: Currency) {
  const usual = usualIn(view, scope, currency);
  if (!usual) return { usual_spending: null, essential_spending: null, months_averaged: 0 };
  const essential = sumBy(usual.sheets, (sheet) => sumBy(ESSENTIALS, (category) => routineSpending(sheet, category)));
  // An instalment to a loan account that is imported is a transfer in the reports, yet it must still be paid.
  const loans = recurringIn(view, scope).filter(
    (each) => each.kind === "loan" && each.flow === "transfer" && each.status !== "ended" && each.currency === currency,
  );
  const instalments = roundHalfAway(sumBy(loans, ({ yearlyMinor }) => -yearlyMinor) / 12);
  return {
    usual_spending: usual.average + instalments,
    essential_spending: Math.min(usual.average, roundHalfAway(essential / usual.sheets.length)) + instalments,
    months_averaged: usual.sheets.length,
  };
}

// Rounded down, so that it never promises a day too many.
function monthsOf(money: Minor | null, monthly: Minor | null): number | null {
  if (money === null || monthly === null || monthly <= 0) return null;
  return Math.max(0, Math.floor((money * 10) / monthly) / 10);
}
