import type { Command } from "commander";
import { InvalidArgumentError, Option } from "commander";
import type { z } from "zod";
import { checkHome } from "../../../memory-sync/memory/check-home.ts";
import { installSchemas } from "../../../memory-sync/memory/editor-schemas.ts";
import { summaryOf } from "../../../shared/analysis/questions/memory-check/check.ts";
import { manualTotals } from "../../../shared/analysis/scope/manual-totals.ts";
import { formatMajor } from "../../../shared/base/money/amount.ts";
import { jsonSchemaFor, jsonSchemas } from "../../../shared/home/memory/json-schemas.ts";
import { describeProblem } from "../../../shared/home/memory/problems.ts";
import { contextAsMarkdown } from "../../../shared/tools/catalogue/memory-context/markdown.ts";
import { totalsReport } from "../../../shared/tools/catalogue/memory-context/totals.ts";
import { invoke } from "../../../shared/tools/invoke.ts";
import { present } from "../../../shared/tools/present.ts";
import { newSession } from "../../../shared/tools/session.ts";
import { memoryWarnings } from "../../../shared/tools/warnings.ts";
import { ownerLens } from "../../../shared/view/household/owner-lens.ts";
import { addExamples } from "../../flags.ts";
import { print, printJson, printTable, printWarnings, remark } from "../../output.ts";
import { currentHome, withServices } from "../../services.ts";
import { reading } from "./apply.ts";

type Totals = z.infer<typeof totalsReport>;

/** The commands that read the memory as a whole. */
export function addMemoryReportCommands(memory: Command): void {
  reading(memory, "check", "Find what is wrong, stale or missing in the memory; fails only on errors", "--no-db")
    .option("--no-db", "leave out the checks against transactions and accounts")
    .action(check);
  reading(memory, "totals", "Add up the assets and debts that the memory lists").action(totals);
  reading(memory, "context", "Print the memory as a model reads it", "--max-tokens 2000")
    .addOption(new Option("--md", "print Markdown (the default)").conflicts("json"))
    .option("--max-tokens <count>", "drop the least useful sections until it fits", parseTokens)
    .option("--names", "keep real names and all text: for your eyes only")
    .action(context);
  addExamples(memory.command("schema"), "--write", "budgets.yaml")
    .description("Print a file's JSON Schema, or set your editor up to complete and check the files")
    .argument("[file]", "such as assets.yaml or liabilities; with none, list the schemas")
    .option("--write", "put the schemas and the editor's settings in the memory's folder")
    .action(schema);
}

function parseTokens(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= 100) return Number(text);
  throw new InvalidArgumentError("Use a whole number of at least 100.");
}

async function check({ db, json }: { db: boolean; json?: boolean }): Promise<void> {
  const view = db ? await withServices((services) => services.view()) : null;
  const report = await checkHome(await currentHome(), view);
  if (json) printJson(report);
  else {
    for (const finding of report.findings) print(`${finding.level.padEnd(7)} ${describeProblem(finding)}`);
    print(summaryOf(report));
  }
  if (report.errors === 0) return;
  remark("The memory has errors. A file that cannot be read is left out of every report until it is mended.");
  process.exitCode = 1;
}

async function totals({ json }: { json?: boolean }): Promise<void> {
  const view = await withServices((services) => services.view());
  const inMinor = { ...manualTotals(view), warnings: memoryWarnings(view) };
  const result = present(totalsReport, inMinor, { lens: ownerLens(view), currency: undefined, scan() {} }) as Totals;
  if (json) return printJson(result);
  printTotals(result);
  printWarnings(result.warnings);
}

function printTotals({ assets, liabilities, totals: sums, unknown }: Totals): void {
  if (assets.length + liabilities.length === 0) print("The memory lists no asset and no liability.");
  if (assets.length > 0) {
    printTable(assets, [
      ["Asset", ({ id }) => id],
      ["Kind", ({ kind }) => kind],
      ["Value", (line) => (line.connected ? "in its account" : money(line.value, line.currency)), "right"],
      ["As of", dated],
    ]);
    print("");
  }
  if (liabilities.length > 0) {
    printTable(liabilities, [
      ["Liability", ({ id }) => id],
      ["Kind", ({ kind }) => kind],
      ["Capital due", (line) => money(line.outstanding, line.currency), "right"],
      ["Monthly", (line) => (line.ended ? "ended" : money(line.monthly_payment, line.currency)), "right"],
      ["As of", dated],
    ]);
    print("");
  }
  for (const { currency, assets: owned, outstanding, monthly_payments } of sums) {
    const [own, owe, pay] = [owned, outstanding, monthly_payments].map((major) => money(major, currency));
    print(`In ${currency}, without bank accounts: assets ${own}, capital due ${owe}, monthly payments ${pay}.`);
  }
  for (const [what, ids] of Object.entries(unknown)) {
    if (ids.length > 0) print(`Unknown ${what.replaceAll("_", " ")}, so not counted: ${ids.join(", ")}.`);
  }
}

function money(major: number | null, currency: string): string {
  return major === null ? "unknown" : formatMajor(major, currency);
}

function dated({ as_of, stale }: { as_of: string | null; stale: boolean }): string {
  if (as_of === null) return stale ? "undated" : "";
  return stale ? `${as_of} (stale)` : as_of;
}

async function context(flags: { json?: boolean; names?: boolean; maxTokens?: number }): Promise<void> {
  const caller = { audience: flags.names ? "owner" : "model", session: newSession() } as const;
  const result = await withServices((services) =>
    invoke(services, "memory_context", { max_tokens: flags.maxTokens }, caller),
  );
  if (flags.json) printJson(result);
  else print(contextAsMarkdown(result));
}

async function schema(file: string | undefined, { write }: { write?: boolean }): Promise<void> {
  const schemas = file === undefined ? jsonSchemas() : [jsonSchemaFor(file)];
  if (write) {
    const home = await currentHome();
    installSchemas(home, schemas);
    print(`Open the folder ${home.memory} in VS Code, with its YAML extension.`);
    print("In another editor that runs yaml-language-server, start each file with a line such as:");
    print("  # yaml-language-server: $schema=.schemas/assets.schema.json");
  } else if (file === undefined) {
    printTable(schemas, [
      ["Files", ({ glob }) => glob],
      ["Schema", ({ name }) => name],
    ]);
  } else for (const { text } of schemas) print(text.trimEnd());
}
