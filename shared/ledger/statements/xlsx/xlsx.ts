import { UserError } from "../../../base/errors/user-error.ts";
import { fileError } from "../file-error.ts";
import type { Format } from "../format.ts";
import { readSheets } from "../table/read-sheets.ts";
import type { Sheet } from "../table/row.ts";
import { sheetsOf } from "./workbook.ts";

/** Excel workbooks, which are zip archives. */
export const xlsx: Format = {
  name: "xlsx",
  recognises: ({ bytes }) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4,
  read: ({ bytes }, options) => readSheets(openWorkbook(bytes, options.fileName), options, []),
};

function openWorkbook(bytes: Uint8Array, fileName: string): Sheet[] {
  try {
    return sheetsOf(bytes, fileName);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw fileError(fileName, null, "bad_file.workbook");
  }
}
