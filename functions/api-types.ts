// The types that the web app builds on. They come from the tools' own declarations.
export type { ActionArguments, ActionName, ActionResult } from "../shared/actions/registry.ts";
export type { EventData, JobEvent } from "../shared/agent/events.ts";
export type { JobSummary } from "../shared/agent/job.ts";
export type { Passage, Seen } from "../shared/agent/seen.ts";
export type { Insight } from "../shared/insights/insights.ts";
export type { ProposalList, Review } from "../shared/proposals/review.ts";
export type { FormField, Shape } from "../shared/records/form.ts";
export type { RecordKind } from "../shared/records/kinds.ts";
export type { PropertyFigure } from "../shared/rental/figures.ts";
export type { RowFilters } from "../shared/rows/filtered.ts";
export type { ToolArguments, ToolName, ToolResult } from "../shared/tools/registry.ts";
export type { Receipt, ShownFigure } from "../shared/tracing/receipts/receipt.ts";

/** The body of every refusal. */
export interface ErrorBody {
  error: { code: string; message: string };
}
