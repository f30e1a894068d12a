import { minorToDecimal } from "../../shared/base/money/amount.ts";
import { decisions } from "../../shared/home/database/decision-tables.ts";

import { importFile } from "../../shared/ledger/importing/import-file.ts";

import { loadLedger } from "../../shared/ledger/store/ledger.ts";
import { writeLedger } from "../../shared/ledger/store/write.ts";
import { household, importLines } from "./household.ts";

import { worded } from "./worded.ts";

/** An OFX file with a statement for each `{ number, lines }`. Lines are written as `statement` takes them. */
export function ofxFile(...accounts) {
  const blocks = accounts.map(({ number, lines, type = "CHECKING", currency = "USD", balance }) => {
    const day = (date) => date.replaceAll("-", "");
    const rows = lines.map((line, index) => {
      const [, date, amount, name] = /^(\S+) (\S+) (.*)$/.exec(line);
      return `<STMTTRN><TRNTYPE>OTHER<DTPOSTED>${day(date)}<TRNAMT>${amount}<FITID>${index + 1}<NAME>${name}</STMTTRN>`;
    });
    const stated = balance ? `<LEDGERBAL><BALAMT>${balance[1]}<DTASOF>${day(balance[0])}</LEDGERBAL>` : "";
    const body = `<BANKTRANLIST>\n${rows.join("\n")}\n</BANKTRANLIST>${stated}`;
    return type === "CARD"
      ? `<CCSTMTRS><CURDEF>${currency}<CCACCTFROM><ACCTID>${number}</CCACCTFROM>${body}</CCSTMTRS>`
      : `<STMTRS><CURDEF>${currency}<BANKACCTFROM><ACCTID>${number}<ACCTTYPE>${type}</BANKACCTFROM>${body}</STMTRS>`;
  });
  return `OFXHEADER:100\nDATA:OFXSGML\n\n<OFX>\n${blocks.join("\n")}\n</OFX>\n`;
}

/** A CSV file of such lines. */
export function csvFile(lines) {
  const rows = lines.map((line) => line.replace(/^(\S+) (\S+) (.*)$/, "$1,$3,$2"));
  return `Date,Description,Amount\n${rows.join("\n")}\n`;
}

/** A household with short ways to import into it and to read its ledger back as lines. */
export async function importingHousehold(...settings) {
  const home = await household(...settings);
  const { db } = home.services;
  const ledger = () => loadLedger(db);
  const rowsOf = async (name) => {
    const { accounts, rows } = await ledger();
    const id = accounts.find((account) => account.name === name)?.id;
    return rows.filter((row) => name === undefined || row.accountId === id);
  };
  return {
    ...home,
    db,
    ledger,
    rowsOf,
    /** The rows of one account, or of all, as sorted lines. */
    lines: async (name) => (await rowsOf(name)).map(lineOf).sort(),
    names: async () => (await ledger()).accounts.map(({ name }) => name),
    /** Imports lines or a statement, and gives the report with the `id` that undoes it. */
    take: (account, lines, format) => importLines(home.services, account, lines, { format }),
    file: async (text, options = {}) =>
      worded(await importFile(home.services, new TextEncoder().encode(text), { fileName: "export.txt", ...options })),
    /** Stores a decision on the row of an account whose text holds `text`. */
    decide: async (account, text, decision) => {
      const { id } = (await rowsOf(account)).find(({ description }) => description.includes(text));
      await writeLedger(db, async () => ({
        statements: [db.insert(decisions).values({ transactionId: id, ...decision })],
        result: id,
      }));
      return id;
    },
  };
}

function lineOf({ pending, date, amountMinor, currency, description }) {
  return `${pending ? "?" : ""}${date} ${minorToDecimal(amountMinor, currency)} ${description}`;
}
