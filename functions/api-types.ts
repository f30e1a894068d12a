// The types that the web app builds on. They come from the tools' own declarations.

export type { FormField, Shape } from "../shared/actions/records/form.ts";
export type { RecordKind } from "../shared/actions/records/kinds.ts";
export type { ActionArguments, ActionName, ActionResult } from "../shared/actions/registry.ts";
export type { RowFilters } from "../shared/analysis/rows/filtered.ts";
export type { PropertyFigure } from "../shared/analysis/tax/rental/figures.ts";
export type { EventData, JobEvent } from "../shared/coach/agent/events.ts";
export type { JobSummary } from "../shared/coach/agent/job.ts";
export type { Passage, Seen } from "../shared/coach/agent/seen.ts";
export type { ProposalList, Review } from "../shared/home/memory/proposals/review.ts";
export type { Insight } from "../shared/tools/insights/insights.ts";
export type { ToolArguments, ToolName, ToolResult } from "../shared/tools/registry.ts";
export type { Receipt, ShownFigure } from "../shared/tools/tracing/receipts/receipt.ts";

/** The body of every refusal. */
export interface ErrorBody {
  error: { code: string; message: string };
}
