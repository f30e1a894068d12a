import { within } from "../../../base/dates/periods.ts";
import { inquire, type TaxYear } from "../inquiry.ts";
import { TAX_NOTES } from "../notes.ts";
import { isCovered } from "../rental/months.ts";
import type { Property } from "../rental/property.ts";
import { holdsIn } from "../rule.ts";

/** The regimes that a property can use in a tax year, worked out, and those that it cannot, with the reason alone. */
export function regimesFor(taxYear: TaxYear, property: Property) {
  const regimes = taxYear.table.letting?.regimes.filter((regime) => holdsIn(regime, taxYear.year)) ?? [];
  const { view, period } = taxYear;
  // With no statement, a tax of zero would be a guess.
  const isUnseen = within(property.flows, period).length === 0 && !isCovered(view, property, period);
  const unseen = isUnseen ? ({ status: "unknown", reason: TAX_NOTES.nothing_seen } as const) : null;
  const checked = regimes.map((regime) => {
    const inquiry = inquire(taxYear);
    return { regime, inquiry, obstacle: regime.obstacle(inquiry, property) ?? unseen };
  });

  const offered = checked.flatMap(({ regime, inquiry, obstacle }) => {
    if (obstacle) return [];
    const figures = regime.figures(inquiry, property);
    if (!regime.confirmed) inquiry.notes.add(TAX_NOTES.unconfirmed);
    const total = figures.incomeTax === null ? null : figures.incomeTax + (figures.levies ?? 0);
    return { regime, ...figures, total, isSettled: inquiry.missing.length === 0, notes: [...inquiry.notes] };
  });
  const isComparable = offered.length > 1 && offered.every(({ isSettled }) => isSettled);
  const [cheapest] = isComparable ? offered.toSorted((a, b) => (a.total ?? 0) - (b.total ?? 0)) : [];
  return {
    offered,
    refused: checked.flatMap(({ regime, obstacle }) => (obstacle ? { regime, ...obstacle } : [])),
    cheapest: cheapest?.regime,
    missing: checked.flatMap(({ inquiry }) => inquiry.missing),
  };
}
