import { z } from "zod";
import { groupBy } from "../../base/collections/group.ts";
import type { Code, Message } from "../../base/messages/message.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { type FileReport, unreadableLines } from "../../ledger/importing/report.ts";
import type { SkippedRow } from "../../ledger/statements/format.ts";
import { bytesOf, uploadedFile } from "../upload.ts";
import { answers } from "./answers.ts";
import { importAnswered } from "./files.ts";
import { questionOf } from "./questions.ts";

/** A file from the browser, with what the user has settled about it. */
export const dropped = z.strictObject({ file: uploadedFile, answers: answers.default({}) });
export type Dropped = z.output<typeof dropped>;

/** Imports a dropped file, and gives the outcome or what the user must settle first. */
export async function takeFile(ports: Ports, { file, answers }: Dropped, assumed_currency?: string, dry_run = false) {
  try {
    const upload = { name: file.name, bytes: bytesOf(file) };
    const report = await importAnswered(ports, { ...upload, answers, assumed_currency, dry_run });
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

const MOST_SHOWN = 20;

/** The kind of each skipped line that never was a transaction, by its reason's code. */
const HARMLESS: Partial<Record<Code, "balance" | "total" | "text">> = {
  "skipped.balance": "balance",
  "skipped.opening": "balance",
  "skipped.bare_balance": "balance",
  "skipped.total": "total",
  "skipped.text": "text",
  "skipped.note": "text",
  "skipped.no_figures": "text",
};

const kindOf = ({ reason, unreadable }: SkippedRow) =>
  unreadable ? ("unreadable" as const) : (HARMLESS[reason.code] ?? ("other" as const));

/** A file's lines that became no transaction, by what they are: how many of each kind, and the first of them. */
function skippedByKind(skipped: SkippedRow[]) {
  return [...groupBy(skipped, kindOf)].map(([kind, rows]) => ({
    kind,
    count: rows.length,
    rows: rows.slice(0, MOST_SHOWN),
  }));
}
