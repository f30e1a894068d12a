import { z } from "zod";
import { ecbRangeFor, missingRates } from "../../analysis/scope/missing-rates.ts";
import { NO_CURRENCY } from "../../base/money/currency.ts";
import { loadKnownAccounts } from "../../ledger/importing/known-accounts.ts";
import { saveEcbRates } from "../../ledger/rates/ecb-rates.ts";
import { fetchEcbRates } from "../../ledger/rates/fetch-ecb.ts";
import { loadTypedRates, removeTypedRate, setTypedRate } from "../../ledger/rates/typed-rates.ts";
import { isSpendable, purposeOf } from "../../ledger/store/accounts.ts";
import { spendingSignOf } from "../../ledger/store/corrections/turn-signs.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { countryCode, currencyCode, isoDate } from "../../tools/fields.ts";
import { defineAction } from "../define-action.ts";

const pairOnDay = z.strictObject({ base: currencyCode, quote: currencyCode, date: isoDate });

export const regionActions = {
  read_household: defineAction({
    input: z.strictObject({}),
    async run(_, { services, isDemo }) {
      const { today, settings, members, accounts, categories, transactions, config, memory, isCopy } =
        await services.view();
      const known = await loadKnownAccounts(services.db);
      const signs = new Map(known.map(({ id, records }) => [id, spendingSignOf(records)]));
      return {
        is_demo: isDemo,
        is_copy: isCopy,
        today,
        country: settings.country,
        currency: settings.currency ?? NO_CURRENCY,
        time_zone: settings.timeZone,
        is_confirmed: Object.values(settings.sources).every((source) => source === "declared"),
        has_model: config.coach.backend !== "none",
        first_date: transactions[0]?.date ?? null,
        last_date: transactions.at(-1)?.date ?? null,
        members: members.map(({ id, name, role }) => ({ id, name, role })),
        accounts: accounts.map((account) => ({
          ...accountLine(account),
          spending_sign: signs.get(account.id) ?? null,
        })),
        categories: [...categories],
        names: {
          assets: memory.assets.map(({ id, name }) => ({ id, name })),
          liabilities: memory.liabilities.map(({ id, name }) => ({ id, name })),
          events: memory.events.map(({ id, title }) => ({ id, name: title })),
        },
      };
    },
  }),

  set_region: defineAction({
    input: z.strictObject({ country: countryCode, currency: currencyCode, timezone: z.string().max(100) }),
    run(region, { services, actor }) {
      const ops = Object.entries(region).map(([path, value]) => ({ op: "set" as const, path, value }));
      return services.sidecar.changeMemory({ source: actor, edits: [{ file: "household.yaml", ops }] });
    },
  }),

  read_rates: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const [view, typed] = await Promise.all([services.view(), loadTypedRates(services.db)]);
      return { typed, missing: missingRates(view) };
    },
  }),

  fetch_rates: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const view = await services.view();
      return saveEcbRates(services.db, await fetchEcbRates(services.fetch, view.config, ecbRangeFor(view)));
    },
  }),

  set_rate: defineAction({
    input: pairOnDay.extend({ rate: z.string().max(30) }),
    run: (rate, { services }) => setTypedRate(services.db, rate),
  }),

  remove_rate: defineAction({
    input: pairOnDay,
    run: ({ base, quote, date }, { services }) => removeTypedRate(services.db, base, quote, date),
  }),
};

function accountLine(account: Account) {
  const { name, type, currency, owner, closedOn, closingDay, dueDay } = account;
  const days = { closed_on: closedOn, closing_day: closingDay, due_day: dueDay };
  return { name, type, currency, owner, purpose: purposeOf(account), spendable: isSpendable(account), ...days };
}
