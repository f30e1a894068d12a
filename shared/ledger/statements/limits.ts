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

const WAY_OUT = "Export a shorter period, or split the file.";

/** Refuses a file past the size limit. Call it before loading the file, where the size is known. */
export function checkFileSize(fileName: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw tooLarge(fileName, `the file is over the limit of ${megabytes(MAX_FILE_BYTES)}`);
}

/** Refuses a file past the row limit. */
export function checkRowCount(fileName: string, rows: number): void {
  if (rows > MAX_ROWS) throw tooLarge(fileName, `the file is over the limit of ${MAX_ROWS.toLocaleString("en")} rows`);
}

/** Refuses a workbook that would unzip to more than the limit. */
export function checkUnzippedSize(fileName: string, bytes: number): void {
  if (bytes <= MAX_UNZIPPED_BYTES) return;
  throw tooLarge(fileName, `unzipped, the workbook is over the limit of ${megabytes(MAX_UNZIPPED_BYTES)}`);
}

/** Refuses a row past the column limit. */
export function checkColumnCount(fileName: string, line: number, columns: number): void {
  if (columns <= MAX_COLUMNS) return;
  throw fileError(fileName, line, `the row is over the limit of ${MAX_COLUMNS} columns. Is this a bank statement?`);
}

const megabytes = (bytes: number) => `${bytes / MEGABYTE} MB`;

const tooLarge = (fileName: string, cause: string) =>
  fileError(fileName, null, `${cause}. ${WAY_OUT}`, "file_too_large");
