import type { Command } from "commander";
import { tokensIn } from "../../shared/coach/agent/backend.ts";
import { summariseUsage } from "../../shared/coach/agent/usage-log.ts";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";

export default function addUsageCommands(program: Command): void {
  program
    .command("usage")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach usage")
    .action(async ({ json }: { json?: boolean }) => {
      const lines = await withServices((services) => summariseUsage(services));
      if (json) return printJson(lines);
      if (lines.length === 0) return print("No model has been used.");
      printTable(lines, [
        ["Month", ({ month }) => month],
        ["For", ({ purpose }) => purpose],
        ["Model", ({ model }) => model],
        ["Runs", ({ runs }) => String(runs), "right"],
        ["Tokens in", (line) => tokensIn(line).toLocaleString(), "right"],
        ["Cached", ({ cache_read_tokens }) => cache_read_tokens.toLocaleString(), "right"],
        ["Tokens out", ({ output_tokens }) => output_tokens.toLocaleString(), "right"],
        ["Cost", ({ cost_usd, estimate_usd }) => costOf(cost_usd, estimate_usd), "right"],
      ]);
    });
}

function costOf(known: number | null, estimate: number): string {
  const total = `$${((known ?? 0) + estimate).toFixed(4)}`;
  return estimate > 0 ? `unknown, counted as ${total}` : total;
}
