import type { HouseholdView } from "../household/view.ts";
import type { Lens } from "../privacy/lens.ts";
import { ownerLens } from "../privacy/owner-lens.ts";
import { entriesIn } from "../reports/scope.ts";
import { matching } from "../reports/search.ts";
import type { Fields, KeptCall } from "../tracing/receipts/receipt.ts";
import { merchantsOf } from "../tracing/receipts/rows.ts";
import { periodAskedFor } from "./arguments.ts";
import type { Tool } from "./define-tool.ts";
import { criteriaAskedFor } from "./parts/search-arguments.ts";
import { present } from "./present.ts";

/** A tool's arguments and result in real names and minor units, before either is shown to anybody. */
export interface Run {
  args: Fields;
  result: Fields;
}

/** A model's call in real names, for the receipts of its figures. `lens` is the model's. */
export function keptCall(view: HouseholdView, tool: Tool, { args, result }: Run, lens: Lens): Omit<KeptCall, "id"> {
  const { merchant_contains } = args as { merchant_contains?: string };
  const found = merchant_contains && matching(entriesIn(view, {}, {}), criteriaAskedFor({ merchant_contains }), lens);
  return {
    tool: tool.name,
    title: tool.title,
    args,
    result: present(tool.output, result, { lens: ownerLens(view), currency: undefined, scan() {} }) as Fields,
    period: periodAskedFor(args, view.today),
    merchants: found ? merchantsOf(found) : undefined,
  };
}
