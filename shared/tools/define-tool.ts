import type { z } from "zod";
import type { Guard } from "../privacy/guard.ts";
import type { Redactor } from "../privacy/redactor.ts";
import type { Lens } from "../view/household/lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { Placed } from "./quantities.ts";
import type { archiveOf, inboxOf } from "./reach.ts";
import type { Session } from "./session.ts";

/** What a tool may use besides the household and its arguments. */
export interface ToolContext {
  /** For filtering and ordering by the names that the caller sees. Results are redacted later, by their schema. */
  lens: Lens;
  archive: ReturnType<typeof archiveOf>;
  session: Session;
  /** Set when the caller is a model, for a tool that takes pseudonyms inside free-form arguments. */
  shield?: { redactor: Redactor; guard: Guard };
}

/** The context of a tool that is declared with `writes: true`. */
export interface WritingContext extends ToolContext {
  inbox: ReturnType<typeof inboxOf>;
}

/** A tool, declared once. MCP, REST, OpenAPI, the CLI, the coach and the manual all come from this. */
export interface Tool<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodObject = z.ZodObject,
  Writes extends boolean = boolean,
> {
  name: Name;
  title: string;
  description: string;
  /** Set on a tool that stores something. It needs the `propose` scope, and gets the inbox. */
  writes?: Writes;
  input: Input;
  output: Output;
  run(
    household: HouseholdView,
    args: z.output<Input>,
    context: Writes extends true ? WritingContext : ToolContext,
  ): z.output<Output> | Promise<z.output<Output>>;
  /** The numbers of a result and what they mean, for a tool whose output schema cannot say. */
  quantities?(args: z.output<Input>, session: Session): Placed[];
}

/** Declares a tool, and checks its `run` against its schemas. */
export function defineTool<
  const Name extends string,
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Writes extends boolean = false,
>(tool: Tool<Name, Input, Output, Writes>): Tool<Name, Input, Output, Writes> {
  return tool;
}
