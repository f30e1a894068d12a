import { z } from "zod";
import { oncePer } from "../base/collections/memoize.ts";
import type { Audience } from "../view/household/lens.ts";
import type { Tool } from "./define-tool.ts";
import { schemaForModel } from "./present.ts";

/** An object's JSON Schema. */
export type JsonSchema = { type: "object"; [keyword: string]: unknown };

// What `invoke` may add to any result for a model.
const ENVELOPE = {
  truncated_lists: z
    .array(z.object({ path: z.string(), shown: z.int(), total: z.int() }))
    .optional()
    .describe("Lists that were shortened to fit. Totals still cover everything."),
  security_notice: z.string().optional(),
};

const definitions = {
  owner: oncePer((tool: Tool) => define(tool.input, tool.output)),
  model: oncePer((tool: Tool) =>
    define(schemaForModel(tool.input), (schemaForModel(tool.output) as z.ZodObject).extend(ENVELOPE)),
  ),
};

/** A tool's schemas for an audience, built once. */
export function definitionOf(tool: Tool, audience: Audience) {
  return definitions[audience](tool);
}

function define(input: z.ZodType, output: z.ZodType) {
  return { input, output, inputSchema: jsonSchemaOf(input, "input"), outputSchema: jsonSchemaOf(output, "output") };
}

function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    // The bounds of a safe integer are noise that a model would pay for on every call.
    override: ({ jsonSchema }) => {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return { ...json, type: "object" };
}
