import { UserError } from "../base/errors/user-error.ts";
import type { Services } from "../view/household/load.ts";
import type { ActionContext } from "./define-action.ts";
import { ACTIONS } from "./registry.ts";

/** The one way to run an action. `own` is the real home, which differs from the context's in the demo. */
export async function perform(name: string, args: unknown, context: ActionContext, own: Services): Promise<unknown> {
  const action = ACTIONS.get(name);
  if (!action) throw new UserError("unknown_route", "There is no such action. Reload the page.");
  const { data, error } = action.input.safeParse(args);
  if (error) {
    const problems = error.issues.slice(0, 3).map(({ path, message }) => `${labelOf(path)}${message}.`);
    throw new UserError("bad_arguments", problems.join(" "));
  }
  if (action.ownHome && context.isDemo)
    throw new UserError("in_demo", "This belongs to your own household. Leave the demo first.");
  return action.run(data, action.ignoresDemo ? { ...context, services: own, isDemo: false } : context);
}

// The message is shown under a form, so `target_date` becomes "Target date: ".
function labelOf(path: PropertyKey[]): string {
  const words = String(path.findLast((step) => typeof step === "string") ?? "").replaceAll("_", " ");
  return words && `${words.charAt(0).toUpperCase()}${words.slice(1)}: `;
}
