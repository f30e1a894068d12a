import { formatMajor } from "../../shared/base/money/amount.ts";
import { print } from "../output.ts";

/** Writes amounts of one currency, and a question mark for one that is not known. */
export function moneyIn(currency: string): (major: number | null | undefined) => string {
  return (major) => (major == null ? "?" : formatMajor(major, currency));
}

/** A rate as the contract has it. */
export function rate(percent: number | null): string {
  return percent === null ? "?" : `${percent}%`;
}

/** Prints a heading with some indented lines under it, or nothing if there are none. */
export function printBlock(heading: string, lines: (string | false | null | undefined)[]): void {
  const shown = lines.filter(Boolean);
  if (shown.length > 0) print(`\n${heading}\n${shown.map((line) => `  ${line}`).join("\n")}`);
}

/** Prints the facts to record, each after the property that lacks it. */
export function printMissing(missing: { how: string; property?: string }[]): void {
  const lines = missing.map(({ how, property }) => (property ? `${property}: ${how}` : how));
  printBlock("To record", lines);
}
