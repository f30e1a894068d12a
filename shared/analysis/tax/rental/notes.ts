import { messagesUnder } from "../../../base/messages/message.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { commitmentEnd } from "./commitment.ts";
import { type Property, propertiesOf, sharesAccount } from "./property.ts";

/** The notes that a rental result may carry, by name. */
export const RENTAL_NOTES = messagesUnder("rental_note");

/** What a reader of a property's figures should know. */
export function notesOn(view: HouseholdView, property: Property) {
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
