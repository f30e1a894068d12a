import type { Command } from "commander";
import { coachActions } from "../../shared/actions/coach.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import type { Insight } from "../../shared/tools/insights/insights.ts";
import { insightsForOwner } from "../../shared/tools/look-up.ts";
import { defineChange } from "../change.ts";
import { print, printJson } from "../output.ts";
import { receiptLines, withCommands } from "../receipts.ts";
import { withServices } from "../services.ts";

const marker = (command: string, status: Insight["status"], summary = `Mark an insight as ${status}`) =>
  defineChange({
    command,
    summary,
    example: status === "snoozed" ? "cin_0a1b2c3d4e 2027-02-01" : "cin_0a1b2c3d4e",
    action: coachActions.mark_insight,
    flags: { status: false, until: false },
    args: () => ({ status }),
    print: (_, { id }) => print(`${id} is ${status}.`),
  });

export default function addInsightCommands(program: Command): void {
  const group = program
    .command("insights")
    .option("--all", "also past answers, and those that are done, dismissed or snoozed")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach insights")
    .action(list);

  marker("read <id>", "read")(group);
  marker("done <id>", "done")(group);
  marker("dismiss <id>", "dismissed")(group);
  marker("snooze <id> <until>", "snoozed", "Hide an insight until a day")(group);
}

async function list({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  const isWanted = ({ status, kind }: Insight) => all || status === "new" || (status === "read" && kind !== "answer");
  const shown = await withServices((services) => insightsForOwner(services, isWanted));
  if (json) return printJson(shown.map((insight) => ({ ...insight, figures: withCommands(insight.figures) })));
  print(shown.map(describe).join("\n\n") || "No insight is waiting.");
}

function describe(insight: Insight): string {
  const { id, createdAt, status, title, body, findings, evidence, unverifiedNumbers, suspicious, masked } = insight;
  const isByCode = insight.skill !== null && insight.model === null;
  return [
    `${oneLine(title)}  (${id}, ${createdAt.slice(0, 10)}, ${status}${isByCode ? "" : "; written by an AI model"})`,
    body.replace(/^/gm, "  "),
    ...findings.map(
      ({ label, value, unit = "", receipt }) =>
        `  ${oneLine(`${label}: ${value} ${unit} ${receipt ? `(${receipt.text})` : ""}`)}`,
    ),
    insight.figures.length > 0 && "  Receipts:",
    ...receiptLines(withCommands(insight.figures)).map((lines) => lines.replace(/^/gm, "  ")),
    evidence.length > 0 && `  Evidence: ${evidence.join(", ")}`,
    unverifiedNumbers.length > 0 && `Check these figures, which no tool returned: ${unverifiedNumbers.join("; ")}`,
    suspicious && "Its author had read instruction-like text.",
    masked && "Its author wrote something private, such as a name, that it had not been given.",
  ]
    .filter(Boolean)
    .join("\n");
}
