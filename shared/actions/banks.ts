import { z } from "zod";
import { CONNECTORS } from "../ledger/banks/connectors/index.ts";
import { answerIn, linkBank, reconsent, returnFromBank, returnUrlOf } from "../ledger/banks/consent.ts";
import { missingKeys, storeKeys } from "../ledger/banks/keys.ts";
import { mapAccount } from "../ledger/banks/linked-accounts.ts";
import { parseCountry, searchBanks } from "../ledger/banks/search.ts";
import { describeLinks } from "../ledger/banks/status.ts";
import { syncBanks } from "../ledger/banks/sync.ts";
import { unlinkBank } from "../ledger/banks/unlink.ts";
import { loadSettings } from "../ledger/settings/load-settings.ts";
import { defineAction } from "./define-action.ts";

const id = z.int().positive();
const provider = z.string();
const request = {
  token: z.string().optional(),
  bank: z.string().optional(),
  country: z
    .string()
    .regex(/^[A-Za-z]{2}$/, "Use two letters")
    .transform(parseCountry)
    .optional(),
  business: z.boolean().optional(),
};

export const bankActions = {
  read_banks: defineAction({
    input: z.strictObject({}),
    ownHome: true,
    async run(_, { services, origin }) {
      const [{ config }, { today, country }] = await Promise.all([services.sidecar.readHome(), loadSettings(services)]);
      const providers = await Promise.all(
        CONNECTORS.map(async ({ name, title, region, keys, banksIn, needsAnswer }) => {
          return {
            name,
            title,
            region,
            keys,
            missing: await missingKeys(services, name),
            listsBanks: Boolean(banksIn),
            needsAnswer,
          };
        }),
      );
      return {
        links: await describeLinks(services, today),
        providers,
        country,
        returnUrl: returnUrlOf(config, origin),
        tokenUrl: config.banks.simplefin_token_url,
      };
    },
  }),

  save_bank_keys: defineAction({
    input: z.strictObject({ provider, keys: z.record(z.string(), z.string()), return_url: z.string().optional() }),
    ownHome: true,
    async run({ provider, keys, return_url }, { services, origin }) {
      const { config } = await services.sidecar.readHome();
      if (return_url && return_url !== returnUrlOf(config, origin))
        await services.sidecar.writeSetting("banks.return_url", return_url);
      await storeKeys(services, provider, keys);
      return { missing: await missingKeys(services, provider) };
    },
  }),

  search_banks: defineAction({
    input: z.strictObject({ provider, country: z.string() }),
    ownHome: true,
    run: ({ provider, country }, { services }) => searchBanks(services, provider, country),
  }),

  link_bank: defineAction({
    input: z.strictObject({ provider, ...request }),
    ownHome: true,
    run: ({ provider, ...given }, { services, origin }) =>
      linkBank(services, provider, given, { origin, inBrowser: true }),
  }),

  reconsent_bank: defineAction({
    input: z.strictObject({ id, token: request.token }),
    ownHome: true,
    run: ({ id, token }, { services, origin }) => reconsent(services, id, { token }, { origin, inBrowser: true }),
  }),

  finish_bank_visit: defineAction({
    input: z.strictObject({ address: z.string() }),
    ownHome: true,
    run: async ({ address }, { services }) => ({ id: await returnFromBank(services, answerIn(address)) }),
  }),

  sync_banks: defineAction({
    input: z.strictObject({ id: id.optional() }),
    ownHome: true,
    run: ({ id }, { services }) => syncBanks(services, { attended: true, only: id }),
  }),

  map_bank_account: defineAction({
    input: z.strictObject({ id, to: z.union([z.enum(["new", "ignored"]), z.strictObject({ account: z.string() })]) }),
    ownHome: true,
    run: async ({ id, to }, { services }) => ({ link: await mapAccount(services.db, id, to) }),
  }),

  unlink_bank: defineAction({
    input: z.strictObject({ id, force: z.boolean().optional() }),
    ownHome: true,
    run: ({ id, force }, { services }) => unlinkBank(services, id, { force }),
  }),
};
