import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { COSTS, type FlowKind } from "./flows.ts";
import { propertiesOf } from "./property.ts";

/** The figures of a property that are sums of its payments. `costs` leaves out the instalments. */
export const PROPERTY_FIGURES = ["rent", ...COSTS, "costs", "net"] as const;
export type PropertyFigure = (typeof PROPERTY_FIGURES)[number];

/** The entries that add up to one of a property's figures, over all time. */
export function entriesBehind(view: HouseholdView, id: string, figure: PropertyFigure): Set<Entry> {
  const kinds = kindsIn(figure);
  const flows = propertiesOf(view).find(({ asset }) => asset.id === id)?.flows ?? [];
  return new Set(flows.filter(({ kind }) => kinds.includes(kind)).map(({ entry }) => entry));
}

function kindsIn(figure: PropertyFigure): FlowKind[] {
  if (figure === "net") return ["rent", ...COSTS];
  return figure === "costs" ? COSTS.filter((cost) => cost !== "instalment") : [figure];
}
