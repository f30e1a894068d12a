import { once } from "node:events";
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { errorCode, writeAtomically } from "../../memory-sync/files.ts";
import { exportHome } from "../../shared/actions/export-home.ts";
import { EXPORT_FORMATS, type ExportOptions, formatOfFile } from "../../shared/analysis/export/export.ts";
import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
import { plural } from "../../shared/base/text/words.ts";
import { memoryWarnings } from "../../shared/tools/warnings.ts";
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
  const format = options.format ?? (path === undefined ? "csv" : formatOfFile(path));
  if (!format) throw userError("unknown_format.export", { path: path ?? "" });
  if (path !== undefined) checkDestination(path);
  const { view, chunks } = await withServices((services) => exportHome(services, { ...options, format }));
  printWarnings(memoryWarnings(view));
  if (path === undefined) return printChunks(chunks);
  writeChunks(path, chunks);
  remark(`Wrote ${plural(view.transactions.length, "transaction")} to ${path}. The file is not encrypted.`);
}

function checkDestination(path: string): void {
  const folder = dirname(path);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw userError("no_folder.export", { path: folder });
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw userError("not_a_file.export", { path });
}

async function printChunks(chunks: Iterable<string>): Promise<void> {
  const { stdout } = process;
  for (const chunk of chunks) {
    if (!stdout.write(stdout.isTTY ? printable(chunk) : chunk)) await once(stdout, "drain");
  }
}

function writeChunks(path: string, chunks: Iterable<string>): void {
  try {
    writeAtomically(path, chunks);
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw userError("not_written.export", { path, cause: messageOf(error) });
  }
}
