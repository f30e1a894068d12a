import { z } from "zod";
import { userError } from "../../../base/errors/user-error.ts";
import { type MemoryFiles, schemaOf, textOf } from "../files.ts";
import { isMapping, parsePath, valueAt } from "../paths.ts";
import { schemasAt } from "../schema-fields.ts";
import { slipsIn } from "../slips.ts";
import { householdCurrency } from "../yaml-file.ts";
import { openYaml } from "../yaml-text.ts";

const TYPED = /^(true|false|-?(0|[1-9]\d{0,14})(\.\d+)?|\[.*\]|\{.*\})$/s;
const QUOTED = /^("[^"]*"|'[^']*')$/;

/**
 * What a word typed on the command line means at a path. Plain numbers, true, false, null, `[..]` and `{..}` are
 * typed, unless the field takes only text. All else is text, and quotes around it force that.
 */
export function typedValue(files: MemoryFiles, file: string, path: string, typed: string): unknown {
  if (typed === "null") return null;
  if (QUOTED.test(typed)) return typed.slice(1, -1);
  const schema = schemaOf(file);
  if (!schema || !TYPED.test(typed)) return typed;

  const steps = parsePath(path);
  const place = steps.map((step) => ("key" in step ? step.key : 0));
  const choices = schemasAt(schema, place);
  if (choices.length > 0 && choices.every((choice) => choice instanceof z.ZodString)) return typed;

  const { data } = openYaml(textOf(files, file));
  const owners = steps.map((_, depth) => valueAt(data, steps.slice(0, depth))).filter(isMapping);
  const currency = owners.findLast((owner) => owner.currency)?.currency ?? householdCurrency(files);
  const yaml = openYaml(typed);
  const [fault] = [...yaml.faults, ...slipsIn(yaml, { schema, place, currency })];
  if (fault) throw userError("bad_value.typed", { file, path, fault: fault.message });
  return yaml.data;
}
