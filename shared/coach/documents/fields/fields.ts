import { z } from "zod";
import { assetsSchema } from "../../../home/memory/schemas/assets.ts";
import { contractSchema } from "../../../home/memory/schemas/contract.ts";
import { liabilitySchema } from "../../../home/memory/schemas/liability.ts";

/** What a document can be read into. */
export const TARGET_SCHEMAS = {
  liability: liabilitySchema,
  contract: contractSchema,
  asset: assetsSchema.shape.assets.unwrap().unwrap().element,
};

export type TargetType = keyof typeof TARGET_SCHEMAS;

/** A fact that a document can state. */
export interface Field {
  /** Within the item, such as `rate.nominal`. */
  path: string;
  schema: z.ZodType;
  jsonSchema: z.core.JSONSchema.JSONSchema;
}

// Who the household is, how the product links things, and the owner's own opinions: no document is asked for these.
const NOT_ASKED = new Set(
  `id holder employer contract_number notes note description asset account loan debited_account debited_from usage keep
  payment_match merchant_match bank_match amount_match connected count liquidity market_rate extension`.split(/\s+/),
);

/** The fields of a kind of item, from the schema of its file. */
export function fieldsOf(type: TargetType): Field[] {
  return fieldsUnder(TARGET_SCHEMAS[type], "");
}

function fieldsUnder(mapping: z.ZodObject, prefix: string): Field[] {
  return Object.entries(mapping.shape).flatMap(([key, wrapped]) => {
    const schema = withoutNull(wrapped);
    if (NOT_ASKED.has(key) || schema instanceof z.ZodArray) return [];
    if (schema instanceof z.ZodObject) return fieldsUnder(schema, `${prefix}${key}.`);
    const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema);
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    return { path: prefix + key, schema, jsonSchema };
  });
}

function withoutNull(schema: z.ZodType): z.ZodType {
  const isWrapped = schema instanceof z.ZodOptional || schema instanceof z.ZodNullable;
  return isWrapped ? withoutNull(schema.unwrap() as z.ZodType) : schema;
}
