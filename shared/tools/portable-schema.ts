import { z } from "zod";
import type { JsonSchema } from "./definitions.ts";
import { isoMonth } from "./fields.ts";

type Schema = z.core.JSONSchema.BaseSchema;

const MONTH = z.toJSONSchema(isoMonth).pattern;
const GRAMMAR_LIMIT = 2000;

/**
 * A tool's arguments in a form that local model servers take too. llama.cpp makes a grammar of the schema, which in
 * many builds breaks on `\d` and on a long `maxLength`. Ollama passes on only types, choices and descriptions.
 */
export function portable(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_, value) => (typeof value?.type === "string" ? reworded(value) : value));
}

function reworded(schema: Schema): Schema {
  const { pattern, description = "" } = schema;
  const { maxLength = 0, ...unbounded } = schema;
  const rule = ruleOf(schema);
  return {
    ...(maxLength >= GRAMMAR_LIMIT ? unbounded : schema),
    ...(pattern && { pattern: pattern.replaceAll("\\d", "[0-9]") }),
    ...(rule && !description.includes(rule) && { description: description ? `${description} (${rule})` : rule }),
  };
}

function ruleOf({ format, pattern, minimum, maximum, maxLength = 0 }: Schema): string | undefined {
  if (format === "date") return "YYYY-MM-DD";
  if (pattern === MONTH) return "YYYY-MM";
  if (maxLength >= GRAMMAR_LIMIT) return `at most ${maxLength} characters`;
  if (maximum !== undefined) return minimum === undefined ? `at most ${maximum}` : `${minimum} to ${maximum}`;
  return undefined;
}
