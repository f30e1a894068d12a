import { z } from "zod";
import type { Audience, Lens } from "../view/household/lens.ts";
import { type FieldKind, field, kindOf, type Presentation } from "./fields.ts";

type Fields = Record<string, unknown>;

/** A tool's result as one audience sees it. Only what the schema declares gets out. */
export function present(schema: z.ZodType, value: unknown, presentation: Presentation): unknown {
  if (value === undefined) return undefined;
  if (value === null) return isHiddenFrom(presentation.lens.audience, schema) ? undefined : null;
  const kind = kindOf(schema);
  if (kind) return kind.show ? kind.show(value as never, presentation) : schema.parse(value);
  if (isWrapper(schema)) return present(schema.unwrap(), value, presentation);
  if (schema instanceof z.ZodArray) {
    return (value as unknown[]).map((item) => present(schema.element as z.ZodType, item, presentation));
  }
  if (schema instanceof z.ZodObject) return presentObject(schema, value as Fields, presentation);
  if (isPlain(schema)) return schema.parse(value);
  throw new Error(`A ${schema.type} in an output schema must say what it is: use a field of fields.ts.`);
}

/** Parsed arguments with each name or pseudonym replaced by the real thing. */
export function resolve(schema: z.ZodType, value: unknown, lens: Lens): unknown {
  if (value === undefined || value === null) return value;
  const kind = kindOf(schema);
  if (kind) return kind.resolve ? kind.resolve(value as never, lens) : value;
  if (isWrapper(schema)) return resolve(schema.unwrap(), value, lens);
  if (schema instanceof z.ZodArray)
    return (value as unknown[]).map((item) => resolve(schema.element as z.ZodType, item, lens));
  if (schema instanceof z.ZodDiscriminatedUnion) return resolve(optionFor(schema, value as Fields), value, lens);
  if (!(schema instanceof z.ZodObject)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, resolve(schema.shape[key], child, lens)]),
  );
}

/** Marks a part of a tool's input or result as the owner's alone, such as what a page needs. A model never sees it. */
export function ownerOnly<Schema extends z.ZodType>(schema: Schema): Schema {
  return field(schema.clone(), {
    show: (value, shown) => (shown.lens.audience === "owner" ? present(schema, value, shown) : undefined),
    resolve: (value, lens) => resolve(schema, value, lens),
    forModel: null,
  });
}

/** A tool's schema as a model meets it: the same tree, with each field in its model's shape. */
export function schemaForModel(schema: z.ZodType): z.ZodType {
  const changed = reshape(schema, kindOf(schema));
  return changed !== schema && schema.description ? changed.describe(schema.description) : changed;
}

function reshape(schema: z.ZodType, kind: FieldKind | undefined): z.ZodType {
  if (kind) return kind.forModel ?? schema;
  if (isWrapper(schema)) return schema.clone({ ...schema.def, innerType: schemaForModel(schema.unwrap()) } as never);
  if (schema instanceof z.ZodArray)
    return schema.clone({ ...schema.def, element: schemaForModel(schema.element as z.ZodType) });
  if (schema instanceof z.ZodDiscriminatedUnion)
    return schema.clone({ ...schema.def, options: (schema.options as z.ZodType[]).map(schemaForModel) });
  if (!(schema instanceof z.ZodObject)) return schema;
  const visible = Object.entries<z.ZodType>(schema.shape).filter(([, child]) => !isHiddenFrom("model", child));
  return schema.clone({
    ...schema.def,
    shape: Object.fromEntries(visible.map(([key, child]) => [key, schemaForModel(child)])),
  });
}

// Picks a union's option by its discriminator alone: the rest of the value may be in a model's shape, which the option
// would refuse.
function optionFor({ options, def }: z.ZodDiscriminatedUnion, value: Fields): z.ZodType {
  const fits = ({ shape }: z.ZodObject) => shape[def.discriminator].safeParse(value[def.discriminator]).success;
  return (options as z.ZodObject[]).find(fits) as z.ZodType;
}

function presentObject(schema: z.ZodObject, value: Fields, outer: Presentation): Fields {
  const presentation = typeof value.currency === "string" ? { ...outer, currency: value.currency } : outer;
  const shown: Fields = {};
  for (const [key, child] of Object.entries<z.ZodType>(schema.shape)) {
    const result = present(child, value[key], presentation);
    if (result !== undefined) shown[key] = result;
  }
  return shown;
}

export function isHiddenFrom(audience: Audience, schema: z.ZodType): boolean {
  if (audience === "owner") return false;
  return kindOf(schema)?.forModel === null || (isWrapper(schema) && isHiddenFrom(audience, schema.unwrap()));
}

type Wrapper = z.ZodOptional<z.ZodType> | z.ZodNullable<z.ZodType> | z.ZodDefault<z.ZodType>;

/** Whether a schema only makes another optional, nullable or defaulted. */
export function isWrapper(schema: z.ZodType): schema is Wrapper {
  return schema.type === "optional" || schema.type === "nullable" || schema.type === "default";
}

/** Whether a schema's values can hold no text of the household's. */
export function isPlain(schema: z.ZodType): boolean {
  return ["number", "boolean", "enum", "literal"].includes(schema.type);
}
