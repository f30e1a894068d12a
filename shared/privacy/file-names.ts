import { MARKDOWN_FILES, YAML_FILES } from "../home/memory/files.ts";
import type { Memory } from "../home/memory/memory.ts";
import type { Numbered } from "./stored-keys.ts";

/** Each file of the memory and its name for a model. People name a loan's file after the lender, or after each other. */
export function fileNamesOf(
  { files, liabilities, contracts }: Memory,
  pseudonymOf: (item: Numbered) => string,
  hashOf: (text: string) => string,
): [real: string, shown: string][] {
  const stems = new Map([
    ...liabilities.map(({ file, id }) => [file, pseudonymOf({ kind: "liability", key: id })] as const),
    ...contracts.map(({ file, id }) => [file, pseudonymOf({ kind: "contract", key: id })] as const),
  ]);
  return [...Object.keys(YAML_FILES), ...MARKDOWN_FILES, ...Object.keys(files)].map((path) => [
    path,
    // A file that cannot be read has no item to be named after.
    path.replace(/\/.+/s, () => `/${stems.get(path) ?? `file-${hashOf(path)}`}.yaml`),
  ]);
}
