import type { ToolResult } from "../../shared/tools/registry.ts";
import { print, printTable } from "../output.ts";
import { defineReport } from "./report.ts";

export const anomalies = defineReport({
  command: "anomalies",
  tool: "anomalies",
  example: "--min-severity medium",
  print({ anomalies, count, dismissed_count, period }) {
    if (count === 0) print(`Nothing unusual was found from ${period.from} to ${period.to}.`);
    else printAnomalies(anomalies);
    if (count > anomalies.length) print(`\n${count - anomalies.length} more: raise --limit.`);
    if (dismissed_count > 0 && !anomalies.some(({ dismissed }) => dismissed))
      print(`\n${dismissed_count} dismissed: coach anomalies --include-dismissed`);
  },
});

/** Prints anomalies as a table. */
export function printAnomalies(lines: ToolResult<"anomalies">["anomalies"]): void {
  printTable(lines, [
    ["Id", ({ id }) => id],
    ["Date", ({ date, month }) => month ?? date],
    ["Severity", ({ severity, dismissed }) => (dismissed ? "dismissed" : severity)],
    ["What", ({ summary }) => summary],
  ]);
}
