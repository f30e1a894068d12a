import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { fromMajor } from "../../base/money/amount.ts";
import type { Asset } from "../../home/memory/schemas/assets.ts";
import { isDebt, purposeOf } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { latestBalance } from "../scope/balances.ts";
import { accountsOfAssets } from "../scope/connected-assets.ts";
import { assetLine, isStale } from "../scope/manual-totals.ts";
import { capitalOf, type Loan, loansOf } from "./loans/loan.ts";
import { isLease } from "./loans/schedule.ts";
import { balanceOn } from "./past-balances.ts";
import { CATEGORY_OF, type Position } from "./position.ts";

const BALANCE_STALE_DAYS = 7;
const ABSENT = { value: 0, absent: true };

/** All that is owned and owed on a day, each thing once. */
export function positionsOn(view: HouseholdView, date: IsoDate): Position[] {
  const loans = loansOf(view).filter(({ liability }) => !isLease(liability));
  const connected = [...accountsOfAssets(view)];
  const accounts = view.accounts.filter((account) => !loans.some(({ link }) => link?.account === account));
  const held = accounts.map((account) => {
    const assets = connected.filter(([, own]) => own === account).map(([asset]) => asset);
    const position = ofAccount(view, account, assets[0], date);
    // Until the account's balance is known, the values that were recorded for it stand in.
    const recorded = position.value === null ? assets.map((asset) => ofAsset(view, asset, date)) : [];
    return recorded.some(({ value }) => value !== null) ? recorded : position;
  });
  const apart = view.memory.assets.filter((asset) => !accountsOfAssets(view).has(asset));
  return [
    ...held.flat(),
    ...apart.map((asset) => ofAsset(view, asset, date)),
    ...loans.map((loan) => ofLoan(view, loan, date)),
  ];
}

function ofAccount(view: HouseholdView, account: Account, asset: Asset | undefined, date: IsoDate): Position {
  const latest = date >= view.today ? latestBalance(view, account) : null;
  const balance = latest?.amountMinor ?? balanceOn(view, account, date);
  const isSavings = !isDebt(account) && account.type !== "investment" && purposeOf(account) === "savings";
  return {
    key: `account:${account.id}`,
    account: account.name,
    link_inferred: asset && !asset.account ? true : undefined,
    kind: account.type,
    category: CATEGORY_OF[asset?.kind ?? (isSavings ? "savings" : account.type)],
    owner: account.owner ?? (asset ? ownerOf(asset) : null),
    currency: account.currency,
    // A loan whose rows carry it into credit has rows missing or turned round, and must not pass for savings.
    value: account.type === "loan" && (balance ?? 0) > 0 ? null : balance,
    missing: ["balance"],
    basis: "account",
    as_of: latest?.date ?? date,
    stale: latest !== null && daysBetween(latest.date, date) > BALANCE_STALE_DAYS,
    ...(account.closedOn !== null && account.closedOn <= date && ABSENT),
  };
}

function ofAsset(view: HouseholdView, asset: Asset, date: IsoDate): Position {
  const { id, kind, currency, value, as_of } = assetLine(view, asset);
  const stale = value !== null && isStale(as_of, view.today, view.config.memory.asset_stale_months);
  const { purchase_date, purchase_price, connected } = asset;
  const about = { key: `asset:${id}`, asset: id, kind, category: CATEGORY_OF[kind], owner: ownerOf(asset), currency };
  const unknown: Position = {
    ...about,
    value: null,
    missing: [connected ? "account" : "value"],
    basis: "stated",
    as_of,
    stale,
  };
  if (purchase_date && date < purchase_date) return { ...unknown, ...ABSENT };
  // A value with no date says nothing of the past.
  if (date >= view.today || (as_of !== null && as_of <= date)) return { ...unknown, value };
  if (value === null || !purchase_date || purchase_price == null) return unknown;
  return { ...unknown, value: fromMajor(purchase_price, currency), basis: "purchase_price", as_of: purchase_date };
}

function ofLoan(view: HouseholdView, loan: Loan, date: IsoDate): Position {
  const { id, liability, currency, link } = loan;
  const isPast = date < view.today;
  const figure = capitalOf(loan, date);
  // With no start on file, only the month before the first instalment is sure to be within the loan.
  const mayPrecedeIt = !liability.start_date && daysBetween(date, liability.first_payment_date ?? date) > 31;
  const capital = isPast && (figure?.as_of === null || mayPrecedeIt) ? null : figure;
  const inLedger = isPast && loan.followsAccount && link && date < (liability.outstanding_as_of ?? "");
  const balance = inLedger ? balanceOn(view, link.account, date) : null;
  const owed = balance === null ? (capital?.amount ?? null) : Math.abs(balance);
  const financed = view.memory.assets.find((asset) => asset.loan === id || asset.id === liability.asset);
  return {
    key: `liability:${id}`,
    liability: id,
    account: link?.account.name,
    link_inferred: link ? link.basis !== "declared" : undefined,
    kind: liability.kind,
    category: CATEGORY_OF[financed?.kind ?? liability.kind],
    owner: ownerOf(liability) ?? link?.account.owner ?? null,
    currency,
    value: owed === null ? null : 0 - owed,
    missing: ["outstanding", "outstanding_as_of"],
    basis: capital?.basis ?? "account",
    as_of: capital?.as_of ?? null,
    stale: capital !== null && isStale(capital.as_of, date, view.config.memory.stale_months),
    absent: owed === 0,
  };
}

// Shares are not recorded, so what several hold is not split between them.
function ownerOf({ holder, holders }: Pick<Asset, "holder" | "holders">): string | null {
  const all = new Set([holder ?? [], holders ?? []].flat());
  return all.size > 1 ? "joint" : ([...all][0] ?? null);
}
