/** One value as the file writes it, and where. */
export interface Cell {
  line: number;
  text: string;
}
