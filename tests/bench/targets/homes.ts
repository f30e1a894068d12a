import { memoize } from "../../../shared/base/collections/memoize.ts";
import { minorToDecimal } from "../../../shared/base/money/amount.ts";
import { generateDemo } from "../../../shared/ledger/demo/generate.ts";
import { makeHome, TODAY } from "../../support/home.ts";
import { timeCoach } from "./timing.ts";

const homes = [];

/** An empty home that lasts until `removeHomes`. */
export function newHome() {
  homes.push(makeHome());
  return homes.at(-1);
}

export function removeHomes() {
  for (const home of homes.splice(0)) home.remove();
}

/** The demo household at a size: four accounts, with loans, contracts, budgets and goals in its memory. */
export const demoHome = memoize((rows) => {
  const home = newHome();
  timeCoach(home, "demo", "--country", "US", "--rows", String(rows));
  // Otherwise each server would start the day's run beside what is being timed.
  timeCoach(home, "config", "set", "schedule.enabled", "false");
  return home;
});

/** The same household's rows as one CSV export: its `path`, its `rows` and their `sumMinor`. */
export const bankFile = memoize((size) => {
  const { rows } = generateDemo({ country: "US", today: TODAY, rows: size });
  const lines = rows.map(({ date, description, amountMinor }) =>
    [date, `"${description.replaceAll('"', '""')}"`, minorToDecimal(amountMinor, "USD")].join(","),
  );
  const path = newHome().write("bank.csv", `Date,Description,Amount\n${lines.join("\n")}\n`);
  return { path, rows, sumMinor: rows.reduce((sum, { amountMinor }) => sum + amountMinor, 0) };
});
