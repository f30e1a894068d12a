import type { Command } from "commander";
import { print, printJson } from "../output.ts";
import { anomalies } from "../reports/anomalies.ts";
import { withServices } from "../services.ts";

/** `coach anomalies`: the report, and under it the user's decisions. */
export default function addAnomalyCommands(program: Command): void {
  const parent = anomalies(program);
  const command = (name: string, summary: string, dismissed: boolean) =>
    parent
      .command(name)
      .description(summary)
      .argument("<id>", "an anomaly's id")
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  coach anomalies ${name} anm_5d41402abc`)
      .action((id: string, _, self: Command) => decide(id, dismissed, self.optsWithGlobals().json));

  command("dismiss", "Hide an anomaly that you have looked at", true);
  command("restore", "Show a dismissed anomaly again", false);
}

async function decide(id: string, dismissed: boolean, json?: boolean): Promise<void> {
  const { setAnomalyDismissed } = await import("../../shared/analysis/spending/anomalies/dismiss.ts");
  await withServices((services) => setAnomalyDismissed(services, id, dismissed));
  if (json) return printJson({ id, dismissed });
  print(dismissed ? `Dismissed ${id}. To undo: coach anomalies restore ${id}` : `Restored ${id}.`);
}
