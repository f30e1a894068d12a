import { readFileSync } from "node:fs";
import { join } from "node:path";
import { recurringOf } from "../../shared/analysis/recurring/recurring.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../shared/ledger/demo/store.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { trueSeries } from "./demo-truth.ts";
import { SAMPLES } from "./samples.ts";

const LEDGERS = join(SAMPLES, "public-data/ledgers");

/** Each real account's standing orders that were ever paid. */
export function standingOrders() {
  const truth = JSON.parse(readFileSync(join(LEDGERS, "truth.json"), "utf8"));
  return Object.entries(truth).map(([account, orders]) => ({
    account,
    orders: orders.filter((order) => order.payments_seen > 0),
  }));
}

/** Imports a real ledger, and counts the orders that are found with the right partner, amount and cadence. */
export async function scoreLedger(services, { account, orders }) {
  const options = { fileName: `${account}.csv`, account, currency: "CZK" };
  await importFile(services, readFileSync(join(LEDGERS, `${account}.csv`)), options);
  const transfers = recurringOf(await services.view()).filter(({ payments }) =>
    payments.at(-1).description.startsWith("PREVOD NA UCET"),
  );
  const isSeriesOf = (order) => (series) =>
    series.cadence === "monthly" &&
    series.payments.every(({ description }) => description.endsWith(order.partner)) &&
    // The table of orders rounds to ten hellers what the ledger may not.
    Math.abs(series.expectedMinor + order.amount * 100) <= 100;
  const missed = orders.filter((order) => !transfers.some(isSeriesOf(order)));
  return { wanted: orders.length, found: orders.length - missed.length, reported: transfers.length, missed };
}

/** Stores a demo, and counts the true series that are found with their cadence and most of their payments. */
export async function scoreDemo(services, options) {
  const demo = generateDemo(options);
  await storeDemo(services.db, demo, new Date(0));
  const truth = trueSeries(demo.rows);
  const unmatched = new Set(recurringOf(await services.view()));
  const missed = truth.filter((wanted) => !unmatched.delete([...unmatched].find((series) => agree(series, wanted))));
  // The generator works out card payments and interest from balances, so its truth does not list them.
  const invented = [...unmatched].filter(
    ({ kind, category }) => kind !== "card_payment" && category !== "income.interest",
  );
  const found = truth.length - missed.length;
  return { wanted: truth.length, found, reported: found + invented.length, missed, invented };
}

function agree({ account, cadence, payments }, wanted) {
  if (account.name !== wanted.account || cadence !== wanted.cadence) return false;
  const marks = new Set(wanted.rows.map(({ date, description }) => `${date} ${description}`));
  const common = payments.filter(({ date, description }) => marks.has(`${date} ${description}`)).length;
  return common > Math.max(payments.length, wanted.rows.length) / 2;
}
