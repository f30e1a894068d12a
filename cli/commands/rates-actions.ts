import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { ecbRangeFor, missingRates } from "../../shared/analysis/scope/missing-rates.ts";
import type { IsoDate } from "../../shared/base/dates/dates.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { minorToDecimal, parseAmount } from "../../shared/base/money/amount.ts";
import type { Currency } from "../../shared/base/money/currency.ts";
import { plural } from "../../shared/base/text/words.ts";
import { converterInto } from "../../shared/ledger/rates/convert.ts";
import { MAX_ECB_BYTES, readEcbFile } from "../../shared/ledger/rates/ecb-file.ts";
import { saveEcbRates, summariseEcbRates } from "../../shared/ledger/rates/ecb-rates.ts";
import { type EcbRange, fetchEcbRates } from "../../shared/ledger/rates/fetch-ecb.ts";
import { loadRatesFor } from "../../shared/ledger/rates/load.ts";
import type { EcbRate, TypedRate } from "../../shared/ledger/rates/rates.ts";
import { loadTypedRates, removeTypedRate, setTypedRate } from "../../shared/ledger/rates/typed-rates.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import type { Services } from "../../shared/view/household/load.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

interface Options {
  json?: boolean;
  on?: IsoDate;
  range?: EcbRange;
}

export function listRates({ json }: Options): Promise<void> {
  return withServices(async ({ db, view }) => {
    const [typed, ecb, household] = await Promise.all([loadTypedRates(db), summariseEcbRates(db), view()]);
    if (json) return printJson({ typed, ecb, missing: missingRates(household) });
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
    remarkOnMissing(household);
  });
}

export function fetchRates(options: Options): Promise<void> {
  return withServices(async (services) => {
    const view = await services.view();
    const range = options.range ?? ecbRangeFor(view);
    await store(services, await fetchEcbRates(services.fetch, view.config, range), options);
  });
}

export function importRates(path: string, options: Options): Promise<void> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new UserError("no_file", `There is no file at ${path}. Check its name.`);
  if (file.size > MAX_ECB_BYTES) throw new UserError("bad_file", `${path} is too large to be one of the ECB's files.`);
  const rates = readEcbFile(readFileSync(path), basename(path));
  return withServices((services) => store(services, rates, options));
}

export function setRate(typed: Omit<TypedRate, "date">, { on, json }: Options): Promise<void> {
  return withServices(async (services) => {
    const rate = await setTypedRate(services.db, { ...typed, date: on ?? (await loadSettings(services)).today });
    if (json) return printJson(rate);
    print(`${describeRate(rate)} from ${rate.date}.`);
    remarkOnMissing(await services.view());
  });
}

export async function removeRate(base: Currency, quote: Currency, { on, json }: Options): Promise<void> {
  const rate = await withServices(({ db }) => removeTypedRate(db, base, quote, on));
  if (json) printJson(rate);
  else print(`Removed ${describeRate(rate)} of ${rate.date}.`);
}

export function convertAmount(amount: string, from: Currency, to: Currency, { on, json }: Options): Promise<void> {
  const given = parseAmount(amount, from);
  return withServices(async (services) => {
    const date = on ?? (await loadSettings(services)).today;
    const rates = await loadRatesFor(services.db, [{ currency: from, date }], to);
    const amountMinor = converterInto(to, rates).convert(given, from, date);
    if (amountMinor === null) {
      const wayOut = `Run coach rates fetch, or coach rates set ${from} ${to} RATE --on ${date}.`;
      throw new UserError("no_rate", `No rate converts this amount from ${from} to ${to} on ${date}. ${wayOut}`);
    }
    if (json) printJson({ amountMinor, currency: to, date });
    else print(`${minorToDecimal(given, from)} ${from} = ${minorToDecimal(amountMinor, to)} ${to} on ${date}`);
  });
}

async function store(services: Services, rates: EcbRate[], { json }: Options): Promise<void> {
  const report = await saveEcbRates(services.db, rates);
  if (json) return printJson(report);
  const days = report.first === report.last ? `of ${report.last}` : `from ${report.first} to ${report.last}`;
  const corrected = report.corrected > 0 ? `, ${report.corrected.toLocaleString("en")} corrected` : "";
  print(`Read ${plural(report.read, "rate")} ${days}: ${report.added.toLocaleString("en")} new${corrected}.`);
  remarkOnMissing(await services.view());
}

function describeRate({ base, quote, rate }: TypedRate): string {
  return `1 ${base} = ${rate} ${quote}`;
}

function remarkOnMissing(view: HouseholdView): void {
  for (const { currency, transactions, from, to } of missingRates(view)) {
    remark(`Note: no rate for ${plural(transactions, "transaction")} in ${currency}, from ${from} to ${to}.`);
    remark(`To type one: coach rates set ${currency} ${view.settings.currency} RATE --on ${from}`);
  }
}
