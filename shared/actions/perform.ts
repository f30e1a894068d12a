import { userError } from "../base/errors/user-error.ts";
import type { Services } from "../view/household/load.ts";
import { type ActionContext, runAction } from "./define-action.ts";
import { ACTIONS } from "./registry.ts";

/** Runs an action for the web app. `own` is the real home, which differs from the context's in the demo. */
export async function perform(name: string, args: unknown, context: ActionContext, own: Services): Promise<unknown> {
  const action = ACTIONS.get(name);
  if (!action || action.terminalOnly) throw userError("unknown_route.action");
  if (action.ownHome && context.isDemo) throw userError("in_demo.own_home");
  return runAction(action, args, action.ignoresDemo ? { ...context, services: own, isDemo: false } : context);
}
