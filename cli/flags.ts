import { type Command, InvalidArgumentError, Option } from "commander";

/** A command's parsed flags. */
export type Flags = Record<string, unknown>;

/** One argument of a tool or an action, as JSON Schema. */
export interface Property {
  type?: string;
  format?: string;
  enum?: string[];
  description?: string;
  default?: unknown;
  items?: Property;
  anyOf?: Property[];
}

/** Adds options that each stand for an argument, and returns the way back from parsed flags to arguments. */
export function addFlags(command: Command, options: [argument: string, Option][]): (flags: Flags) => Flags {
  for (const [, option] of options) command.addOption(option);
  const keys = options.map(([argument, option]) => [argument, option.attributeName()] as const);
  return (flags) => Object.fromEntries(keys.flatMap(([name, key]) => (key in flags ? [[name, flags[key]]] : [])));
}

/** The flag for an argument: `--date-from <YYYY-MM-DD>` for `date_from`. */
export function optionFor(name: string, property: Property): Option {
  const notes = [property.description, property.default !== undefined && `(default: ${property.default})`];
  const option = (value: string) => new Option(`${flagOf(name)} ${value}`, notes.filter(Boolean).join(" "));
  const { type, items, format, enum: choices } = withoutNull(property);
  if (type === "boolean") return option("[true|false]").preset("true").argParser(parseBoolean);
  if (type === "number" || type === "integer") return option("<number>").argParser(PARSE[type]);
  if (type === "array" && items?.type === "string") return option("<values...>");
  if (type === "array" || type === "object") return option("<json>").argParser(parseJson);
  if (choices) return option("<name>").choices(choices);
  return option(format === "date" ? "<YYYY-MM-DD>" : "<text>");
}

export function flagOf(argument: string): string {
  return `--${argument.replaceAll("_", "-")}`;
}

/** The type of an argument that may also be null. One with several types, such as an amount, is taken as text. */
export function withoutNull(property: Property): Property {
  const types = property.anyOf?.filter(({ type }) => type !== "null");
  return types?.length === 1 ? { ...types[0], ...property } : property;
}

/** Adds a subcommand that runs no action and no tool. `example` is what follows its name in an example call. */
export function addSubcommand(parent: Command, usage: string, summary: string, example = ""): Command {
  return addExamples(parent.command(usage).description(summary), example);
}

/** Adds examples to a command's help. Each is what follows the command's own name. */
export function addExamples(command: Command, ...examples: string[]): Command {
  const pathOf = (each: Command): string => (each.parent ? `${pathOf(each.parent)} ${each.name()}` : each.name());
  const lines = examples.map((each) => `\n  ${pathOf(command)} ${each}`.trimEnd());
  return command.addHelpText("after", `\nExample:${lines.join("")}`);
}

function parseBoolean(text: string): boolean {
  if (text === "true" || text === "false") return text === "true";
  throw new InvalidArgumentError("Use true or false.");
}

const parsing = (form: RegExp, advice: string) => (text: string) => {
  if (form.test(text)) return Number(text);
  throw new InvalidArgumentError(advice);
};

/** Reads a number of each of JSON Schema's two types. */
export const PARSE = {
  number: parsing(/^-?\d+(\.\d+)?$/, "Use a plain number, such as 1250.50."),
  integer: parsing(/^-?\d+$/, "Use a whole number, such as 3."),
};

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("That is not JSON.");
  }
}
