import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readEcbFile } from "../../../../shared/ledger/rates/ecb-file.ts";
import { ecbXml } from "../../../support/ecb.ts";

const DAYS = { "2024-06-28": { USD: "1.0705", GBP: "0.84638" } };
const RATES = [
  { currency: "USD", date: "2024-06-28", rate: "1.0705" },
  { currency: "GBP", date: "2024-06-28", rate: "0.84638" },
];
const HISTORY_CSV = "Date,USD,CYP,GBP,\n2024-06-28,1.0705,N/A,0.84638,\n";
const read = (content) => readEcbFile(typeof content === "string" ? strToU8(content) : content, "rates");

test.each([
  ["the daily XML", ecbXml(DAYS, "'")],
  ["the history XML, on one line", ecbXml(DAYS).replaceAll("\n", "")],
  ["XML with a rate commented out", ecbXml(DAYS).replace("</Cube>", '<!-- <Cube currency="JPY" rate="1"/> --></Cube>')],
  ["the daily CSV", "\ufeffDate, USD, GBP, \r\n28 June 2024, 1.0705, 0.84638, \r\n"],
  ["the history CSV", HISTORY_CSV],
  ["the zipped history", zipSync({ "eurofxref-hist.csv": strToU8(HISTORY_CSV) })],
])("%s gives its rates digit for digit", (_, content) => {
  expect(read(content)).toEqual(RATES);
});

test.each([
  [ecbXml(DAYS).replace("0.84638", "0,84638"), 'line 5: "0,84638" is not a rate for GBP'],
  [ecbXml(DAYS).replace("1.0705", "0.0"), 'line 4: "0.0" is not a rate for USD'],
  [ecbXml({ "2024-02-30": { USD: "1" } }), '"2024-02-30" is not a date'],
  [ecbXml(DAYS).slice(0, -40), "cut short"],
  [HISTORY_CSV.slice(0, -4), "line 2: this line does not have the columns"],
  ["<html>Not found</html>", "no reference rates"],
  ["PK broken", "zip file is damaged"],
])("a faulty file is refused whole (%#)", (content, message) => {
  expect(() => read(content)).toThrow(message);
});
