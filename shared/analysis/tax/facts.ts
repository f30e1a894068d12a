import { message, messagesUnder } from "../../base/messages/message.ts";
import { fromMajor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { TAX_AMOUNTS, type TaxFacts } from "../../home/memory/schemas/tax.ts";
import type { Audience } from "../../view/household/lens.ts";
import type { HouseholdView } from "../../view/household/view.ts";

export type AmountFact = keyof typeof TAX_AMOUNTS;

/** What a tax or rental figure may lack, and how to record it. */
export const FACTS = messagesUnder("tax_fact", { id: "ID" });

export type Fact = keyof typeof FACTS;

/** A fact that is not recorded, and the property that lacks it, if it is a property's. */
export interface Missing {
  fact: Fact;
  property?: string;
}

/** The `tax` block for one year, with its amounts in minor units. */
export function factsFor(view: HouseholdView, year: number, currency: Currency): TaxFacts {
  const { years, ...general } = view.memory.household?.tax ?? {};
  const ofYear = Object.entries(years?.find((item) => item.year === year) ?? {}).filter(([, value]) => value != null);
  const facts: TaxFacts = { ...general, ...Object.fromEntries(ofYear) };
  for (const name of Object.keys(TAX_AMOUNTS) as AmountFact[]) {
    const major = facts[name];
    if (major != null) facts[name] = fromMajor(major, currency);
  }
  return facts;
}

/** Each missing fact once, with the way to record it. Only the owner's commands hold the property's real id. */
export function howToRecord(missing: Missing[], audience: Audience) {
  const distinct = new Map(missing.map((item) => [`${item.fact} ${item.property}`, item]));
  const idOf = ({ property }: Missing) => (audience === "owner" && property) || "ID";
  return [...distinct.values()].map((item) => ({ ...item, how: message(`tax_fact.${item.fact}`, { id: idOf(item) }) }));
}
