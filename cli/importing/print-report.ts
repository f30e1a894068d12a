import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural, shorten } from "../../shared/base/text/words.ts";
import { kindNoun } from "../../shared/ledger/importing/notes.ts";
import type { FileReport } from "../../shared/ledger/importing/report.ts";
import type { ImportReport } from "../../shared/ledger/store/import-statements.ts";
import { print, printTable, remark } from "../output.ts";

const MOST_SKIPPED_SHOWN = 20;

/** Prints what an import did, or would do. */
export function printReport(report: FileReport): void {
  if (report.repeated) {
    print(`${report.file}: already imported (import ${report.importId}). Nothing was added.`);
    return;
  }
  const status = report.dryRun ? "dry run, nothing was changed" : `import ${report.importId}`;
  print(`${report.file} (${report.format.toUpperCase()}, ${status})`);
  if (report.dryRun) for (const line of report.reading) print(`  ${line}`);
  for (const account of report.accounts) print(linesOf(account, report.dryRun).join("\n    "));
  if (report.preview.length === 0) return;
  print("");
  printTable(report.preview, [
    ["Line", ({ line }) => String(line), "right"],
    ["Date", ({ date, pending }) => (pending ? `${date} pending` : date)],
    ["Amount", ({ amountMinor, currency }) => formatMinor(amountMinor, currency), "right"],
    ["Description", ({ description }) => shorten(description, 60)],
  ]);
}

/** Prints an import's skipped rows, warnings and notes, on stderr. */
export function printRemarks({ file, skipped, warnings, notes }: FileReport): void {
  for (const { line, reason } of skipped.slice(0, MOST_SKIPPED_SHOWN))
    remark(`Skipped: ${file}, line ${line}: ${reason}`);
  const more = skipped.length - MOST_SKIPPED_SHOWN;
  if (more > 0) remark(`Skipped: ${plural(more, "more row")}. --json lists them all.`);
  for (const warning of warnings) remark(`Warning: ${file}: ${warning}`);
  for (const note of notes) remark(`Note: ${note}`);
}

function linesOf(report: ImportReport, dryRun: boolean): string[] {
  const { currency, balance } = report;
  const counts = [
    `${plural(report.added, "transaction")} ${dryRun ? "to add" : "added"}`,
    report.duplicates > 0 && `${report.duplicates.toLocaleString("en")} already there`,
    report.pending > 0 && `${report.pending} pending`,
    report.settled > 0 && `${plural(report.settled, "pending charge")} now posted`,
    report.dropped > 0 && `${plural(report.dropped, "pending charge")} dropped`,
  ];
  const facts = [
    report.first && `${report.first} to ${report.last}, net ${formatMinor(report.sumMinor, currency)}`,
    balance && `balance ${formatMinor(balance.amountMinor, currency)} on ${balance.date}`,
  ];
  const heading = `  ${report.account}${report.created ? " (new account)" : ""}: ${counts.filter(Boolean).join(", ")}`;
  const reading = `${kindNoun(report.type)} in ${currency}; the file shows spending as ${report.spendingSign}`;
  return [heading, reading, facts.filter(Boolean).join(", ")].filter(Boolean);
}
