import { once } from "node:events";
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import type { ExportOptions } from "../../shared/analysis/export/export.ts";
import { EXPORT_FORMATS, type ExportFormat, formatOfFile } from "../../shared/analysis/export/formats.ts";
import { messageOf, UserError } from "../../shared/base/errors/user-error.ts";
import { plural } from "../../shared/base/text/words.ts";
import { printable, printWarnings, remark } from "../output.ts";
import { withServices } from "../services.ts";

interface Options extends Partial<ExportOptions> {
  output?: string;
}

export default function addExportCommands(program: Command): void {
  program
    .command("export")
    .addOption(new Option("--format <format>", "by default the file's extension, else csv").choices(EXPORT_FORMATS))
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .option("-o, --output <file>", "write this file instead of printing")
    .option("--decimal-comma", "csv: semicolons and 12,50, for a spreadsheet in most of Europe")
    .option("--opening-balances", "hledger: open each account so that it ends on its bank's balance")
    .addHelpText("after", "\nExample:\n  coach export --output household.journal")
    .action(exportLedger);
}

async function exportLedger({ output, ...options }: Options): Promise<void> {
  const path = output === "-" ? undefined : output;
  const format = chooseFormat(options, path);
  if (path !== undefined) checkDestination(path);
  const { exportHome } = await import("../../shared/actions/export-home.ts");
  const { memoryWarnings } = await import("../../shared/tools/warnings.ts");
  const { view, chunks } = await withServices((services) => exportHome(services, { ...options, format }));
  printWarnings(memoryWarnings(view));
  if (path === undefined) return printChunks(chunks);
  await writeChunks(path, chunks);
  remark(`Wrote ${plural(view.transactions.length, "transaction")} to ${path}. The file is not encrypted.`);
}

function chooseFormat({ format, decimalComma, openingBalances }: Options, path: string | undefined): ExportFormat {
  const chosen = format ?? (path === undefined ? "csv" : formatOfFile(path));
  if (!chosen) {
    throw new UserError(
      "unknown_format",
      `The name ${path} does not tell the format. Add --format csv, json or hledger.`,
    );
  }
  if (decimalComma && chosen !== "csv") throw new UserError("bad_option", "--decimal-comma needs --format csv.");
  if (openingBalances && chosen !== "hledger") {
    throw new UserError("bad_option", "--opening-balances needs --format hledger.");
  }
  return chosen;
}

function checkDestination(path: string): void {
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError("no_folder", `There is no folder ${dirname(path)}. Create it, or choose another --output.`);
  }
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new UserError("not_a_file", `${path} is not an ordinary file. Give --output a file's name, or leave it out.`);
  }
}

async function printChunks(chunks: Iterable<string>): Promise<void> {
  const { stdout } = process;
  for (const chunk of chunks) {
    if (!stdout.write(stdout.isTTY ? printable(chunk) : chunk)) await once(stdout, "drain");
  }
}

async function writeChunks(path: string, chunks: Iterable<string>): Promise<void> {
  const { errorCode, writeAtomically } = await import("../../memory-sync/files.ts");
  try {
    writeAtomically(path, chunks);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new UserError("not_written", `${path} could not be written (${messageOf(error)}). Choose another --output.`);
  }
}
