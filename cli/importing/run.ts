import { basename } from "node:path";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";
import { AccountQuestion } from "../../shared/ledger/importing/account-question.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import type { ImportOptions, ImportStep } from "../../shared/ledger/importing/options.ts";
import type { FileReport } from "../../shared/ledger/importing/report.ts";
import { reportFailure } from "../failure.ts";
import { printJson, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { type Input, inputsAt, readInput } from "./files.ts";
import { printRemarks, printReport } from "./print-report.ts";

type Options = Omit<ImportOptions, "fileName">;
type Failure = { file: string; error: { code: string; message: string } };

// A smaller file is done before a line about it could be read.
const LONG_IMPORT_BYTES = 1_000_000;

/** Imports the files at some paths, each on its own: one that fails does not stop the rest. */
export async function runImport(paths: string[], options: Options, json: boolean): Promise<void> {
  const inputs = inputsAt(paths);
  const isSingle = inputs.length === 1 && !inputs[0]?.inFolder;
  const outcomes: (FileReport | Failure)[] = [];
  await withServices(async (services) => {
    for (const input of inputs) {
      try {
        const report = await importInput(services, input, options);
        if (!json) printReport(report);
        printRemarks(report);
        outcomes.push(report);
      } catch (error) {
        if (isSingle || !(error instanceof UserError) || error.code === "cancelled") throw error;
        if (input.inFolder && error.code === "not_a_statement") {
          remark(`Passed over: ${basename(input.path)} is not a bank statement.`);
          continue;
        }
        reportFailure(error);
        outcomes.push({ file: basename(input.path), error: { code: error.code, message: error.message } });
      }
    }
    if (json || options.dryRun || outcomes.every((outcome) => "error" in outcome)) return;
    const { printDoubts } = await import("./print-doubts.ts");
    printDoubts(await services.view());
  });
  if (outcomes.length === 0) throw new UserError("no_statements", `There is no bank statement in ${paths.join(", ")}.`);
  if (json) printJson(isSingle ? outcomes[0] : outcomes);
  const failed = outcomes.filter((outcome) => "error" in outcome).length;
  if (failed > 0) remark(`${failed} of ${plural(outcomes.length, "file")} could not be imported.`);
}

async function importInput(ports: Ports, { path }: Input, given: Options): Promise<FileReport> {
  const bytes = readInput(path);
  const fileName = basename(path);
  const onProgress = bytes.length < LONG_IMPORT_BYTES ? undefined : (step: ImportStep) => showStep(fileName, step);
  const options = { ...given, fileName, onProgress };
  try {
    return await importFile(ports, bytes, options);
  } catch (error) {
    if (!(error instanceof AccountQuestion && process.stdin.isTTY && process.stderr.isTTY)) throw error;
    const { askAccount } = await import("./ask-account.ts");
    return importFile(ports, bytes, { ...options, account: await askAccount(fileName, error) });
  }
}

function showStep(fileName: string, progress: ImportStep): void {
  remark(`${fileName}: ${progress.step}${"rows" in progress ? ` ${plural(progress.rows, "row")}` : ""}…`);
}
