import { message } from "../../base/messages/message.ts";
import type { ReadOptions } from "../../base/money/statement.ts";
import { camt } from "./camt/camt.ts";
import { csv } from "./csv/csv.ts";
import type { Format, StatementFile } from "./format.ts";
import { checkFileSize } from "./limits.ts";
import { mt940 } from "./mt940/mt940.ts";
import { ofx } from "./ofx/ofx.ts";
import { describeUnknown, notAStatement, otherKindOf } from "./other-files.ts";
import { qif } from "./qif/qif.ts";
import { sourceOf } from "./source.ts";
import { settleUnreadable } from "./unreadable.ts";
import { xlsx } from "./xlsx/xlsx.ts";

/** The formats in the order in which they are tried: the ones with a clear signature first. */
const FORMATS: Format[] = [xlsx, ofx, camt, mt940, qif, csv];

/** Reads a bank file of any supported format, known by its content. */
export async function readStatementFile(bytes: Uint8Array, options: ReadOptions): Promise<StatementFile> {
  checkFileSize(options.fileName, bytes.length);
  const otherKind = otherKindOf(bytes);
  if (otherKind) throw notAStatement(options.fileName, otherKind);
  const source = sourceOf(bytes, options);
  const format = FORMATS.find((candidate) => candidate.recognises(source));
  if (!format) throw notAStatement(options.fileName, describeUnknown(source.text));
  const file = settleUnreadable(await format.read(source, options), options);
  const { encoding } = source;
  if (encoding) file.reading.unshift(message("read.encoding", { encoding }));
  return { format: format.name, encoding, ...file };
}
