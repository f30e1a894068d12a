import { z } from "zod";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { similarityOf, trigramsOf } from "../../base/text/trigrams.ts";
import { formatPath, isMapping, type Place, stepsTo } from "./paths.ts";

/** A field that its file's schema does not know. */
export interface UnknownField {
  path: string;
  /** The known field that it may be a misspelling of. */
  suggestion: string | null;
}

const WORTH_SUGGESTING = 0.3;

/** The schemas that a value at some place may follow: several for a union, none for an unknown field. */
export function schemasAt(schema: z.ZodType, place: Place): z.ZodType[] {
  return place.reduce((schemas, part) => childSchemas(schemas, part), choicesOf(schema));
}

/** The fields of some data that a schema does not name. */
export function unknownFields(schema: z.ZodType, data: unknown): UnknownField[] {
  const search = (schemas: z.ZodType[], value: unknown, place: Place): UnknownField[] => {
    if (Array.isArray(value)) {
      return value.flatMap((item, index) => search(childSchemas(schemas, index), item, [...place, index]));
    }
    const known = fieldNames(schemas);
    if (!isMapping(value) || known.length === 0) return [];
    return Object.entries(value).flatMap(([key, field]) =>
      known.includes(key)
        ? search(childSchemas(schemas, key), field, [...place, key])
        : { path: formatPath(stepsTo(data, [...place, key])), suggestion: nearestName(key, known) },
    );
  };
  return search(choicesOf(schema), data, []);
}

/** The names of the fields that some schemas have. */
export function fieldNames(schemas: z.ZodType[]): string[] {
  return schemas.flatMap((schema) => (schema instanceof z.ZodObject ? Object.keys(schema.shape) : []));
}

/** The name that a word may be a misspelling of, or null. */
export function nearestName(word: string, names: string[]): string | null {
  const letters = (name: string) => [...name].sort().join("");
  const typed = word.slice(0, 60).toLowerCase();
  // Swapped letters leave a short word hardly any trigram.
  const likeness = (name: string) =>
    letters(name) === letters(typed) ? 1 : similarityOf(trigramsOf(name), trigramsOf(typed));
  const [best] = names.map((name) => ({ name, score: likeness(name) })).sort((a, b) => b.score - a.score);
  return best && best.score >= WORTH_SUGGESTING ? best.name : null;
}

/** A sentence that offers a name, with a space before it. Empty if there is no name. */
export function didYouMean(name: string | null): Message | "" {
  return name ? message("memory.did_you_mean", { name }) : "";
}

function childSchemas(schemas: z.ZodType[], part: string | number): z.ZodType[] {
  return schemas.flatMap((schema) => {
    if (typeof part === "number") return schema instanceof z.ZodArray ? choicesOf(schema.element) : [];
    if (schema instanceof z.ZodRecord) return choicesOf(schema.valueType);
    return schema instanceof z.ZodObject && Object.hasOwn(schema.shape, part) ? choicesOf(schema.shape[part]) : [];
  });
}

function choicesOf(schema: z.core.$ZodType): z.ZodType[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return choicesOf(schema.unwrap());
  return schema instanceof z.ZodUnion ? schema.options.flatMap(choicesOf) : [schema as z.ZodType];
}
