/** One value as the file writes it, and where. */
export interface Cell {
  line: number;
  text: string;
}

/** How a column's way of writing was settled, for the `reading` and the `warnings` of a file. */
export interface Findings {
  reading: string[];
  warnings: string[];
}

/** What every refusal for ambiguity ends with. */
export function askFor(flag: string): string {
  return `\nNothing was imported. Add ${flag}; the choice is remembered for this account.`;
}
