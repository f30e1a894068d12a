import type { Command } from "commander";
import { userError } from "../../shared/base/errors/user-error.ts";
import { connectBackend } from "../../shared/coach/agent/connect.ts";
import { digestRequest } from "../../shared/coach/agent/digest.ts";
import { requestOf } from "../../shared/coach/agent/request.ts";
import { SKILLS } from "../../shared/tools/skills/skills.ts";
import { printDryRun } from "../dry-run.ts";
import { addExamples } from "../flags.ts";
import { printJob } from "../job-output.ts";
import { printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";

type Options = Partial<Record<"dryRun" | "json" | "continue" | "weekly" | "monthly" | "force", boolean>>;

export default function addAskCommands(program: Command): void {
  program
    .command("ask")
    .argument("[question...]")
    .option("--continue", "follow up on the last question")
    .option("--conversation <id>", "follow up on an earlier job")
    .option("--skill <id>", "one of `coach skills`; the question is then optional")
    .option("--month <YYYY-MM>", "for a skill")
    .option("--year <year>", "for a skill")
    .option("--country <code>", "for a skill")
    .option("--dry-run", "print all that would first be sent or run, and do neither")
    .option("--json", "print the answer and its checks as JSON")
    .addHelpText("after", '\nExample:\n  coach ask "Where did my money go last month?"')
    .action(ask);

  addExamples(program.command("skills"), "").option("--json", "print JSON").action(listSkills);

  program
    .command("digest")
    .option("--weekly")
    .option("--monthly")
    .option("--force", "even if one is recent, or nothing is new")
    .option("--dry-run", "print exactly what a model would be sent first, and send nothing")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach digest --weekly")
    .action(digest);
}

async function ask(words: string[], { dryRun, json, continue: goesOn, ...flags }: Options): Promise<void> {
  const body = { question: words.join(" "), ...flags, ...(goesOn && { conversation: "last" }) };
  const request = requestOf(body);
  await withServices(async (services) => {
    if (dryRun) return printDryRun(services, request, json);
    // Checked here as well, so that no server is started just to be told that there is no model.
    await connectBackend(services, (await services.sidecar.readHome()).config);
    await printJob(services, "stream", body, json);
  });
}

async function digest({ weekly, monthly, force, dryRun, json }: Options): Promise<void> {
  if (weekly === monthly) throw userError("bad_arguments.coach_digest_kind");
  const kind = weekly ? "weekly" : "monthly";
  await withServices(async (services) => {
    if (dryRun) return printDryRun(services, digestRequest(kind, (await services.view()).today), json);
    await printJob(services, "digest", { kind, force }, json);
  });
}

function listSkills({ json }: Options): void {
  if (json) printJson(SKILLS);
  else
    printTable(SKILLS, [
      ["Skill", ({ id }) => id],
      ["Does", ({ summary, needsSearch }) => `${summary}${needsSearch ? " (MCP clients only)" : ""}`],
    ]);
}
