/** Prints rows as a Markdown table, ready for the manual. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

export const count = (number) => number.toLocaleString("en");
export const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 1 : 0)}×`;
export const megabytes = (bytes) => `${count(Math.round(bytes / 1e6))} MB`;

export function duration(ms) {
  if (ms >= 1000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
  return `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}
