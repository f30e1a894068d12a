import { unzipSync } from "fflate";
import { dateFrom, isIsoDate } from "../../base/dates/dates.ts";
import { shorten } from "../../base/text/words.ts";
import { decodeText } from "../statements/decode.ts";
import { fileError } from "../statements/file-error.ts";
import type { EcbRate } from "./rates.ts";
import { isRate } from "./ratio.ts";

/** Several times the full history, which is under 10 MB. */
export const MAX_ECB_BYTES = 50_000_000;

const MONTHS = "January February March April May June July August September October November December".split(" ");

type Fault = "large" | "zip" | "short" | "columns" | "date" | "currency" | "rate" | "empty";

/** Refuses the file, at a line if the fault has one. `text` is what is wrong. */
type Refuse = (line: number | null, fault: Fault, text?: string, currency?: string) => never;

/** The rates in one of the ECB's files: XML, CSV or zipped, of any length. One bad rate refuses the whole file. */
export function readEcbFile(bytes: Uint8Array, fileName: string): EcbRate[] {
  const refuse: Refuse = (line, fault, text = "", currency = "") => {
    throw fileError(fileName, line, "bad_file.ecb", { fault, text: shorten(text, 30), currency });
  };
  if (bytes.length > MAX_ECB_BYTES) refuse(null, "large", String(MAX_ECB_BYTES / 1e6));
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  const text = decodeText(isZip ? unzip(bytes, refuse) : bytes).trimEnd();

  const rates: EcbRate[] = [];
  for (const { line, ...rate } of /^Date, ?[A-Z]{3}\b/.test(text) ? csvRates(text, refuse) : xmlRates(text, refuse)) {
    if (!isIsoDate(rate.date)) refuse(line, "date", rate.date);
    // The history has currencies that no longer exist, so any well-formed code will do.
    if (!/^[A-Z]{3}$/.test(rate.currency)) refuse(line, "currency", rate.currency);
    if (!isRate(rate.rate)) refuse(line, "rate", rate.rate, rate.currency);
    rates.push(rate);
  }
  return rates.length > 0 ? rates : refuse(null, "empty");
}

function unzip(bytes: Uint8Array, refuse: Refuse): Uint8Array {
  let taken = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) =>
    /\.(csv|xml)$/i.test(name) && originalSize <= MAX_ECB_BYTES && taken++ === 0;
  try {
    return Object.values(unzipSync(bytes, { filter }))[0] ?? new Uint8Array();
  } catch {
    return refuse(null, "zip");
  }
}

// The file is one flat kind of tag. Scanning it reads the history far faster than building a tree, and knows its lines.
function* xmlRates(text: string, refuse: Refuse) {
  let line = 1;
  let date = "";
  let inComment = false;
  for (const [token, attributes] of text.matchAll(/\n|<!--|-->|<Cube\s([^<>]{0,200})>/g)) {
    if (token === "<!--" || token === "-->") inComment = token === "<!--";
    if (attributes !== undefined && !inComment) {
      const { time, currency, rate = "" } = attributesOf(attributes);
      date = time ?? date;
      if (currency !== undefined) yield { line, currency, date, rate };
    }
    line += token.split("\n").length - 1;
  }
  if (date !== "" && !/<\/(\w+:)?Envelope\s*>/.test(text)) refuse(line, "short");
}

function attributesOf(text: string): Record<string, string | undefined> {
  const found = text.matchAll(/(time|currency|rate)\s*=\s*(["'])(.*?)\2/g);
  return Object.fromEntries(Array.from(found, ([, name, , value]) => [name, value]));
}

function* csvRates(text: string, refuse: Refuse) {
  const [header = [], ...rows] = text.split("\n").map((row) => row.split(",").map((cell) => cell.trim()));
  for (const [index, [day = "", ...cells]] of rows.entries()) {
    const line = index + 2;
    if (day === "" && cells.length === 0) continue;
    if (cells.length !== header.length - 1) refuse(line, "columns");
    const date = spelledDate(day) ?? day;
    for (const [column, rate] of cells.entries()) {
      if (rate !== "" && rate !== "N/A") yield { line, currency: header[column + 1] ?? "", date, rate };
    }
  }
}

/** The daily CSV writes "28 June 2024" where the history writes 2024-06-28. */
function spelledDate(text: string): string | null {
  const [, day, month = "", year] = /^(\d{1,2}) (\w+) (\d{4})$/.exec(text) ?? [];
  return dateFrom(Number(year), MONTHS.indexOf(month) + 1, Number(day));
}
