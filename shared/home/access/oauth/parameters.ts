import { userError } from "../../../base/errors/user-error.ts";
import type { MODEL_SCOPES } from "../../database/access-tables.ts";

/** `propose` includes `read`. */
export type ModelScope = (typeof MODEL_SCOPES)[number];

/** A request's parameters. An empty one is absent. */
export type Parameters = Partial<Record<string, string>>;

/** The parameters of a query or a form. A repeated one is refused, since two readers might each take another. */
export function parseParameters(text: string): Parameters {
  const entries = [...new URLSearchParams(text)].filter(([, value]) => value !== "");
  if (new Set(entries.map(([name]) => name)).size < entries.length) throw userError("invalid_request.repeated");
  return Object.fromEntries(entries);
}

/** A parameter that must be there. */
export function required(parameters: Parameters, name: string): string {
  const value = parameters[name];
  if (value === undefined) throw userError("invalid_request.missing", { name });
  return value;
}

/** The most that a `scope` parameter asks for. Words that mean nothing here, such as offline_access, add nothing. */
export function scopeAsked(scope: string | undefined): ModelScope {
  return scope === undefined || scope.split(" ").includes("propose") ? "propose" : "read";
}

/** The narrower of two scopes. */
export function narrower(one: ModelScope, other: ModelScope): ModelScope {
  return one === "read" ? one : other;
}
