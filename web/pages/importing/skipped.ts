import { count, number } from "../../format/figures.ts";
import type { Report } from "./preview.ts";

type Skipped = Report["skipped"][number];

const LINES_NAMED = 5;

const WORDS: Record<Skipped["kind"], [one: string, many: string, sentence: (reason: string) => string]> = {
  balance: ["balance line", "balance lines", () => "states a balance, and is no transaction"],
  total: ["total line", "total lines", () => "states a total, and is no transaction"],
  text: ["line of text", "lines of text", () => "is a title or a note, and is no transaction"],
  other: ["line left out", "lines left out", (reason) => `is left out: ${reason}`],
  unreadable: ["transaction skipped", "transactions skipped", (reason) => `is skipped: ${reason}`],
};

/** Such as "2 balance lines". */
export function skippedCount({ kind, count: lines }: Skipped): string {
  const [one, many] = WORDS[kind];
  return count(lines, one, many);
}

/** What each of the lines is. */
export function skippedSentences({ kind, rows }: Skipped): string[] {
  const [, , sentence] = WORDS[kind];
  return rows.map(({ line, reason }) => `Line ${line} ${sentence(reason)}.`);
}

/** Such as "1 unreadable transaction skipped, at line 4". */
export function unreadableWords(lines: number[]): string {
  const more = lines.length > LINES_NAMED ? ` and ${number(lines.length - LINES_NAMED)} more` : "";
  const place = `${lines.length === 1 ? "line" : "lines"} ${lines.slice(0, LINES_NAMED).join(", ")}${more}`;
  return `${count(lines.length, "unreadable transaction")} skipped, at ${place}`;
}
