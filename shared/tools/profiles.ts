import { oncePer } from "../base/collections/memoize.ts";
import type { Tool } from "./define-tool.ts";
import { definitionOf, type JsonSchema } from "./definitions.ts";
import { portable } from "./portable-schema.ts";
import { TOOLS } from "./registry.ts";

/** `core` is for small local models, whose context and attention the whole catalogue would fill. */
export type Profile = "all" | "core";

const CORE = new Set([
  "coverage",
  "accounts",
  "spending_by_category",
  "transactions_search",
  "cashflow",
  "recurring",
  "forecast",
  "safe_to_spend",
  "upcoming_bills",
  "budget_status",
  "monthly_review",
  "calculate",
]);

// Still accepted, but not worth their space in every definition.
const RARE_ARGUMENTS = new Set(["owner", "purpose", "member"]);

const portableInputOf = oncePer((tool: Tool) => portable(definitionOf(tool, "model").inputSchema));

export function toolsIn(profile: Profile): readonly Tool[] {
  return profile === "core" ? TOOLS.filter(({ name }) => CORE.has(name)) : TOOLS;
}

/** A tool's arguments as a model is told of them in a profile. */
export function inputSchemaIn(profile: Profile, tool: Tool): JsonSchema {
  const inputSchema = portableInputOf(tool);
  if (profile === "all") return inputSchema;
  const kept = Object.entries(inputSchema.properties as object).filter(([name]) => !RARE_ARGUMENTS.has(name));
  return { ...inputSchema, properties: Object.fromEntries(kept) };
}
