import type { z } from "zod";
import { userError } from "../base/errors/user-error.ts";
import type { Locale } from "../base/messages/fill.ts";
import { faultOf } from "../base/messages/issues.ts";
import type { MemoryChange } from "../home/memory/change.ts";
import { sentenceFor } from "../home/memory/schema-messages.ts";
import type { Services } from "../view/household/load.ts";

/** What an action may use besides its arguments. */
export interface ActionContext {
  services: Services;
  /** Who acts, as the memory's history records it. */
  actor: string;
  /** How the memory is changed. The web app drops the comments on what it removes; the terminal needs a flag. */
  editing?: Pick<MemoryChange, "reason" | "dropComments" | "newFields">;
  /** Set when the web app asks, for `invokeAsOwner` to word a tool's messages. */
  app?: Locale;
  /** Set when the CLI asks. */
  isTerminal?: boolean;
  /** Whether `services` are those of the demo household. */
  isDemo: boolean;
  /** The address at which the browser reached the server. Empty at the terminal. */
  origin: string;
  /** The address of the tunnel or proxy in front of the server, if there is one. */
  publicUrl?: string;
  /** The browser's id among the signed-in devices. */
  deviceId?: string;
  /** Whether the browser may be on another computer than the server. */
  isRemote?: boolean;
}

/**
 * A change, declared once with its checks. The web app and the CLI call it, and no model or token can. Its result
 * goes out as it is: in real names, with amounts in major units.
 */
export interface Action<Input extends z.ZodObject = z.ZodObject, Result = unknown> {
  input: Input;
  /** Set on what only the real home has, such as tokens and backups. It is refused in the demo. */
  ownHome?: true;
  /** Set on what a page outside the app asks. It acts on the real home, even while the browser visits the demo. */
  ignoresDemo?: true;
  /** Set on what the web app does not offer. A browser that asks for it is refused. */
  terminalOnly?: true;
  run(args: z.output<Input>, context: ActionContext): Promise<Result>;
}

/** Declares an action, and infers the types that the web app and the CLI see. */
export function defineAction<Input extends z.ZodObject, Result>(action: Action<Input, Result>): Action<Input, Result> {
  return action;
}

/** Checks an action's arguments, and runs it. `nameOf` gives an argument's name as the caller typed it. */
export async function runAction<Input extends z.ZodObject, Result>(
  action: Action<Input, Result>,
  args: unknown,
  context: ActionContext,
  nameOf = (argument: string) => argument,
): Promise<Result> {
  const { data, error } = action.input.safeParse(args, { reportInput: true });
  if (!error) return action.run(data, context);
  const [issue] = error.issues as [z.core.$ZodIssue];
  const field = issue.path.findLast((step) => typeof step === "string");
  if (!field) throw userError("bad_arguments.whole", { fault: faultOf(issue) });
  // Under a form, `target_date` reads "Target date".
  const label = field.charAt(0).toUpperCase() + field.slice(1).replaceAll("_", " ");
  throw userError("bad_arguments.of_action", { name: nameOf(field), label, fault: sentenceFor(issue, action.input) });
}
