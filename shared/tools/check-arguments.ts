import type { z } from "zod";
import { userError } from "../base/errors/user-error.ts";
import { faultOf } from "../base/messages/issues.ts";
import { type Message, message } from "../base/messages/message.ts";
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
  const joined = problems.reduce((first, second) => message("arguments.both", { first, second }));
  throw userError("bad_arguments.tool", { tool: tool.name, problems: joined });
}

function describe(issue: z.core.$ZodIssue, tool: Tool, audience: Audience): Message {
  const place = issue.path.join(".");
  const at = (fault: Message) => message(place ? "arguments.at" : "bad_arguments.whole", { place, fault });
  if (issue.code !== "unrecognized_keys") return at(faultOf(issue));
  // A model's unknown argument is quoted back only if it is made of the product's own words. Any other could carry a
  // private name into a log or a reply.
  const mayEcho = (key: string) =>
    audience === "owner" || (/^[a-z_]+$/.test(key) && wordsOf(key).every((word) => productVocabulary().has(word)));
  const named = issue.keys
    .filter(mayEcho)
    .slice(0, 5)
    .map((key) => ` ${JSON.stringify(key.slice(0, 40))}`);
  const fault = message("arguments.unknown", { names: named.join(",") });
  if (place) return at(fault);
  return message("arguments.known", { fault, names: Object.keys(tool.input.shape).join(", ") || "none" });
}
