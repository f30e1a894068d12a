import { groupBy, sumBy } from "../../base/collections/group.ts";
import { addMonths, type IsoDate, monthOf } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Database } from "../../home/database/database.ts";
import { type Converter, converterInto } from "../../ledger/rates/convert.ts";
import { loadRatesFor } from "../../ledger/rates/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { currencyOfItem } from "../scope/manual-totals.ts";
import { leaseView } from "./loans/lease.ts";
import { hasEnded, loansOf } from "./loans/loan.ts";
import { isLease } from "./loans/schedule.ts";
import { type Position, WEALTH_CATEGORIES } from "./position.ts";
import { positionsOn } from "./positions.ts";

type Valued = Position & { value: Minor; original?: { currency: Currency; value: Minor } };

/** A converter into the household's currency, with the rates that its holdings need over the last months. */
export async function converterFor(db: Database, view: HouseholdView, months: number): Promise<Converter> {
  const date = `${addMonths(monthOf(view.today), -months)}-01`;
  const held = [...view.accounts, ...view.memory.assets, ...view.memory.liabilities];
  const amounts = held.map((each) => ({ currency: currencyOfItem(view, each.currency), date }));
  const currency = currencyOfItem(view);
  return converterInto(currency, await loadRatesFor(db, amounts, currency));
}

/** The net worth at the end of a day. What is unknown, or has no exchange rate, is listed apart. */
export function netWorthOn(view: HouseholdView, date: IsoDate, converter: Converter) {
  const positions = positionsOn(view, date);
  const unknown = positions.filter(({ value }) => value === null);
  const known = positions
    .filter((each): each is Valued => each.value !== null)
    .map((each) => converted(each, date, converter));
  const items = known.filter(({ currency }) => currency === converter.currency);
  const apart = known.filter(({ currency }) => currency !== converter.currency);
  const held = items.filter(({ absent }) => !absent);
  const byCategory = groupBy(held, ({ category }) => category);
  return {
    date,
    currency: converter.currency,
    ...totalsOf(items),
    partial: unknown.length + apart.length > 0,
    by_category: WEALTH_CATEGORIES.filter((category) => byCategory.has(category)).map((category) => ({
      category,
      ...totalsOf(byCategory.get(category) ?? []),
    })),
    by_owner: [...groupBy(held, ({ owner }) => owner)].map(([owner, own]) => ({ owner, ...totalsOf(own) })),
    items,
    unknown,
    other_currencies: [...groupBy(apart, ({ currency }) => currency)].map(([currency, own]) => ({
      currency,
      ...totalsOf(own),
      items: own,
    })),
  };
}

/** What some signed values add up to. An overdraft is a liability. */
export function totalsOf(parts: readonly { value: Minor }[]) {
  const assets = sumBy(parts, ({ value }) => Math.max(0, value));
  const liabilities = sumBy(parts, ({ value }) => Math.max(0, -value));
  return { net_worth: assets - liabilities, assets, liabilities };
}

/** The rents still to pay on each running lease. */
export function leaseCommitments(view: HouseholdView) {
  return loansOf(view)
    .filter((loan) => isLease(loan.liability) && !hasEnded(loan, view.today))
    .map((loan) => ({
      liability: loan.id,
      kind: loan.liability.kind,
      currency: loan.currency,
      rents_left: leaseView(loan, view.today).commitment,
    }));
}

function converted(position: Valued, date: IsoDate, converter: Converter): Valued {
  const { currency, value } = position;
  if (currency === converter.currency) return position;
  if (value === 0) return { ...position, currency: converter.currency };
  const inHome = converter.convert(value, currency, date);
  return inHome === null
    ? position
    : { ...position, currency: converter.currency, value: inHome, original: { currency, value } };
}
