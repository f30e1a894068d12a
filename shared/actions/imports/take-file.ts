import { z } from "zod";
import type { Message } from "../../base/messages/message.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { type FileReport, unreadableLines } from "../../ledger/importing/report.ts";
import { bytesOf, uploadedFile } from "../upload.ts";
import { answers } from "./answers.ts";
import { importAnswered } from "./files.ts";
import { questionOf } from "./questions.ts";
import { skippedByKind } from "./skipped-lines.ts";

/** A file from the browser, with what the user has settled about it. */
export const dropped = z.strictObject({ file: uploadedFile, answers: answers.default({}) });
export type Dropped = z.output<typeof dropped>;

/** Imports a dropped file, and gives the outcome or what the user must settle first. */
export async function takeFile(ports: Ports, { file, answers }: Dropped, assumed_currency?: string, dry_run = false) {
  try {
    const report = await importAnswered(ports, {
      name: file.name,
      bytes: bytesOf(file),
      answers,
      assumed_currency,
      dry_run,
    });
    return { report: shown(report), question: null };
  } catch (error) {
    const question = questionOf(error);
    if (!question) throw error;
    return { report: null, question };
  }
}

// The page has a field for the currency in place of these notes.
const isOnCurrency = ({ code }: Message) =>
  code === "import.currency_of_account" || code === "import.currency_of_household";

function shown(report: FileReport) {
  const { repeated, format, added, reading, warnings, notes, skipped, accounts, preview } = report;
  return {
    import_id: report.importId,
    repeated,
    format,
    added,
    reading,
    warnings,
    notes: notes.filter((note) => !isOnCurrency(note)),
    currency_assumed: notes.some(isOnCurrency),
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
