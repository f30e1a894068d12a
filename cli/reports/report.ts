import type { Command } from "commander";
import type { DoubtLine } from "../../shared/tools/parts/doubts.ts";
import type { ToolName, ToolResult } from "../../shared/tools/registry.ts";
import { addFlagsLate } from "../late-flags.ts";
import { printJson, printWarnings, remark } from "../output.ts";
import { withServices } from "../services.ts";

/** A command that runs one tool as the owner and prints its result. Its flags are the tool's arguments. */
export interface Report<Name extends ToolName> {
  command: string;
  tool: Name;
  summary: string;
  /** The flags of an example call. */
  example: string;
  /** Adds flags of the command's own, and may give the way from them to more arguments. */
  addFlags?(command: Command): ((flags: Flags) => object) | undefined;
  print(result: ToolResult<Name>, flags: Flags): void | Promise<void>;
  /** Whether it runs when its parent is given no subcommand. */
  isDefault?: boolean;
}

/** A command's parsed flags. */
export type Flags = Record<string, unknown>;

/** Declares a report, and gives the function that adds its command to a parent. */
export function defineReport<Name extends ToolName>(report: Report<Name>): (parent: Command) => Command {
  return (parent) => {
    const command = parent.command(report.command, { isDefault: report.isDefault }).description(report.summary);
    const words = parent.parent ? `${parent.name()} ${report.command}` : report.command;
    command.addHelpText("after", `\nExample:\n  coach ${words} ${report.example}`);
    // The flags come from the tool's schema, which is loaded only once this command is the one being run.
    addFlagsLate(command, async () => {
      const { addToolFlags } = await import("./tool-flags.ts");
      const argumentsOf = addToolFlags(command, report.tool);
      const moreOf = report.addFlags?.(command);
      command
        .option("--json", "print JSON")
        .action((flags) => run(report, { ...argumentsOf(flags), ...moreOf?.(flags) }, flags));
    });
    return command;
  };
}

async function run<Name extends ToolName>(report: Report<Name>, args: object, flags: Flags): Promise<void> {
  const { invokeAsOwner } = await import("../../shared/tools/invoke.ts");
  const result = await withServices((services) => invokeAsOwner(services, report.tool, args as never));
  if (flags.json) return printJson(result);
  await report.print(result, flags);
  await printDoubts((result as { doubts?: DoubtLine[] }).doubts);
  printWarnings((result as { warnings?: Parameters<typeof printWarnings>[0] }).warnings ?? []);
}

async function printDoubts(doubts: DoubtLine[] | undefined): Promise<void> {
  if (!doubts) return;
  const { describeDoubt } = await import("../doubts.ts");
  for (const doubt of doubts) remark(describeDoubt(doubt));
}
