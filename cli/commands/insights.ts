import type { Command } from "commander";
import { parseDate } from "../../shared/base/dates/dates.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import type { Insight } from "../../shared/tools/insights/insights.ts";
import { print, printJson } from "../output.ts";
import { receiptLines, withCommands } from "../receipts.ts";
import { withServices } from "../services.ts";

const insights = () => import("../../shared/tools/insights/insights.ts");

export default function addInsightCommands(program: Command): void {
  const group = program
    .command("insights")
    .option("--all", "also past answers, and those that are done, dismissed or snoozed")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach insights")
    .action(list);

  for (const [verb, status] of [
    ["read", "read"],
    ["done", "done"],
    ["dismiss", "dismissed"],
  ] as const) {
    group
      .command(verb)
      .description(`Mark an insight as ${status}`)
      .argument("<id>")
      .addHelpText("after", `\nExample:\n  coach insights ${verb} cin_0a1b2c3d4e`)
      .action((id: string) => mark(id, status));
  }

  group
    .command("snooze")
    .description("Hide an insight until a day")
    .argument("<id>")
    .argument("<date>")
    .addHelpText("after", "\nExample:\n  coach insights snooze cin_0a1b2c3d4e 2027-02-01")
    .action((id: string, date: string) => mark(id, "snoozed", parseDate(date, "The date")));
}

async function mark(id: string, status: Insight["status"], until?: string): Promise<void> {
  const { setInsightStatus } = await insights();
  await withServices((services) => setInsightStatus(services, id, status, until));
  print(`${id} is ${status}.`);
}

async function list({ all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  const { listInsights, restoreInsight } = await insights();
  const { shieldOf } = await import("../../shared/tools/shield.ts");
  const shown = await withServices(async (services) => {
    const view = await services.view();
    const stored = (await listInsights(services, view.today)).filter(
      ({ status, kind }) => all || status === "new" || (status === "read" && kind !== "answer"),
    );
    const { restore } = (await shieldOf(services.db, view)).redactor;
    return stored.map((insight) => restoreInsight(insight, restore));
  });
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
