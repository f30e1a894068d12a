import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { outlooksOf } from "../../shared/analysis/forecast/outlook.ts";
import { project } from "../../shared/analysis/forecast/projection.ts";
import { groupBy, sumBy } from "../../shared/base/collections/group.ts";
import { addDays } from "../../shared/base/dates/dates.ts";
import { parseAmount } from "../../shared/base/money/amount.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../shared/ledger/demo/store.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";
import { inNewHome } from "./new-home.ts";

const LEDGERS = join(SAMPLES, "public-data/ledgers");
const PUBLISHED = ["1997-03-10", "1997-10-20", "1998-06-30"];
// A step of 37 days visits every part of the month and of the year.
const ALL_OTHERS = Array.from({ length: 38 }, (_, index) => addDays("1995-02-03", 37 * index));
// All of them take some minutes, so they are tried only with CUT_OFFS=all.
const OTHERS = ALL_OTHERS.filter((_, index) => process.env.CUT_OFFS === "all" || index % 4 === 0);
const HORIZONS = [14, 30];

/** Imports ever longer cuts of one real ledger, and forecasts from each. */
async function tryLedger(services, fileName, isHeldOut) {
  const [header, ...lines] = readFileSync(join(LEDGERS, fileName), "utf8").trim().split(/\r?\n/);
  const upTo = (date) => lines.filter((line) => line.slice(0, 10) <= date);
  const balanceOn = (date) => parseAmount(upTo(date).at(-1).split(",").at(-1), "CZK");
  const results = [];
  for (const today of [...PUBLISHED, ...OTHERS].sort()) {
    const bytes = new TextEncoder().encode([header, ...upTo(today)].join("\n"));
    await importFile(services, bytes, { fileName, account: "checking", currency: "CZK" });
    const view = { ...(await services.view()), today };
    const [{ points }] = outlooksOf(view, project(view, 30), view.accounts);
    for (const days of HORIZONS) {
      const truth = balanceOn(points[days].date);
      results.push({ ...points[days], fileName, today, days, isHeldOut, truth, unchanged: balanceOn(today) });
    }
  }
  return results;
}

function gainOf(results) {
  const error = (key) => sumBy(results, (result) => Math.abs(result[key] - result.truth));
  return 100 - (100 * error("balance")) / error("unchanged");
}

/** The range that holds the gain nine times in ten, when the accounts are drawn again with replacement. */
function rangeOfGain(results) {
  const accounts = [...groupBy(results, ({ fileName }) => fileName).values()];
  const draws = fc.sample(fc.noBias(fc.nat(accounts.length - 1)), { seed: 1, numRuns: 1000 * accounts.length });
  const gains = Array.from({ length: 1000 }, () => gainOf(accounts.flatMap(() => accounts[draws.pop()])));
  gains.sort((a, b) => a - b);
  return `${gains[50].toFixed(1)} to ${gains[949].toFixed(1)}`;
}

function score(results) {
  const meanError = (key) => sumBy(results, (result) => Math.abs(result[key] - result.truth)) / results.length / 100;
  const held = results.filter(({ low, truth, high }) => low <= truth && truth <= high);
  return {
    forecasts: results.length,
    "error, CZK": Math.round(meanError("balance")),
    "if unchanged": Math.round(meanError("unchanged")),
    "better by": `${gainOf(results).toFixed(1)}%`,
    "90% range": rangeOfGain(results),
    "band held": `${((100 * held.length) / results.length).toFixed(1)}%`,
  };
}

if (hasSamples) {
  const results = [];
  const files = readdirSync(LEDGERS).filter((name) => name.endsWith(".csv"));
  for (const [index, name] of files.sort().entries())
    results.push(...(await inNewHome("1999-01-01", (home) => tryLedger(home, name, index % 2 === 1))));
  const table = {};
  for (const [cuts, dates] of Object.entries({
    "3 published cut-offs": PUBLISHED,
    [`${OTHERS.length} others`]: OTHERS,
  })) {
    for (const days of HORIZONS) {
      const own = results.filter((result) => result.days === days && dates.includes(result.today));
      table[`${cuts}, ${days} days`] = score(own);
      table[`${cuts}, ${days} days, seen half`] = score(own.filter(({ isHeldOut }) => !isHeldOut));
      table[`${cuts}, ${days} days, held-out half`] = score(own.filter(({ isHeldOut }) => isHeldOut));
    }
  }
  console.table(table);
} else {
  console.log("Real ledgers skipped: set COACH_SAMPLES to the folder that holds public-data/.");
}

const speed = {};
for (const rows of [undefined, 25_000, 100_000, 200_000]) {
  const today = "2026-12-25";
  await inNewHome(today, async (home) => {
    await storeDemo(home.db, generateDemo({ country: "US", today, rows }), new Date(0));
    const view = await home.view();
    const time = (of) => {
      const before = process.cpuUsage();
      outlooksOf(of, project(of, 90), of.accounts);
      const { user, system } = process.cpuUsage(before);
      return Math.round((user + system) / 1000);
    };
    speed[`${view.transactions.length} rows`] = { "first, CPU ms": time(view), "again, CPU ms": time(view) };
  });
}
console.table(speed);
