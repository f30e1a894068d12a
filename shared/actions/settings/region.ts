import { z } from "zod";
import { ecbRangeFor, missingRates } from "../../analysis/scope/missing-rates.ts";
import { NO_CURRENCY, parseCurrency } from "../../base/money/currency.ts";
import { loadKnownAccounts } from "../../ledger/importing/known-accounts.ts";
import { readEcbFile } from "../../ledger/rates/ecb-file.ts";
import { saveEcbRates, summariseEcbRates } from "../../ledger/rates/ecb-rates.ts";
import { fetchEcbRates } from "../../ledger/rates/fetch-ecb.ts";
import type { EcbRate } from "../../ledger/rates/rates.ts";
import { loadTypedRates, removeTypedRate, setTypedRate } from "../../ledger/rates/typed-rates.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { isSpendable, purposeOf } from "../../ledger/store/accounts.ts";
import { spendingSignOf } from "../../ledger/store/corrections/turn-signs.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { countryCode, currencyCode, isoDate } from "../../tools/fields.ts";
import type { Services } from "../../view/household/load.ts";
import { defineAction } from "../define-action.ts";

const pair = z.strictObject({
  base: z.string().describe("A currency"),
  quote: z.string().describe("Another currency"),
});

export const regionActions = {
  /** What the web app loads before any page. */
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
      const [typed, ecb] = await Promise.all([loadTypedRates(services.db), summariseEcbRates(services.db)]);
      return { typed, ecb, ...(await gapsOf(services)) };
    },
  }),

  fetch_rates: defineAction({
    input: z.strictObject({
      range: z.enum(["daily", "90d", "all"]).optional().describe("How far back; by default, as far as needed"),
    }),
    async run({ range }, { services }) {
      const view = await services.view();
      return store(services, await fetchEcbRates(services.fetch, view.config, range ?? ecbRangeFor(view)));
    },
  }),

  import_rates: defineAction({
    terminalOnly: true,
    input: z.strictObject({ file: z.string().describe("One of the ECB's files"), bytes: z.instanceof(Uint8Array) }),
    run: ({ file, bytes }, { services }) => store(services, readEcbFile(bytes, file)),
  }),

  set_rate: defineAction({
    input: pair.extend({
      rate: z.string().max(30).describe("A decimal number"),
      date: isoDate.optional().describe("The first day on which it holds; today by default"),
    }),
    async run({ base, quote, rate, date }, { services }) {
      const typed = { base: parseCurrency(base), quote: parseCurrency(quote), rate };
      const stored = await setTypedRate(services.db, { ...typed, date: date ?? (await loadSettings(services)).today });
      return { rate: stored, ...(await gapsOf(services)) };
    },
  }),

  remove_rate: defineAction({
    input: pair.extend({ date: isoDate.optional().describe("Its day, if the pair has several") }),
    run: ({ base, quote, date }, { services }) =>
      removeTypedRate(services.db, parseCurrency(base), parseCurrency(quote), date),
  }),
};

async function store(services: Services, rates: EcbRate[]) {
  return { report: await saveEcbRates(services.db, rates), ...(await gapsOf(services)) };
}

/** The transactions that no rate converts into the household's currency. */
export type Gaps = Awaited<ReturnType<typeof gapsOf>>;

async function gapsOf(services: Services) {
  const view = await services.view();
  return { currency: view.settings.currency, missing: missingRates(view) };
}

function accountLine(account: Account) {
  const { name, type, currency, owner, closedOn, closingDay, dueDay } = account;
  const days = { closed_on: closedOn, closing_day: closingDay, due_day: dueDay };
  return { name, type, currency, owner, purpose: purposeOf(account), spendable: isSpendable(account), ...days };
}
