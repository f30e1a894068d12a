import { type Command, Option } from "commander";
import { z } from "zod";
import { type Action, type ActionContext, runAction } from "../shared/actions/define-action.ts";
import { addExamples, addFlags, type Flags, flagOf, optionFor, PARSE, type Property, withoutNull } from "./flags.ts";
import { printJson } from "./output.ts";
import { type LocalServices, withServices } from "./services.ts";

type Name<Input extends z.ZodObject> = keyof z.input<Input> & string;

/** A command that parses its line, calls one action and prints the result. Its flags are the action's arguments. */
export interface Change<Input extends z.ZodObject, Result> {
  /** Its name and operands, as in `prepaid <loan> <amount>`. An operand is the action's argument of that name. */
  command: string;
  action: Action<Input, Result>;
  /** For a subcommand. That of a command of `coach` itself is in `commands/index.ts`. */
  summary?: string;
  /** What follows the command's name in an example call, or in each of several. */
  example: string | string[];
  /** Another name for an argument's flag, or false for no flag. `[no-]name` gives a switch in both forms. */
  flags?: Partial<Record<Name<Input>, string | false>>;
  /** Flags that are no argument, as `[flags, description]`, for `args` and `print` to read. */
  options?: (readonly [flags: string, description: string])[];
  /** The arguments that the line does not give as they are. `given` has its operands and flags. */
  args?(given: Flags): Partial<z.input<Input>> | Promise<Partial<z.input<Input>>>;
  print(result: Result, given: Flags): void | Promise<void>;
  /** What `--json` prints, if not the result itself. */
  json?(result: Result, given: Flags): unknown;
}

/** The `options` of a command that changes the memory. */
export const HISTORY = [
  ["--source <name>", "who makes the change, for the history"],
  ["--reason <text>", "why, for the history"],
] as const;
export const DROP_COMMENTS = ["--drop-comments", "allow comments to go with what they describe"] as const;
export const NEW_FIELD = ["--new-field", "allow a field that the file's schema does not know"] as const;

/** Declares a change, and gives the function that adds its command to a parent. */
export function defineChange<Input extends z.ZodObject, Result>(change: Change<Input, Result>) {
  return (parent: Command): Command => {
    const command = parent.command(change.command).description(change.summary ?? "");
    const schema = z.toJSONSchema(change.action.input, { io: "input", unrepresentable: "any" });
    const properties = (schema.properties ?? {}) as Record<string, Property>;
    const operands = describeOperands(command, properties);
    const renamed: Record<string, string | false | undefined> = change.flags ?? {};
    const options = Object.entries(properties).flatMap(([name, property]) => {
      const flag = operands.includes(name) ? false : (renamed[name] ?? name);
      return flag ? optionsFor(flag, property).map((option): [string, Option] => [name, option]) : [];
    });
    for (const [name, option] of options) option.makeOptionMandatory(schema.required?.includes(name) ?? false);
    const argumentsOf = addFlags(command, options);
    for (const [flags, description] of change.options ?? []) command.option(flags, description);
    const nameOf = (argument: string) => options.find(([name]) => name === argument)?.[1].long ?? argument;

    return addExamples(command.option("--json", "print JSON"), ...[change.example].flat()).action(async () => {
      // A parent that is a report has flags too, and takes their values first.
      const flags = command.optsWithGlobals();
      const typed = operands.map((name, at) => [name, command.processedArgs[at]] as const);
      const given = { ...flags, ...Object.fromEntries(typed) };
      const plain = typed.filter(([name, value]) => name in properties && value !== undefined);
      const args = { ...Object.fromEntries(plain), ...argumentsOf(flags), ...(await change.args?.(given)) };
      const result = await withServices((services) =>
        runAction(change.action, args, contextOf(services, flags), nameOf),
      );
      return flags.json
        ? printJson(change.json ? change.json(result, given) : (result ?? null))
        : change.print(result, given);
    });
  };
}

/** Calls an action from a command that `defineChange` cannot describe, such as one that asks questions. */
export function act<Input extends z.ZodObject, Result>(
  services: LocalServices,
  action: Action<Input, Result>,
  args: z.input<Input>,
  flags: Flags = {},
): Promise<Result> {
  return runAction(action, args, contextOf(services, flags), (name) => (name in flags ? flagOf(name) : name));
}

/** What an action is given at the terminal. */
export function contextOf(services: LocalServices, flags: Flags = {}): ActionContext {
  const { source = "cli", reason, dropComments = false, newField } = flags as Partial<HistoryFlags>;
  const editing = { reason, dropComments, newFields: newField };
  return { services, actor: source, editing, isTerminal: true, isDemo: false, origin: "" };
}

type HistoryFlags = { source: string; reason: string; dropComments: boolean; newField: boolean };

// Gives each operand its argument's description and type, and returns their names.
function describeOperands(command: Command, properties: Record<string, Property>): string[] {
  return command.registeredArguments.map((operand) => {
    const { type, description = "", enum: choices } = withoutNull(properties[operand.name()] ?? {});
    operand.description = description;
    if (choices) operand.choices(choices);
    if (type === "number" || type === "integer") operand.argParser(PARSE[type]);
    return operand.name();
  });
}

// A switch takes no value here, or it would swallow the operand after it.
function optionsFor(flag: string, property: Property): Option[] {
  if (withoutNull(property).type !== "boolean") return [optionFor(flag, property)];
  const name = flag.replace("[no-]", "");
  const on = new Option(flagOf(name), property.description);
  return name === flag ? [on] : [on, new Option(flagOf(`no_${name}`), `The opposite of ${on.long}`)];
}
