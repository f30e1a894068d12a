import { entriesIn } from "../analysis/scope/scope.ts";
import { matching } from "../analysis/scope/search.ts";
import type { Redactor } from "../privacy/redactor.ts";
import { ownerLens } from "../view/household/owner-lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { periodAskedFor } from "./arguments.ts";
import type { Tool } from "./define-tool.ts";
import { present } from "./present.ts";
import type { Fields, KeptCall } from "./tracing/receipts/receipt.ts";
import { merchantsOf } from "./tracing/receipts/rows.ts";

/** A tool's arguments and result in real names and minor units, before either is shown to anybody. */
export interface Run {
  args: Fields;
  result: Fields;
}

/** A model's call in real names, for the receipts of its figures. */
export function keptCall(view: HouseholdView, tool: Tool, run: Run, redactor: Redactor): Omit<KeptCall, "id"> {
  // Unlike the other arguments, these two still hold the model's pseudonyms when the tool gets them.
  const { merchant_contains: name, tag } = run.args as { merchant_contains?: string; tag?: string };
  const found = (name ?? tag) && matching(entriesIn(view, {}, {}), { merchantContains: name, tag }, redactor);
  return {
    tool: tool.name,
    title: tool.title,
    args: { ...run.args, merchant_contains: name && redactor.restore(name), tag: tag && redactor.restore(tag) },
    result: present(tool.output, run.result, { lens: ownerLens(view), currency: undefined, scan() {} }) as Fields,
    period: periodAskedFor(run.args, view.today),
    found: found ? new Set(found.map(({ transaction }) => transaction.id)) : undefined,
    merchants: found && name ? merchantsOf(found) : undefined,
  };
}
