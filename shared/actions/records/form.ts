import { z } from "zod";
import { memoize } from "../../base/collections/memoize.ts";
import { type RecordKind, schemaOfKind } from "./kinds.ts";

/** What a field takes, in the few shapes that a form has a control for. */
export type Shape =
  | { type: "text" | "date" }
  | { type: "number"; whole: boolean; min?: number; max?: number }
  | { type: "choice"; values: (string | boolean)[] }
  | { type: "group"; fields: FormField[] }
  | { type: "list"; item: Shape }
  | { type: "map"; item: Shape }
  | { type: "either"; options: Shape[] };

export interface FormField {
  key: string;
  required: boolean;
  shape: Shape;
}

type Json = z.core.JSONSchema.JSONSchema;

/** The fields of a kind of record, from its file's own schema. The id is left out: it is made for the user. */
export const formOf = memoize((kind: RecordKind): FormField[] => {
  const { schema, list } = schemaOfKind(kind);
  const fields = fieldsOf(z.toJSONSchema(schema, { io: "input" }));
  const shape = fields.find(({ key }) => key === list)?.shape;
  const own = shape?.type === "list" && shape.item.type === "group" ? shape.item.fields : fields;
  return own.filter(({ key }) => key !== "id");
});

function fieldsOf({ properties = {}, required = [] }: Json): FormField[] {
  return Object.entries(properties).map(([key, field]) => ({
    key,
    required: required.includes(key),
    shape: shapeOf(field as Json),
  }));
}

function shapeOf(json: Json): Shape {
  if (json.anyOf) return oneOf(json.anyOf.filter(({ type }) => type !== "null").map(shapeOf));
  if (Array.isArray(json.type)) return shapeOf({ anyOf: json.type.map((type) => ({ ...json, type })) });
  const values = json.enum ?? ("const" in json ? [json.const] : json.type === "boolean" && [true, false]);
  if (values) return { type: "choice", values: values as (string | boolean)[] };
  if (json.type === "string") return { type: json.format === "date" ? "date" : "text" };
  if (json.type === "array") return { type: "list", item: shapeOf(json.items as Json) };
  if (json.type !== "object")
    return { type: "number", whole: json.type === "integer", min: json.minimum, max: json.maximum };
  if (json.properties) return { type: "group", fields: fieldsOf(json) };
  return { type: "map", item: shapeOf(json.additionalProperties as Json) };
}

function oneOf(options: Shape[]): Shape {
  if (options.length === 1 && options[0]) return options[0];
  if (options.some(({ type }) => type !== "choice")) return { type: "either", options };
  return { type: "choice", values: options.flatMap((option) => (option.type === "choice" ? option.values : [])) };
}
