import { oncePer } from "../../../base/collections/memoize.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import { accountNamed } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import { inDescription } from "../../../view/classification/matching/payments.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { currencyOfItem, minorOrNull } from "../../scope/manual-totals.ts";
import { isBooked } from "../../scope/scope.ts";
import { type Loan, loansOf } from "../../wealth/loans/loan.ts";
import { testsOf } from "../../wealth/loans/payments.ts";
import { amountIn, kindOfFlow, type PropertyFlow } from "./flows.ts";

/** A let property with what belongs to it. */
export interface Property {
  asset: Asset;
  currency: Currency;
  country: string | null;
  account: Account | undefined;
  loans: Loan[];
  /** Booked, oldest first. */
  flows: PropertyFlow[];
  /** Whether some of its payments are in a currency that no rate converts, and so are in no figure. */
  hasForeignFlows: boolean;
}

const DEPOSIT = String.raw`\b(depot de garantie|caution|(security|tenancy) deposit|cauzion\w+|(miet)?kaution)\b`;

/** The household's let properties. A payment belongs to at most one: by its tag, else its loan, else its account. */
export const propertiesOf = oncePer((view: HouseholdView): Property[] => {
  const assets = view.memory.assets.filter(({ kind }) => kind === "real_estate_rental");
  const properties = assets.map((asset) => withoutFlows(view, asset));
  if (properties.length === 0) return [];
  const payers = properties.flatMap((property) => property.loans.map((loan) => ({ property, ...testsOf(loan) })));
  const [ownerOf, isDeposit] = [ownerAmong(properties), inDescription(DEPOSIT)];

  for (const entry of view.entries.filter(isBooked)) {
    const payer = payers.find(({ isPayment }) => isPayment(entry.transaction))?.property;
    const property = ownerOf(entry, payer);
    if (!property) continue;
    const amount = amountIn(entry, property.currency);
    if (amount === null) property.hasForeignFlows = true;
    else {
      const rent = minorOrNull(property.asset.rent_monthly, property.currency);
      const kind = kindOfFlow(entry, { paysLoan: payer === property, isDeclaredRent: amount === rent, isDeposit });
      property.flows.push({ entry, date: entry.date, amount, kind });
    }
  }
  return properties;
});

/** Every entry that belongs to a let property. */
export const propertyEntries = oncePer(
  (view: HouseholdView) => new Set(propertiesOf(view).flatMap(({ flows }) => flows.map(({ entry }) => entry))),
);

/** The rents that belong to no recorded property. */
export const strayRents = oncePer((view: HouseholdView) =>
  view.entries.filter(
    (entry) => entry.category === "income.rental" && isBooked(entry) && !propertyEntries(view).has(entry),
  ),
);

function withoutFlows(view: HouseholdView, asset: Asset): Property {
  return {
    asset,
    currency: currencyOfItem(view, asset.currency),
    country: asset.country ?? knownCountry(view),
    account: asset.account ? accountNamed(view.accounts, asset.account) : undefined,
    loans: loansOf(view).filter(({ id, liability }) => id === asset.loan || liability.asset === asset.id),
    flows: [],
    hasForeignFlows: false,
  };
}

/** The household's country, unless only the computer's language suggests it: that is no ground for a tax rule. */
export function knownCountry({ settings }: HouseholdView): string | null {
  return settings.sources.country === "system" ? null : settings.country;
}

function ownerAmong(properties: Property[]) {
  const byTag = new Map(properties.map((property) => [`property-${property.asset.id}`, property]));
  // An account that two properties share cannot tell whose payment it is.
  const alone = properties.filter((property) => !sharesAccount(property, properties));
  const byAccount = new Map(alone.map((property) => [property.account, property]));
  return ({ transaction: { tags, account } }: Entry, payer: Property | undefined) =>
    tags.map((tag) => byTag.get(tag)).find(Boolean) ?? payer ?? byAccount.get(account);
}

/** Whether another property names the same account. */
export function sharesAccount(property: Property, all: Property[]): boolean {
  return all.some((other) => other !== property && other.account !== undefined && other.account === property.account);
}
