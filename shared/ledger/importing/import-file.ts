import { sumBy } from "../../base/collections/group.ts";
import { message } from "../../base/messages/message.ts";
import { NO_CURRENCY } from "../../base/money/currency.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { describeProblem, firstOfEachFile } from "../../home/memory/problems.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { loadSettings } from "../settings/load-settings.ts";
import { describeGuesses } from "../settings/settings.ts";
import { fileError } from "../statements/file-error.ts";
import type { StatementFile } from "../statements/format.ts";
import { readStatementFile } from "../statements/read-file.ts";
import { accountNamed, checkName } from "../store/accounts.ts";
import { freeIds, type ImportReport, type Intake, planStatement } from "../store/import-statements.ts";
import { type LedgerChange, writeLedger } from "../store/write.ts";
import { withNamesFollowing } from "./follow-kind.ts";
import { weighBesideRows, weighStatement } from "./kind.ts";
import { loadKnownAccounts } from "./known-accounts.ts";
import { notesOn } from "./notes.ts";
import type { ImportOptions } from "./options.ts";
import type { Placement } from "./place-statement.ts";
import { type PlacedFile, type ReadFile, readAndPlace, readerFor } from "./read-and-place.ts";
import { type FileReport, totalsOf } from "./report.ts";
import { digestOf, repeatReport } from "./same-file.ts";

const PREVIEW_ROWS = 8;

/** Imports one bank file: all of it in one write, or nothing. It throws an `AccountQuestion` if only the user can place it. */
export async function importFile(ports: Ports, bytes: Uint8Array, options: ImportOptions): Promise<FileReport> {
  return importStatements(ports, (reading) => readStatementFile(bytes, reading), await digestOf(bytes), options);
}

/** `importFile` for a file of any format, given its reader and its digest, by which a repeat is known. */
export async function importStatements(
  ports: Ports,
  readFile: ReadFile,
  digest: string,
  given: ImportOptions,
): Promise<FileReport> {
  const { db } = ports;
  const choices = Object.fromEntries(Object.entries(given.choices ?? {}).filter(([, value]) => value !== undefined));
  const options = { ...given, choices, account: given.account === undefined ? undefined : checkName(given.account) };
  const { problems, ...settings } = await loadSettings(ports);
  const currency = options.assumedCurrency ?? settings.currency ?? NO_CURRENCY;
  const read = readerFor(readFile, options, { ...settings, currency });

  const { report, isFirst } = await writeLedger(db, async () => {
    const known = await loadKnownAccounts(db);
    const repeated = repeatReport(known, digest, options);
    if (repeated) return { statements: [], result: { report: repeated, isFirst: false } };
    options.onProgress?.({ step: "reading" });
    const placed = await readAndPlace(db, known, read, options);
    const plan = await planFile(db, placed, options, { digest, at: ports.now() });
    // Later files with the same --account must still find the account under that name.
    const { statements, result } = options.account === undefined ? await withNamesFollowing(ports, known, plan) : plan;
    return { statements, result: { report: result, isFirst: known.every(({ records }) => records.length === 0) } };
  });
  const guesses = isFirst && !options.dryRun ? describeGuesses(await loadSettings(ports)) : null;
  const broken = firstOfEachFile(problems).map((problem) =>
    message("import.memory_left_out", { problem: describeProblem(problem) }),
  );
  return { ...report, notes: [...report.notes, ...(guesses ? [guesses] : []), ...broken] };
}

async function planFile(
  db: Database,
  { file, placements }: PlacedFile,
  options: ImportOptions,
  origin: { digest: string; at: Date },
): Promise<LedgerChange<FileReport>> {
  const { fileName, dryRun = false } = options;
  const { format, skipped, warnings, reading } = file;
  if (placements.some(({ statement }) => statement.currency === NO_CURRENCY))
    throw fileError(fileName, null, "unknown_currency.file");
  const rows = sumBy(placements, ({ statement }) => statement.rows.length);
  options.onProgress?.({ step: "matching", rows });

  const ids = await freeIds(db);
  const statements: SqlStatement[] = [];
  const accounts: ImportReport[] = [];
  for (const placement of placements) {
    const intake = intakeOf(placement, options, placements.length === 1);
    const details = accounts.length === 0 ? { ...intake.details, ...inWords(file) } : intake.details;
    const { statement, account } = placement;
    const plan = await planStatement(db, statement, { ...intake, ...origin, format, details }, account, ids);
    // A file that is read in a second way would count its rows twice, under two dates or signs.
    const earlier = account?.records.find(({ digest }) => digest === origin.digest);
    if (earlier && plan.result.added > 0)
      throw fileError(fileName, null, "already_imported.otherwise", { id: earlier.fileId });
    statements.push(...plan.statements);
    accounts.push(plan.result);
  }

  if (!dryRun) options.onProgress?.({ step: "saving", rows });
  const result = {
    file: fileName,
    format,
    ...totalsOf(accounts),
    importId: dryRun ? null : ids.file,
    repeated: false,
    dryRun,
    skipped,
    warnings,
    reading,
    notes: placements.flatMap((placement) => notesOn(placement, options)),
    preview: dryRun ? placements.flatMap(({ statement }) => statement.rows.slice(0, PREVIEW_ROWS)) : [],
  };
  return { statements: dryRun ? [] : statements, result };
}

/** A file's remarks as the ledger keeps them. */
function inWords({ skipped, warnings }: StatementFile) {
  return { skipped: skipped.map((row) => ({ ...row, reason: String(row.reason) })), warnings: warnings.map(String) };
}

function intakeOf(
  { statement, name, account }: Placement,
  options: ImportOptions,
  isAlone: boolean,
): Omit<Intake, "format" | "at"> {
  const { fileName, choices, separate, sameAccount } = options;
  const isOtherName = isAlone && account && options.account && !accountNamed([account], options.account);
  return {
    fileName,
    account: name,
    // One --type cannot be right for every account of a file that states its own.
    accountType: isAlone || !statement.account.type ? options.type : undefined,
    details: {
      choices,
      separate,
      sameAccount,
      alias: isOtherName ? options.account : undefined,
      kindWeights: weighStatement(statement, fileName),
      besideRows: weighBesideRows(statement, fileName),
      nameIsMadeUp: (!account && options.account === undefined) || undefined,
    },
  };
}
