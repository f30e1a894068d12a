import type { Command } from "commander";
import { addExamples } from "../../flags.ts";
import { addDocumentCommands } from "./documents.ts";
import { addMemoryEditCommands } from "./edit.ts";
import { addMemoryHistoryCommands } from "./history.ts";
import { addMigrateQuestionsCommand } from "./migrate-questions.ts";
import { addProposalCommands } from "./proposals.ts";
import { addMemoryReportCommands } from "./reports.ts";

export default function addMemoryCommands(program: Command): void {
  const memory = addExamples(program.command("memory"), "set assets.yaml 'assets[savings].balance' 1200");
  addMemoryEditCommands(memory);
  addMemoryReportCommands(memory);
  addMemoryHistoryCommands(memory);
  addMigrateQuestionsCommand(memory);
  addProposalCommands(memory);
  addDocumentCommands(memory);
}
