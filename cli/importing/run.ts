import { basename } from "node:path";
import type { Answers } from "../../shared/actions/imports/answers.ts";
import { fileActions } from "../../shared/actions/imports/files.ts";
import { UserError, userError } from "../../shared/base/errors/user-error.ts";
import { parseCurrency } from "../../shared/base/money/currency.ts";
import { plural } from "../../shared/base/text/words.ts";
import { AccountQuestion } from "../../shared/ledger/importing/account-question.ts";
import type { ImportStep } from "../../shared/ledger/importing/options.ts";
import type { FileReport } from "../../shared/ledger/importing/report.ts";
import { act } from "../change.ts";
import { reportFailure } from "../failure.ts";
import { printJson, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { type Input, inputsAt, readInput } from "./files.ts";
import { printRemarks, printReport } from "./print-report.ts";

type Failure = { file: string; error: { code: string; message: string } };

// A smaller file is imported too quickly for its progress to be worth showing.
const LONG_IMPORT_BYTES = 1_000_000;

/** Imports the files at some paths, each on its own: one that fails does not stop the rest. */
export async function runImport(paths: string[], answers: Answers, { json = false, dryRun = false }): Promise<void> {
  // A mistyped currency is said once, and not for each file.
  if (answers.currency !== undefined) parseCurrency(answers.currency);
  const inputs = inputsAt(paths);
  const isSingle = inputs.length === 1 && !inputs[0]?.inFolder;
  const outcomes: (FileReport | Failure)[] = [];
  await withServices(async (services) => {
    for (const input of inputs) {
      try {
        const report = await importInput(services, input, answers, dryRun);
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
    if (json || dryRun || outcomes.every((outcome) => "error" in outcome)) return;
    // Doubts need the view's dictionaries, which are slow to load and which the import itself does without.
    const { printDoubts } = await import("./print-doubts.ts");
    printDoubts(await services.view());
  });
  if (outcomes.length === 0) throw userError("no_statements.paths", { paths: paths.join(", ") });
  if (json) printJson(isSingle ? outcomes[0] : outcomes);
  const failed = outcomes.filter((outcome) => "error" in outcome).length;
  if (failed > 0) remark(`${failed} of ${plural(outcomes.length, "file")} could not be imported.`);
}

async function importInput(services: LocalServices, { path }: Input, answers: Answers, dry_run: boolean) {
  const [name, bytes] = [basename(path), readInput(path)];
  const on_progress = bytes.length < LONG_IMPORT_BYTES ? undefined : (step: ImportStep) => showStep(name, step);
  const take = (answers: Answers) =>
    act(services, fileActions.import_file, { name, bytes, answers, dry_run, on_progress });
  try {
    return await take(answers);
  } catch (error) {
    if (!(error instanceof AccountQuestion && process.stdin.isTTY && process.stderr.isTTY)) throw error;
    // The prompts take about 50 ms to load, and most imports ask nothing.
    const { askAccount } = await import("./ask-account.ts");
    return take({ ...answers, account: await askAccount(name, error) });
  }
}

function showStep(fileName: string, progress: ImportStep): void {
  remark(`${fileName}: ${progress.step}${"rows" in progress ? ` ${plural(progress.rows, "row")}` : ""}…`);
}
