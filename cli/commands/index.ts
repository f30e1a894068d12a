import type { Command } from "commander";
import { addAccountCommands } from "./account.ts";
import { addAlertCommands } from "./alerts.ts";
import { addAnomalyCommands } from "./anomalies.ts";
import { addAskCommands } from "./ask.ts";
import { addBackupCommands } from "./backup.ts";
import { addBankCommands } from "./bank.ts";
import { addBudgetCommands } from "./budget.ts";
import { addCashCommands } from "./cash.ts";
import { addCategorizeCommands } from "./categorize.ts";
import { addCategoryCommands } from "./category.ts";
import { addClassifyCommand } from "./classify.ts";
import { addClientCommands } from "./client.ts";
import { addCompletionCommand } from "./completion.ts";
import { addConfigCommands } from "./config.ts";
import { addDemoCommands } from "./demo.ts";
import { addDeviceCommands } from "./device.ts";
import { addDoctorCommands } from "./doctor.ts";
import { addEvalCommand } from "./eval.ts";
import { addExplainCommand } from "./explain.ts";
import { addExportCommands } from "./export.ts";
import { addGoalCommands } from "./goals.ts";
import { addHouseholdCommands } from "./household.ts";
import { addImportCommands } from "./import.ts";
import { addInsightCommands } from "./insights.ts";
import { addLoanCommands } from "./loans.ts";
import { addMcpCommands } from "./mcp.ts";
import { addMemoryCommands } from "./memory/index.ts";
import { addPrivacyCommands } from "./privacy.ts";
import { addQuestionCommands } from "./questions.ts";
import { addRateCommands } from "./rates.ts";
import { addRecurringCommands } from "./recurring.ts";
import { addReportCommands } from "./reports.ts";
import { addReviewCommand } from "./review.ts";
import { addScheduleCommands } from "./schedule.ts";
import { addSecretCommands } from "./secret.ts";
import { addServeCommands } from "./serve.ts";
import { addServiceCommands } from "./service.ts";
import { addSetupCommand } from "./setup.ts";
import { addSidecarCommand } from "./sidecar.ts";
import { addSubscriptionCommands } from "./subs/index.ts";
import { addTagCommands } from "./tag.ts";
import { addTokenCommands } from "./token.ts";
import { addToolCommands } from "./tool.ts";
import { addTransactionCommands } from "./transactions.ts";
import { addTransferCommands } from "./transfer.ts";
import { addUsageCommands } from "./usage.ts";

/** Every group of commands, under its heading in `coach --help`. */
export const COMMAND_GROUPS: Record<string, ((program: Command) => void)[]> = {
  "Getting started:": [addServeCommands, addImportCommands, addBankCommands, addDemoCommands, addSetupCommand],
  "Asking:": [addAskCommands, addInsightCommands, addMcpCommands, addToolCommands],
  "Reports:": [addReportCommands, addAnomalyCommands, addRecurringCommands],
  "Plans and advice:": [
    addBudgetCommands,
    addGoalCommands,
    addSubscriptionCommands,
    addLoanCommands,
    addHouseholdCommands,
  ],
  "Transactions:": [
    addTransactionCommands,
    addReviewCommand,
    addCategorizeCommands,
    addClassifyCommand,
    addCategoryCommands,
    addTagCommands,
    addTransferCommands,
    addExplainCommand,
    addCashCommands,
  ],
  "Your data:": [
    addAccountCommands,
    addMemoryCommands,
    addQuestionCommands,
    addRateCommands,
    addExportCommands,
    addBackupCommands,
  ],
  "Running by itself:": [addAlertCommands, addScheduleCommands, addServiceCommands],
  "Settings and checks:": [
    addConfigCommands,
    addSecretCommands,
    addTokenCommands,
    addClientCommands,
    addDeviceCommands,
    addPrivacyCommands,
    addUsageCommands,
    addEvalCommand,
    addDoctorCommands,
    addCompletionCommand,
    addSidecarCommand,
  ],
};
