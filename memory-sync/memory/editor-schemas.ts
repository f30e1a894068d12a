import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, modify, type ParseError, parse } from "jsonc-parser";
import { userError } from "../../shared/base/errors/user-error.ts";
import type { JsonSchemaFile } from "../../shared/home/memory/json-schemas.ts";
import { isMapping } from "../../shared/home/memory/paths.ts";
import { readIfPresent, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";

const FORMATTING = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

/** Puts schemas in `memory/.schemas/`, and names them in `memory/.vscode/settings.json`, whose other settings stay. */
export function installSchemas(home: Home, schemas: JsonSchemaFile[]): void {
  const [schemaFolder, editorFolder] = [join(home.memory, ".schemas"), join(home.memory, ".vscode")];
  const settingsFile = join(editorFolder, "settings.json");
  for (const path of [schemaFolder, editorFolder, settingsFile]) refuseLink(path);

  const settings = schemas.reduce(
    (text, { name, glob }) => applyEdits(text, modify(text, ["yaml.schemas", `./.schemas/${name}`], glob, FORMATTING)),
    readSettings(settingsFile),
  );
  for (const folder of [schemaFolder, editorFolder]) mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const { name, text } of schemas) writeAtomically(join(schemaFolder, name), text);
  writeAtomically(settingsFile, settings);
}

function readSettings(path: string): string {
  const text = readIfPresent(path) || "{}\n";
  const errors: ParseError[] = [];
  const settings = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0 && isMapping(settings) && isMapping(settings["yaml.schemas"] ?? {})) return text;
  throw userError("bad_settings.editor", { path });
}

function refuseLink(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  throw userError("outside_memory.editor_link", { path });
}
