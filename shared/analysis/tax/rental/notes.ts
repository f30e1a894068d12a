import type { HouseholdView } from "../../../view/household/view.ts";
import { commitmentEnd } from "./commitment.ts";
import { type Property, propertiesOf, sharesAccount } from "./property.ts";

/** What a rental result can say. */
export const RENTAL_NOTES = {
  stray_rents: "Some rents belong to no recorded property. Tag them: `coach tag 412 property-ID`.",
  shared_account: "Another property has the same account, so only tagged payments and the loan's count for this one.",
  foreign_flows: "Some of its payments are in another currency, and were left out.",
  rent_inferred: "Money in that equals the declared rent was taken as rent, though its category does not say so.",
  unsorted: "Some money in is not known to be rent, and is in no figure. If it is, give it the category income.rental.",
  no_loan: "No loan is recorded for it and no instalment was found, so it is taken as free of debt.",
  committed: "Selling before the commitment ends can forfeit the tax reduction already received.",
  refinancing:
    "Interest saved is an estimate over the same term. Put any early repayment penalty in the fees: mortgage_check works it out.",
};

/** What a reader of a property's figures should know. */
export function notesOn(view: HouseholdView, property: Property): string[] {
  const { flows, asset, hasForeignFlows } = property;
  const holds = {
    shared_account: sharesAccount(property, propertiesOf(view)),
    foreign_flows: hasForeignFlows,
    rent_inferred: flows.some(({ kind, entry }) => kind === "rent" && entry.category !== "income.rental"),
    unsorted: flows.some(({ kind }) => kind === "unsorted_in"),
    no_loan: property.loans.length === 0 && !flows.some(({ kind }) => kind === "instalment"),
    committed: (commitmentEnd(asset) ?? "") >= view.today,
  };
  return (Object.keys(holds) as (keyof typeof holds)[]).filter((key) => holds[key]).map((key) => RENTAL_NOTES[key]);
}
