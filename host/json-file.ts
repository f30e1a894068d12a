import { copyFileSync, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { applyEdits, modify, type ParseError, parse } from "jsonc-parser";
import { readIfPresent, writeAtomically } from "../memory-sync/files.ts";
import { userError } from "../shared/base/errors/user-error.ts";
import { isMapping } from "../shared/home/memory/paths.ts";

/** Sets one value in another program's JSON settings, keeping the rest, its comments, and a copy of the file as it was. */
export function editJsonFile(file: string, [section, key]: [string, string], change: (old: unknown) => unknown): void {
  const before = readIfPresent(file) ?? "";
  const text = before.replace(/^\uFEFF/, "").trim() === "" ? "{}\n" : before.replace(/^\uFEFF/, "");
  const errors: ParseError[] = [];
  const settings = parse(text, errors, { allowTrailingComma: true });
  const parent = isMapping(settings) ? (settings[section] ?? {}) : null;
  if (errors.length > 0 || !isMapping(parent)) throw userError("bad_client_file.json", { file });

  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const after = applyEdits(text, modify(text, [section, key], change(parent[key]), { formattingOptions }));
  if (after === before) return;
  if (existsSync(file)) {
    copyFileSync(file, `${file}.before-coach`);
    writeAtomically(realpathSync(file), after, statSync(file).mode);
  } else {
    mkdirSync(dirname(file), { recursive: true });
    writeAtomically(file, after);
  }
}
