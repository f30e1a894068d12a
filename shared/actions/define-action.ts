import type { z } from "zod";
import type { Services } from "../view/household/load.ts";

/** What an action may use besides its arguments. */
export interface ActionContext {
  services: Services;
  /** Who acts, as the memory's history records it. */
  actor: string;
  /** Whether `services` are those of the demo household. */
  isDemo: boolean;
  /** The address at which the browser reached the server. */
  origin: string;
  /** The address of the tunnel or proxy in front of the server, if there is one. */
  publicUrl?: string;
  /** The browser's id among the signed-in devices. */
  deviceId?: string;
  /** Whether the browser may be on another computer than the server. */
  isRemote?: boolean;
}

/**
 * Something that the web app does or reads, and that no model may. Unlike a tool, it is for a signed-in browser
 * alone, and its result goes out as it is: in real names, with amounts in major units.
 */
export interface Action<Input extends z.ZodObject = z.ZodObject, Result = unknown> {
  input: Input;
  /** Set on what only the real home has, such as tokens and backups. It is refused in the demo. */
  ownHome?: true;
  /** Set on what a page outside the app asks. It acts on the real home, even while the browser visits the demo. */
  ignoresDemo?: true;
  run(args: z.output<Input>, context: ActionContext): Promise<Result>;
}

/** Declares an action, and infers the types that the web app sees. */
export function defineAction<Input extends z.ZodObject, Result>(action: Action<Input, Result>): Action<Input, Result> {
  return action;
}
