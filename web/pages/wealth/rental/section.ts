import type { ToolResult } from "../../../../functions/api-types.ts";

type Property = ToolResult<"rental_overview">["properties"][number];

/** One section of a property's report, with the currency of its amounts. */
export type Section<Name extends keyof Property> = { [Key in Name]-?: NonNullable<Property[Key]> } & {
  currency: string;
};
