import { groupBy, sumBy } from "../../base/collections/group.ts";
import { type IsoDate, monthsAfter } from "../../base/dates/dates.ts";
import { fromMajor, type Minor } from "../../base/money/amount.ts";
import { type Currency, NO_CURRENCY } from "../../base/money/currency.ts";
import type { Asset } from "../../home/memory/schemas/assets.ts";
import type { Liability } from "../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** The currency of an item of the memory: its own, else the household's. */
export function currencyOfItem({ settings }: HouseholdView, own?: Currency | null): Currency {
  return own ?? settings.currency ?? NO_CURRENCY;
}

/** An amount of the memory in minor units. Unknown stays unknown. */
export function minorOrNull(major: number | null | undefined, currency: Currency): Minor | null {
  return major == null ? null : fromMajor(major, currency);
}

/** What an asset is worth, in major units. */
export function valueOfAsset({ balance, value }: Asset): number | null {
  return balance ?? value ?? null;
}

/** Whether a liability is a lease, on which no capital is owed. */
export function isLease({ kind }: Liability): boolean {
  return kind === "loa" || kind === "lld";
}

/** Whether a figure's date is more than some months ago, or is not known. */
export function isStale(asOf: IsoDate | null | undefined, today: IsoDate, months: number): boolean {
  return !asOf || asOf < monthsAfter(today, -months);
}

/** An asset's value in minor units, and how far to trust it. */
export function assetLine(view: HouseholdView, asset: Asset) {
  const currency = currencyOfItem(view, asset.currency);
  const value = minorOrNull(valueOfAsset(asset), currency);
  const connected = asset.connected ?? false;
  const stale = value !== null && !connected && isStale(asset.as_of, view.today, view.config.memory.asset_stale_months);
  return { id: asset.id, kind: asset.kind, currency, value, as_of: asset.as_of ?? null, stale, connected };
}

/** What is owed and paid on a liability in minor units, and how far to trust it. */
export function liabilityLine(view: HouseholdView, loan: Liability) {
  const currency = currencyOfItem(view, loan.currency);
  const outstanding = isLease(loan) ? 0 : minorOrNull(loan.outstanding, currency);
  const as_of = loan.outstanding_as_of ?? null;
  const stale = Boolean(outstanding) && isStale(as_of, view.today, view.config.memory.stale_months);
  const ended = (loan.end_date != null && loan.end_date < view.today) || (!isLease(loan) && outstanding === 0);
  const monthly_payment = minorOrNull(loan.monthly_payment, currency);
  return { id: loan.id, kind: loan.kind, currency, outstanding, as_of, stale, monthly_payment, ended };
}

/** What the memory says is owned and owed. Bank accounts are not in it, nor are the assets that stand for one. */
export function manualTotals(view: HouseholdView) {
  const assets = view.memory.assets.map((asset) => assetLine(view, asset));
  const liabilities = view.memory.liabilities.map((loan) => liabilityLine(view, loan));
  const counted = assets.filter(({ connected }) => !connected);
  const running = liabilities.filter(({ ended }) => !ended);

  const totals = [...new Set([...counted, ...liabilities].map(({ currency }) => currency))].map((currency) => {
    const within = <Line extends { currency: Currency }>(lines: Line[]) =>
      lines.filter((line) => line.currency === currency);
    const [owned, owed] = [within(counted), within(liabilities)];
    return {
      currency,
      assets: sumKnown(owned, "value"),
      outstanding: sumKnown(owed, "outstanding"),
      monthly_payments: sumKnown(within(running), "monthly_payment"),
      assets_by_kind: sumsByKind(owned, "value"),
      outstanding_by_kind: sumsByKind(owed, "outstanding"),
    };
  });
  const unknown = {
    asset_values: idsLacking(counted, "value"),
    outstanding: idsLacking(liabilities, "outstanding"),
    monthly_payments: idsLacking(running, "monthly_payment"),
  };
  return { totals, unknown, assets, liabilities };
}

type With<Key extends string> = Record<Key, Minor | null>;

// Null when there are items and none has the figure: that is not zero.
function sumKnown<Key extends string>(lines: With<Key>[], key: Key): Minor | null {
  const isUnknown = lines.length > 0 && lines.every((line) => line[key] === null);
  return isUnknown ? null : sumBy(lines, (line) => line[key] ?? 0);
}

function sumsByKind<Key extends string, Kind>(lines: (With<NoInfer<Key>> & { kind: Kind })[], key: Key) {
  return [...groupBy(lines, ({ kind }) => kind)].map(([kind, group]) => ({ kind, total: sumKnown(group, key) }));
}

function idsLacking<Key extends string>(lines: (With<NoInfer<Key>> & { id: string })[], key: Key): string[] {
  return lines.filter((line) => line[key] === null).map(({ id }) => id);
}
