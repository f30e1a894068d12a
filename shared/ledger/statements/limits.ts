import { fileError } from "./file-error.ts";

const MEGABYTE = 1024 * 1024;

/** The largest file that is read. */
export const MAX_FILE_BYTES = 100 * MEGABYTE;

/** The most rows that one file may hold. */
export const MAX_ROWS = 2_000_000;

/** The most that a workbook may hold once unzipped. */
const MAX_UNZIPPED_BYTES = 400 * MEGABYTE;

/** The most columns that a table may have. */
const MAX_COLUMNS = 500;

/** How deep XML elements may nest. */
export const MAX_XML_DEPTH = 64;

/** Refuses a file past the size limit. Call it before loading the file, where the size is known. */
export function checkFileSize(fileName: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw fileError(fileName, null, "file_too_large.megabytes", { most: MAX_FILE_BYTES / MEGABYTE });
}

/** Refuses a file past the row limit. */
export function checkRowCount(fileName: string, rows: number): void {
  if (rows > MAX_ROWS) throw fileError(fileName, null, "file_too_large.rows", { most: MAX_ROWS });
}

/** Refuses a workbook that would unzip to more than the limit. */
export function checkUnzippedSize(fileName: string, bytes: number): void {
  if (bytes > MAX_UNZIPPED_BYTES)
    throw fileError(fileName, null, "file_too_large.unzipped", { most: MAX_UNZIPPED_BYTES / MEGABYTE });
}

/** Refuses a row past the column limit. */
export function checkColumnCount(fileName: string, line: number, columns: number): void {
  if (columns > MAX_COLUMNS) throw fileError(fileName, line, "bad_file.columns", { most: MAX_COLUMNS });
}
