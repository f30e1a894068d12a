import type { Command } from "commander";
import type { Tool } from "../../shared/tools/define-tool.ts";
import { definitionOf } from "../../shared/tools/definitions.ts";
import { invokeAsOwner } from "../../shared/tools/invoke.ts";
import type { DoubtLine } from "../../shared/tools/parts/doubts.ts";
import { isHiddenFrom } from "../../shared/tools/present.ts";
import { type ToolName, type ToolResult, toolNamed } from "../../shared/tools/registry.ts";
import type { Warning } from "../../shared/tools/warnings.ts";
import { describeDoubt } from "../doubts.ts";
import { addExamples, addFlags, type Flags, optionFor, type Property } from "../flags.ts";
import { printJson, printWarnings, remark } from "../output.ts";
import { withServices } from "../services.ts";

/** A command that runs one tool as the owner and prints its result. Its flags are the tool's arguments. */
export interface Report<Name extends ToolName> {
  command: string;
  tool: Name;
  /** The line of help of a subcommand. Those of top-level commands are in `commands/index.ts`. */
  summary?: string;
  /** The flags of an example call. */
  example: string;
  /** Adds flags that are no arguments of the tool. It may return a function that turns them into more arguments. */
  addFlags?(command: Command): ((flags: Flags) => object) | undefined;
  print(result: ToolResult<Name>, flags: Flags): void | Promise<void>;
  /** Whether it runs when its parent is given no subcommand. */
  isDefault?: boolean;
}

/** Declares a report, and gives the function that adds its command to a parent. */
export function defineReport<Name extends ToolName>(report: Report<Name>): (parent: Command) => Command {
  return (parent) => {
    const command = parent.command(report.command, { isDefault: report.isDefault }).description(report.summary ?? "");
    const tool = toolNamed(report.tool) as Tool;
    const properties = definitionOf(tool, "owner").inputSchema.properties as Record<string, Property>;
    // An `ownerOnly` argument is there for a page of the web app, and gets no flag.
    const listed = Object.entries(properties).filter(([name]) => !isHiddenFrom("model", tool.input.shape[name]));
    const argumentsOf = addFlags(
      command,
      listed.map(([name, property]) => [name, optionFor(name, property)]),
    );
    const moreOf = report.addFlags?.(command);
    return addExamples(command, report.example)
      .option("--json", "print JSON")
      .action((flags) => run(report, { ...argumentsOf(flags), ...moreOf?.(flags) }, flags));
  };
}

async function run<Name extends ToolName>(report: Report<Name>, args: object, flags: Flags): Promise<void> {
  const result = await withServices((services) => invokeAsOwner(services, report.tool, args as never));
  if (flags.json) return printJson(result);
  await report.print(result, flags);
  const { doubts = [], warnings = [] } = result as { doubts?: DoubtLine[]; warnings?: Warning[] };
  for (const doubt of doubts) remark(describeDoubt(doubt));
  printWarnings(warnings);
}
