import { z } from "zod";
import { toMajor } from "../../base/money/amount.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { importFile } from "../../ledger/importing/import-file.ts";
import { NAMES_NO_CURRENCY } from "../../ledger/importing/notes.ts";
import type { ImportOptions } from "../../ledger/importing/options.ts";
import { type FileReport, unreadableLines } from "../../ledger/importing/report.ts";
import { bytesOf, uploadedFile } from "../upload.ts";
import { answers, questionOf } from "./questions.ts";
import { skippedByKind } from "./skipped-lines.ts";

/** A file from the browser, with what the user has settled about it. */
export const dropped = z.strictObject({ file: uploadedFile, answers: answers.default({}) });
export type Dropped = z.output<typeof dropped>;

/** The browser's answers as the options that `coach import` makes of its flags. */
export function optionsOf({ file, answers: given }: Dropped): ImportOptions {
  const { account, currency, type, separate, decimal, encoding } = given;
  return {
    fileName: file.name,
    account,
    currency,
    type,
    separate,
    sameAccount: given.same_account,
    newNumber: given.new_number,
    skipUnreadable: given.skip_unreadable,
    choices: { dateOrder: given.date_order, decimal, spendingSign: given.spending_sign, encoding },
  };
}

/** Imports a file, and gives the outcome or what the user must settle first. */
export async function takeFile(ports: Ports, upload: Dropped, more: Pick<ImportOptions, "assumedCurrency" | "dryRun">) {
  try {
    const report = await importFile(ports, bytesOf(upload.file), { ...optionsOf(upload), ...more });
    return { report: shown(report), question: null };
  } catch (error) {
    const question = questionOf(error);
    if (!question) throw error;
    return { report: null, question };
  }
}

function shown({
  importId,
  repeated,
  format,
  added,
  reading,
  warnings,
  notes,
  skipped,
  accounts,
  preview,
}: FileReport) {
  return {
    import_id: importId,
    repeated,
    format,
    added,
    reading,
    warnings,
    notes: notes.filter((note) => !note.startsWith(NAMES_NO_CURRENCY)),
    currency_assumed: notes.some((note) => note.startsWith(NAMES_NO_CURRENCY)),
    skipped: skippedByKind(skipped),
    unreadable_lines: unreadableLines(skipped),
    accounts: accounts.map(({ sumMinor, balance, ...counts }) => ({
      ...counts,
      net: toMajor(sumMinor, counts.currency),
      balance: balance && { amount: toMajor(balance.amountMinor, counts.currency), date: balance.date },
    })),
    preview: preview.map(({ date, description, amountMinor, currency, pending }) => ({
      date,
      description,
      amount: toMajor(amountMinor, currency),
      currency,
      pending,
    })),
  };
}
