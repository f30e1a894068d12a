// The types that the web app builds on. They come from the tools' own declarations.
export type { ActionArguments, ActionName, ActionResult } from "../shared/actions/registry.ts";
export type { ProposalList, Review } from "../shared/proposals/review.ts";
export type { ToolArguments, ToolName, ToolResult } from "../shared/tools/registry.ts";

/** The body of every refusal. */
export interface ErrorBody {
  error: { code: string; message: string };
}
