import { done, skipped } from "../../../shared/actions/daily-run/step.ts";
import { missingRates } from "../../../shared/analysis/scope/missing-rates.ts";
import { daysBetween } from "../../../shared/base/dates/dates.ts";
import { message } from "../../../shared/base/messages/message.ts";
import { saveEcbRates, summariseEcbRates } from "../../../shared/ledger/rates/ecb-rates.ts";
import { type EcbRange, fetchEcbRates, REACH_OF_90_DAY_FILE } from "../../../shared/ledger/rates/fetch-ecb.ts";
import type { HouseholdView } from "../../../shared/view/household/view.ts";
import type { HostStep } from "../host-step.ts";

/** Fetches the ECB's rates, if the user has allowed it and the household has money in a second currency. */
export const rateStep: HostStep = {
  name: "rates",
  title: message("step.rates"),
  async run(services) {
    const view = await services.view();
    if (!holdsForeignMoney(view) && missingRates(view).length === 0) return skipped(message("step.rates.none"));
    if (!view.config.schedule.fetch_rates) return skipped(message("step.rates.off"));
    const range = rangeNeeded(view, await summariseEcbRates(services.db));
    if (!range) return skipped(message("step.rates.current"));
    const { added } = await saveEcbRates(services.db, await fetchEcbRates(services.fetch, view.config, range));
    return done(message("step.rates.added", { added }));
  },
};

function holdsForeignMoney({ accounts, memory, settings }: HouseholdView): boolean {
  const held = [...accounts.filter(({ closedOn }) => !closedOn), ...memory.assets, ...memory.liabilities];
  return held.some(({ currency }) => currency && currency !== settings.currency);
}

function rangeNeeded(view: HouseholdView, stored: Awaited<ReturnType<typeof summariseEcbRates>>): EcbRange | null {
  const dates = stored.flatMap(({ first, last }) => (first && last ? [first, last] : [])).sort();
  const [first = view.today, last] = [dates[0], dates.at(-1)];
  const isFar = (date: string) => daysBetween(date, view.today) > REACH_OF_90_DAY_FILE;
  // A currency that the ECB does not quote stays missing, and must not bring the whole history down every day.
  const lacksHistory = missingRates(view).some(({ from }) => isFar(from) && from < first);
  if (lacksHistory || (last && isFar(last))) return "all";
  return last && last >= view.today ? null : "90d";
}
