export const EXPORT_FORMATS = ["csv", "json", "hledger"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const BY_EXTENSION: [RegExp, ExportFormat][] = [
  [/\.csv$/i, "csv"],
  [/\.json$/i, "json"],
  [/\.(journal|hledger|ledger|j)$/i, "hledger"],
];

/** The format that a file's name asks for, if any. */
export function formatOfFile(name: string): ExportFormat | undefined {
  return BY_EXTENSION.find(([extension]) => extension.test(name))?.[1];
}
