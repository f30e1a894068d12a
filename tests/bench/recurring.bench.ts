import { recurringOf } from "../../shared/analysis/recurring/recurring.ts";
import { sumBy } from "../../shared/base/collections/group.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../shared/ledger/demo/store.ts";
import { scoreDemo, scoreLedger, standingOrders } from "../support/recurring-scores.ts";
import { hasSamples } from "../support/samples.ts";
import { inNewHome } from "./new-home.ts";

const DEMO_DATES = ["2026-12-25", "2027-03-01", "2027-05-31", "2027-08-20", "2027-10-09", "2028-02-29"];

function summarise(scores) {
  const [wanted, found, reported] = ["wanted", "found", "reported"].map((key) => sumBy(scores, (score) => score[key]));
  const percent = (whole) => `${((100 * found) / whole).toFixed(1)}%`;
  return { true: wanted, found, reported, recall: percent(wanted), precision: percent(reported) };
}

const accuracy = {};
if (hasSamples) {
  const scores = [];
  for (const ledger of standingOrders())
    scores.push(await inNewHome("1999-01-01", (home) => scoreLedger(home, ledger)));
  accuracy["real ledgers"] = summarise(scores);
  accuracy["real ledgers, held-out half"] = summarise(scores.filter((_, index) => index % 2 === 1));
} else {
  console.log("Real ledgers skipped: set COACH_SAMPLES to the folder that holds public-data/.");
}
for (const country of ["US", "FR"]) {
  const scores = [];
  for (const [index, today] of DEMO_DATES.entries())
    scores.push(await inNewHome(today, (home) => scoreDemo(home, { country, today, seed: index + 1 })));
  accuracy[`demo ${country}`] = summarise(scores);
}
console.table(accuracy);

const speed = {};
for (const rows of [25_000, 100_000, 400_000]) {
  const [today] = DEMO_DATES;
  speed[`${rows} rows`] = await inNewHome(today, async (home) => {
    await storeDemo(home.db, generateDemo({ country: "US", today, rows }), new Date(0));
    const view = await home.view();
    const before = process.cpuUsage();
    const series = recurringOf(view).length;
    const { user, system } = process.cpuUsage(before);
    return { series, "CPU, ms": Math.round((user + system) / 1000) };
  });
}
console.table(speed);
