import { z } from "zod";
import { faultOf } from "../../base/messages/issues.ts";
import type { Message } from "../../base/messages/message.ts";
import { isCode, message } from "../../base/messages/message.ts";
import { shorten } from "../../base/text/words.ts";
import type { Place } from "./paths.ts";
import { fieldNames, nearestName, schemasAt } from "./schema-fields.ts";

type Issue = z.core.$ZodIssue;

/** `faultOf`, for a schema of the memory. Some of its checks give a message with values. */
export function ownFault(issue: Issue): Message {
  return (issue.code === "custom" && issue.params?.said) || faultOf(issue);
}

/** What a file's schema found wrong, as a sentence for a householder. The issue must come with its input. */
export function sentenceFor(issue: Issue, schema: z.ZodType): Message {
  const here = schemasAt(schema, issue.path as Place);
  if (issue.code === "unrecognized_keys") return unknownKey(issue.keys[0] ?? "", fieldNames(here));
  const plain = isCode(issue.message) ? undefined : plainFault(issue, here);
  return message("memory.fault", { fault: plain ?? ownFault(issue) });
}

function plainFault(issue: Issue, here: z.ZodType[]): Message | undefined {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input == null) return message("schema.needs_value");
      if (issue.expected === "string" && typeof issue.input !== "object") return message("schema.needs_quotes");
      return message("schema.wrong_type", { expected: issue.expected });
    case "invalid_value":
      return message("schema.one_of", { values: issue.values.join(", ") });
    case "invalid_union":
      return message("schema.either", { count: here.length, kinds: here.map(kindOf) });
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return message("schema.empty");
      return message("schema.too_small", { inclusive: Boolean(issue.inclusive), least: String(issue.minimum) });
    case "too_big":
      return message("schema.too_big", { origin: issue.origin, most: String(issue.maximum) });
    default:
      return undefined;
  }
}

function kindOf(schema: z.ZodType): Message | string {
  if (schema instanceof z.ZodLiteral) return String(schema.value);
  const type = schema.meta()?.format === "date" ? "date" : schema.def.type;
  return message("schema.kind", { type, fields: fieldNames([schema]).join(", ") });
}

function unknownKey(key: string, known: string[]): Message {
  const [quoted, near] = [shorten(key, 60), nearestName(key, known)];
  if (near) return message("schema.misspelt_key", { quoted, near });
  return message("schema.unknown_key", { quoted, known: known.join(", ") });
}
