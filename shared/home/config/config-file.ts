import { parse, stringify, TomlError } from "smol-toml";
import type { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import { faultOf } from "../../base/messages/issues.ts";
import { message } from "../../base/messages/message.ts";
import { type Config, configSchema } from "./config.ts";

/** The settings in the text of `config.toml`. */
export function parseConfig(text: string): Config {
  const result = configSchema.safeParse(parseToml(text));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) =>
    message("config.fault", { key: issue.path.join(".") || "top level", fault: faultOf(issue) }),
  );
  throw userError("bad_config.values", { faults });
}

/** Every setting with its value in a config. */
export function listSettings(config: Config) {
  return Object.entries(configSchema.shape).flatMap(([section, schema]) =>
    Object.entries<z.ZodType>(schema.unwrap().shape).map(([name, field]) => ({
      key: `${section}.${name}`,
      value: (config as Record<string, Record<string, unknown>>)[section]?.[name] ?? null,
      description: field.description ?? "",
    })),
  );
}

/** The text of `config.toml` with one setting changed. Other lines, comments included, stay as they are. */
export function withSetting(text: string, key: string, typed: string): string {
  const [section = "", name = ""] = key.split(".");
  const value = settingValue(key, typed);
  const edited = replaceLine(text, section, name, stringify({ [name]: value }).trim());
  const written = parseToml(edited, key)[section] as Record<string, unknown> | undefined;
  if (JSON.stringify(written?.[name]) !== JSON.stringify(value)) throw userError("bad_config.layout", { key });
  return edited;
}

/** The text of `config.toml` with one setting back at its default. */
function withoutSetting(text: string, key: string): string {
  const [section = "", name = ""] = key.split(".");
  const isSet = (toml: string) => (parseToml(toml, key)[section] as Record<string, unknown>)?.[name] !== undefined;
  if (!isSet(text)) return text;
  const edited = replaceLine(text, section, name, "");
  if (isSet(edited)) throw userError("bad_config.layout", { key });
  return edited;
}

/** Values as typed, by their setting's key. Null puts one back at its default. */
export type SettingChanges = Record<string, string | null>;

/** The text of `config.toml` with several settings changed. */
export function withChanges(text: string, changes: SettingChanges): string {
  return Object.entries(changes).reduce(
    (edited, [key, value]) => (value === null ? withoutSetting(edited, key) : withSetting(edited, key, value)),
    text,
  );
}

/** A config as it would be after some changes, which are written nowhere. */
export function configWith(config: Config, changes: SettingChanges): Config {
  return parseConfig(withChanges(stringify(config), changes));
}

function settingValue(key: string, typed: string): unknown {
  if (!listSettings(configSchema.parse({})).some((setting) => setting.key === key))
    throw userError("unknown_setting.key", { key });
  const [section = "", name = ""] = key.split(".");
  const check = (value: unknown) => configSchema.safeParse({ [section]: { [name]: value } });
  const literal = /^(true|false|-?\d+(\.\d+)?)$/.test(typed) ? JSON.parse(typed) : typed;
  if (check(typed).success) return typed;
  const list = typed.match(/[^\s,"[\]]+/g) ?? [];
  if (check(list).success) return [...list];
  const [issue] = check(literal).error?.issues ?? [];
  if (issue) throw userError("bad_setting.value", { key, typed, fault: faultOf(issue) });
  return literal;
}

function replaceLine(text: string, section: string, name: string, line: string): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lines = text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
  const header = lines.findIndex((candidate) => new RegExp(`^\\s*\\[\\s*${section}\\s*\\]`).test(candidate));
  // Typed as the manual names it, a setting stands at the top of the file as `section.name`, under no header.
  const isDotted = header < 0 && lines.some((candidate) => candidate.trimStart().startsWith(`${section}.`));
  if (header < 0 && !isDotted)
    return [...lines, ...(lines.length > 0 ? [""] : []), `[${section}]`, line, ""].join(newline);

  const [key, written] = isDotted ? [`${section}\\.${name}`, line && `${section}.${line}`] : [name, line];
  const assignment = new RegExp(`^\\s*${key}\\s*=\\s*(?:"(?:[^"\\\\]|\\\\.)*"|'[^']*'|\\[[^\\]]*\\]|[^\\s#]+)`);
  const stop = lines.findIndex(
    (candidate, at) => at > header && (/^\s*\[/.test(candidate) || assignment.test(candidate)),
  );
  const existing = lines[stop];
  if (existing !== undefined && assignment.test(existing)) lines[stop] = existing.replace(assignment, () => written);
  else lines.splice(header + 1, 0, written);
  return [...lines, ""].join(newline);
}

function parseToml(text: string, editedKey?: string): Record<string, unknown> {
  try {
    return parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (editedKey) throw userError("bad_config.layout", { key: editedKey });
    throw userError("bad_config.syntax", { line: error.line, fault: error.message.split("\n")[0] ?? "" });
  }
}
