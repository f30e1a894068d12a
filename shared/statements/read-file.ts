import { camt } from "./camt/camt.ts";
import { csv } from "./csv/csv.ts";
import { decodeText } from "./decode.ts";
import { notAStatement } from "./file-error.ts";
import { checkFileSize } from "./limits.ts";
import { mt940 } from "./mt940/mt940.ts";
import { ofx } from "./ofx/ofx.ts";
import { describeUnknown, otherKindOf } from "./other-files.ts";
import { qif } from "./qif/qif.ts";
import type { Format, ReadOptions, Source, StatementFile } from "./statement.ts";
import { settleUnreadable } from "./unreadable.ts";
import { xlsx } from "./xlsx/xlsx.ts";

/** The formats in the order in which they are tried: the ones with a clear signature first. */
const FORMATS: Format[] = [xlsx, ofx, camt, mt940, qif, csv];

/** Reads a bank file of any supported format, known by its content. */
export async function readStatementFile(bytes: Uint8Array, options: ReadOptions): Promise<StatementFile> {
  checkFileSize(options.fileName, bytes.length);
  const otherKind = otherKindOf(bytes);
  if (otherKind) throw notAStatement(options.fileName, otherKind);
  const source = lazySource(bytes);
  const format = FORMATS.find((candidate) => candidate.recognises(source));
  if (!format) throw notAStatement(options.fileName, describeUnknown(source.text));
  return { format: format.name, ...settleUnreadable(await format.read(source, options), options) };
}

function lazySource(bytes: Uint8Array): Source {
  let text: string | undefined;
  return {
    bytes,
    get text() {
      text ??= decodeText(bytes);
      return text;
    },
  };
}
