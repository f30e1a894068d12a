import { schemaOf } from "../../../../home/memory/files.ts";
import type { Memory } from "../../../../home/memory/memory.ts";
import { didYouMean, unknownFields } from "../../../../home/memory/schema-fields.ts";
import { readYamlFile } from "../../../../home/memory/yaml-file.ts";
import { type Check, type Finding, findingsIn } from "../finding.ts";

/** Files that cannot be read or do not fit their schema, and fields that nothing reads. */
export const checkSchemas: Check = ({ memory }) => [
  ...memory.problems.map((problem): Finding => ({ level: "error", ...problem })),
  ...Object.keys(memory.files).flatMap((file) => unreadFields(memory, file)),
];

function unreadFields(memory: Memory, file: string): Finding[] {
  const schema = schemaOf(file);
  if (!schema) return [];
  return unknownFields(schema, readYamlFile(memory.files, file, schema).value).map(({ path, suggestion }) =>
    findingsIn(memory, file).note(path, "unknown_field.finding", { guess: didYouMean(suggestion) }),
  );
}
