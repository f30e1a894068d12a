import type { RowFilters } from "../shared/analysis/rows/filtered.ts";
import { oneLine } from "../shared/base/text/words.ts";
import type { Receipt, ShownFigure } from "../shared/tools/tracing/receipts/receipt.ts";

/** A receipt with the command that lists its rows. */
type Listed = Omit<Receipt, "parts"> & { command?: string; parts?: (Listed & { figure: string })[] };

const FLAGS: Partial<Record<keyof RowFilters, string>> = { date_from: "from", date_to: "to" };

/** What stands in place of a receipt under a figure that no tool gave. */
const GIVEN = {
  user: "Your own figure, not checked",
  earlier_answer: "Repeated from this conversation",
  suggestion: "The coach's suggestion, not from your data",
};

/** Figures whose receipts also say how to list their rows. */
export function withCommands(figures: readonly ShownFigure[]) {
  return figures.map(({ receipt, ...figure }) => ({ ...figure, receipt: receipt && listed(receipt) }));
}

/** The lines that go under an answer: each figure once, with what it is. */
export function receiptLines(figures: ReturnType<typeof withCommands>): string[] {
  const width = Math.max(0, ...figures.map(({ text }) => text.length));
  const indent = " ".repeat(width + 4);
  const entries = figures.map((figure) => {
    const below = figure.receipt ? linesUnder(figure.receipt) : [];
    return [`  ${figure.text.padStart(width)}  ${oneLine(wordsFor(figure))}`, ...below.map((line) => indent + line)];
  });
  return [...new Set(entries.map((lines) => lines.join("\n")))];
}

function wordsFor({ problem, given, receipt }: ReturnType<typeof withCommands>[number]): string {
  if (problem) return receipt ? `NOT VERIFIED. This number is: ${receipt.text}` : "NOT VERIFIED. No tool gave it.";
  if (receipt) return receipt.text;
  return GIVEN[given ?? "earlier_answer"];
}

function linesUnder({ command, parts = [] }: Listed): string[] {
  const ofParts = parts.flatMap((part) => [
    `${part.figure}: ${oneLine(part.text)}`,
    ...linesUnder(part).map((line) => `  ${line}`),
  ]);
  return command ? [command] : ofParts;
}

function listed<One extends Receipt>(receipt: One): One & Listed {
  return { ...receipt, command: receipt.rows && commandFor(receipt.rows), parts: receipt.parts?.map(listed) };
}

function commandFor(rows: RowFilters): string {
  const flags = Object.entries(rows).map(([name, value]) => {
    const flag = FLAGS[name as keyof RowFilters] ?? name.replaceAll("_", "-");
    return `--${flag} ${shellWord(String(value))}`;
  });
  return ["coach transactions", ...flags].join(" ");
}

// Within single quotes, neither a POSIX shell nor PowerShell expands anything.
function shellWord(text: string): string {
  if (/^\w[\w.-]*$/.test(text)) return text;
  return `'${process.platform === "win32" ? text.replace(/['‘’‚‛]/g, "$&$&") : text.replaceAll("'", String.raw`'\''`)}'`;
}
