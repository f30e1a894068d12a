import type { Command } from "commander";
import { addMemoryItemCommands } from "./add.ts";
import { addAnnotateCommand } from "./annotate.ts";
import { addDocumentCommands } from "./documents.ts";
import { addMemoryEditCommands } from "./edit.ts";
import { addMemoryHistoryCommands } from "./history.ts";
import { addMigrateQuestionsCommand } from "./migrate-questions.ts";
import { addProposalCommands } from "./proposals.ts";
import { addMemoryReportCommands } from "./reports.ts";

/** Every file of subcommands, in the order of `coach memory --help`. */
const SUBCOMMANDS: ((memory: Command) => void)[] = [
  // Each adds its commands to the `coach memory` group.
  addMemoryEditCommands,
  addMemoryItemCommands,
  addAnnotateCommand,
  addMemoryReportCommands,
  addMemoryHistoryCommands,
  addMigrateQuestionsCommand,
  addProposalCommands,
  addDocumentCommands,
];

export default function addMemoryCommands(program: Command): void {
  const memory = program
    .command("memory")
    .addHelpText("after", "\nExample:\n  coach memory set assets.yaml 'assets[savings].balance' 1200");
  for (const addCommands of SUBCOMMANDS) addCommands(memory);
}
