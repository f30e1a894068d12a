import type { z } from "zod";
import { UserError } from "../base/errors/user-error.ts";
import { wordsOf } from "../base/text/words.ts";
import type { Audience } from "../view/household/lens.ts";
import type { Tool } from "./define-tool.ts";
import { definitionOf } from "./definitions.ts";
import { productVocabulary } from "./vocabulary.ts";

/** A call's arguments with their defaults, or one line on what is wrong with them. */
export function checkArguments(tool: Tool, args: unknown, audience: Audience): unknown {
  const result = definitionOf(tool, audience).input.safeParse(args ?? {});
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 5).map((issue) => describe(issue, tool, audience));
  throw new UserError("bad_arguments", `${tool.name}: ${problems.join(" ")}`);
}

function describe(issue: z.core.$ZodIssue, tool: Tool, audience: Audience): string {
  const place = issue.path.length > 0 ? `${issue.path.join(".")}: ` : "";
  if (issue.code !== "unrecognized_keys") return `${place}${issue.message}.`;
  // A model's own words come back only if they are ours too: an echo could carry a name into a log or a reply.
  const mayEcho = (key: string) =>
    audience === "owner" || (/^[a-z_]+$/.test(key) && wordsOf(key).every((word) => productVocabulary().has(word)));
  const named = issue.keys
    .filter(mayEcho)
    .slice(0, 5)
    .map((key) => ` ${JSON.stringify(key.slice(0, 40))}`);
  const known = place ? "" : ` The arguments are: ${Object.keys(tool.input.shape).join(", ") || "none"}.`;
  return `${place}Unknown argument${named.join(",")}.${known}`;
}
