/** A file's reading or report, with its messages in a terminal's words. */
export function worded(file) {
  const lists = ["warnings", "reading", "notes"].flatMap((key) => (file[key] ? [[key, file[key].map(String)]] : []));
  const skipped = file.skipped.map((row) => ({ ...row, reason: String(row.reason) }));
  return { ...file, ...Object.fromEntries(lists), skipped };
}
