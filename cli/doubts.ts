import { formatMajor, toMajor } from "../shared/base/money/amount.ts";
import { plural } from "../shared/base/text/words.ts";
import { type DoubtLine, wordsAround } from "../shared/tools/parts/doubts.ts";

/** A doubt with its amount in major units, as a tool's result has it. */
export function inMajorUnits(doubt: DoubtLine): DoubtLine {
  return { ...doubt, amount: toMajor(doubt.amount, doubt.currency) };
}

/** Two lines: what a doubt is about, and its question. */
export function askingOf(doubt: DoubtLine): string[] {
  const { merchant, likelier_type, amount, currency, transaction_count, last } = doubt;
  const { where } = wordsAround(doubt);
  const stake = `${formatMajor(amount, currency)} in ${plural(transaction_count, "row")}, last on ${last}`;
  const kind = doubt.kind === "is_other_kind" ? ` It looks like: ${likelier_type}.` : "";
  return [`${merchant ? `${merchant} (${where})` : where}: ${stake}`, `${doubt.question}${kind}`];
}

/** A doubt, with the command for each answer. */
export function describeDoubt(doubt: DoubtLine): string {
  const width = Math.max(...doubt.answers.map(({ length }) => length));
  const { choices } = wordsAround(doubt);
  const commands = choices.map(({ answer, label }) => `coach review ${doubt.id} ${answer.padEnd(width)}   ${label}`);
  return `Question: ${[...askingOf(doubt), ...commands].join("\n  ")}`;
}
