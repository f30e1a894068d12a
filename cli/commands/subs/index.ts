import type { Command } from "commander";
import { audit } from "../../reports/subs/audit.ts";
import { draft } from "../../reports/subs/draft.ts";
import { list } from "../../reports/subs/list.ts";
import { estimate, offer, savings } from "../../reports/subs/savings.ts";
import { addCancellingCommands } from "./cancelling.ts";
import { addDecisionCommands } from "./decisions.ts";
import { addUsageCommand } from "./usage.ts";

/** Every file of subcommands, in the order of `coach subs --help`. */
const SUBCOMMANDS: ((subs: Command) => unknown)[] = [
  // Each adds its commands to the `coach subs` group.
  list,
  audit,
  savings,
  estimate,
  addUsageCommand,
  offer,
  addDecisionCommands,
  draft,
  addCancellingCommands,
];

export default function addSubscriptionCommands(program: Command): void {
  const subs = program.command("subs").addHelpText("after", "\nExample:\n  coach subs audit");
  for (const addCommands of SUBCOMMANDS) addCommands(subs);
}
