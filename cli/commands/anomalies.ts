import type { Command } from "commander";
import { spendingActions } from "../../shared/actions/transactions/spending.ts";
import { defineChange } from "../change.ts";
import { print } from "../output.ts";
import { anomalies } from "../reports/anomalies.ts";

const decision = (name: string, summary: string, dismissed: boolean) =>
  defineChange({
    command: `${name} <id>`,
    summary,
    action: spendingActions.dismiss_anomaly,
    example: "anm_5d41402abc",
    flags: { dismissed: false },
    args: () => ({ dismissed }),
    print: ({ id }) => print(dismissed ? `Dismissed ${id}. To undo: coach anomalies restore ${id}` : `Restored ${id}.`),
  });

/** `coach anomalies`: the report, and under it the user's decisions. */
export default function addAnomalyCommands(program: Command): void {
  const parent = anomalies(program);
  decision("dismiss", "Hide an anomaly that you have looked at", true)(parent);
  decision("restore", "Show a dismissed anomaly again", false)(parent);
}
