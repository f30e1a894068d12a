import { z } from "zod";
import { shorten } from "../../base/text/words.ts";
import type { Place } from "./paths.ts";
import { fieldNames, nearestName, schemasAt } from "./schema-fields.ts";

const WANTED: Record<string, string> = {
  string: "Use text",
  number: "Use a plain number with no quotes, unit or grouping, and a point for decimals",
  int: "Use a whole number",
  boolean: "Write true or false",
  array: "Use a list: [one, two], or one item to a line, each after a dash",
  object: "Use fields, each written name: value",
  record: "Use fields, each written name: value",
};

/** Words for a householder, for the faults on which a schema has none of its own. */
export function plainMessages(schema: z.ZodType): z.core.$ZodErrorMap {
  return (issue) => {
    const schemas = () => schemasAt(schema, (issue.path ?? []) as Place);
    switch (issue.code) {
      case "invalid_type":
        return wrongType(issue.expected, issue.input);
      case "invalid_value":
        return `Use one of: ${issue.values.join(", ")}`;
      case "invalid_union":
        return `Use ${schemas().map(kindOf).join(" or ") || "another value"}`;
      case "unrecognized_keys":
        return unknownKey(issue.keys[0] ?? "", issue.inst instanceof z.ZodObject ? fieldNames([issue.inst]) : []);
      case "too_small":
        if (issue.origin === "string" || issue.origin === "array") return "This cannot be empty";
        return `Use a number ${issue.inclusive ? "of at least" : "above"} ${issue.minimum}`;
      case "too_big":
        return issue.origin === "string"
          ? `Use at most ${issue.maximum} characters`
          : `Use a number of at most ${issue.maximum}`;
      default:
        return undefined;
    }
  };
}

function wrongType(expected: string, input: unknown): string | undefined {
  if (input == null) return "This needs a value";
  if (expected === "string" && typeof input !== "object") return "This must be text. Put it in quotes";
  return WANTED[expected];
}

function kindOf(schema: z.ZodType): string {
  if (schema instanceof z.ZodLiteral) return String(schema.value);
  if (schema instanceof z.ZodString) return schema.meta()?.format === "date" ? "a date (YYYY-MM-DD)" : "text";
  if (schema instanceof z.ZodNumber) return "a number";
  if (schema instanceof z.ZodNull) return "null";
  return schema instanceof z.ZodBoolean ? "true, false" : `fields (${fieldNames([schema]).join(", ")})`;
}

function unknownKey(key: string, known: string[]): string {
  const near = nearestName(key, known);
  const help = near ? `Did you mean ${near}?` : `Check its indentation, or use one of: ${known.join(", ")}`;
  return `"${shorten(key, 60)}" is not a field here. ${help}`;
}
