import type { z } from "zod";
import { field } from "./fields.ts";
import { present, resolve } from "./present.ts";

/** A part of a tool's input or result that only the owner has, such as what a page needs. A model never meets it. */
export function ownerOnly<Schema extends z.ZodType>(schema: Schema): Schema {
  return field(schema.clone(), {
    show: (value, shown) => (shown.lens.audience === "owner" ? present(schema, value, shown) : undefined),
    resolve: (value, lens) => resolve(schema, value, lens),
    forModel: null,
  });
}
