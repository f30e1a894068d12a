import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { type Gaps, regionActions } from "../../shared/actions/settings/region.ts";
import { type IsoDate, parseDate } from "../../shared/base/dates/dates.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { minorToDecimal, parseAmount } from "../../shared/base/money/amount.ts";
import { type Currency, parseCurrency } from "../../shared/base/money/currency.ts";
import { plural } from "../../shared/base/text/words.ts";
import { converterInto } from "../../shared/ledger/rates/convert.ts";
import { MAX_ECB_BYTES } from "../../shared/ledger/rates/ecb-file.ts";
import { loadRatesFor } from "../../shared/ledger/rates/load.ts";
import type { TypedRate } from "../../shared/ledger/rates/rates.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { act, defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

type Options = { json?: boolean; on?: IsoDate };
type Stored = Awaited<ReturnType<typeof regionActions.fetch_rates.run>>;

const CHANGES = [
  defineChange({
    command: "fetch",
    summary: "Download the European Central Bank's reference rates",
    example: "--range 90d",
    action: regionActions.fetch_rates,
    print: printStored,
    json: ({ report }) => report,
  }),
  defineChange({
    command: "import <file>",
    summary: "Read a file of the ECB's reference rates: XML, CSV or zip",
    example: "eurofxref-hist.xml",
    action: regionActions.import_rates,
    flags: { bytes: false },
    args: ({ file }) => ({ file: basename(String(file)), bytes: bytesOf(String(file)) }),
    print: printStored,
    json: ({ report }) => report,
  }),
  defineChange({
    command: "set <base> <quote> <rate>",
    summary: "Type a rate: one BASE is worth RATE of QUOTE. It wins over the ECB's",
    example: "USD EUR 0.93 --on 2026-11-01",
    action: regionActions.set_rate,
    flags: { date: "on" },
    print({ rate, ...gaps }) {
      print(`${describeRate(rate)} from ${rate.date}.`);
      remarkOn(gaps);
    },
    json: ({ rate }) => rate,
  }),
  defineChange({
    command: "remove <base> <quote>",
    summary: "Remove a rate that you typed",
    example: "USD EUR --on 2026-11-01",
    action: regionActions.remove_rate,
    flags: { date: "on" },
    print: (rate) => print(`Removed ${describeRate(rate)} of ${rate.date}.`),
  }),
];

export default function addRateCommands(program: Command): void {
  const rates = addExamples(program.command("rates"), "fetch");
  addExamples(rates.command("list", { isDefault: true }), "--json")
    .description("Show the stored rates, and the transactions that still lack one")
    .option("--json", "print JSON")
    .action(list);
  for (const add of CHANGES) add(rates);
  addSubcommand(rates, "convert", "Convert an amount as the reports would", "100 USD GBP --on 2024-06-28")
    .argument("<amount>")
    .argument("<from>", "its currency", parseCurrency)
    .argument("<to>", "the currency wanted", parseCurrency)
    .option("--on <date>", "the day of the rate; today by default", (text) => parseDate(text, "--on"))
    .option("--json", "print JSON")
    .action(convert);
}

async function list({ json }: Options): Promise<void> {
  const { typed, ecb, ...gaps } = await withServices((services) => act(services, regionActions.read_rates, {}));
  if (json) return printJson({ typed, ecb, missing: gaps.missing });
  const lines = [
    ...typed.map((rate) => ({ ...rate, source: "typed" })),
    ...ecb.map(({ currency, latest, days, first, last }) => ({
      base: "EUR",
      quote: currency,
      rate: latest,
      date: last ?? "",
      source: `ECB, ${plural(days, "day")} since ${first}`,
    })),
  ];
  if (lines.length === 0) print("No rates yet. Get the ECB's with `coach rates fetch`, or use `coach rates set`.");
  else {
    printTable(lines, [
      ["Date", ({ date }) => date],
      ["Rate", describeRate],
      ["Source", ({ source }) => source],
    ]);
  }
  remarkOn(gaps);
}

function convert(amount: string, from: Currency, to: Currency, { on, json }: Options): Promise<void> {
  const given = parseAmount(amount, from);
  return withServices(async (services) => {
    const date = on ?? (await loadSettings(services)).today;
    const rates = await loadRatesFor(services.db, [{ currency: from, date }], to);
    const amountMinor = converterInto(to, rates).convert(given, from, date);
    if (amountMinor === null) throw userError("no_rate.conversion", { from, to, date });
    if (json) printJson({ amountMinor, currency: to, date });
    else print(`${minorToDecimal(given, from)} ${from} = ${minorToDecimal(amountMinor, to)} ${to} on ${date}`);
  });
}

function bytesOf(path: string) {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw userError("no_file.ecb_rates", { path });
  if (file.size > MAX_ECB_BYTES) throw userError("bad_file.ecb_rates_too_large", { path });
  return readFileSync(path);
}

function printStored({ report, ...gaps }: Stored): void {
  const days = report.first === report.last ? `of ${report.last}` : `from ${report.first} to ${report.last}`;
  const corrected = report.corrected > 0 ? `, ${report.corrected.toLocaleString("en")} corrected` : "";
  print(`Read ${plural(report.read, "rate")} ${days}: ${report.added.toLocaleString("en")} new${corrected}.`);
  remarkOn(gaps);
}

function describeRate({ base, quote, rate }: TypedRate): string {
  return `1 ${base} = ${rate} ${quote}`;
}

function remarkOn({ missing, currency: home }: Gaps): void {
  for (const { currency, transactions, from, to } of missing) {
    remark(`Note: no rate for ${plural(transactions, "transaction")} in ${currency}, from ${from} to ${to}.`);
    remark(`To type one: coach rates set ${currency} ${home} RATE --on ${from}`);
  }
}
