import { z } from "zod";
import { CONNECTORS } from "../ledger/banks/connectors/index.ts";
import {
  answerIn,
  finishOpenVisit,
  linkBank,
  reconsent,
  returnFromBank,
  returnUrlOf,
} from "../ledger/banks/consent.ts";
import { missingKeys, storeKeys } from "../ledger/banks/keys.ts";
import { mapAccount } from "../ledger/banks/linked-accounts.ts";
import { parseCountry, searchBanks } from "../ledger/banks/search.ts";
import { describeLinks } from "../ledger/banks/status.ts";
import { syncBanks } from "../ledger/banks/sync.ts";
import { unlinkBank } from "../ledger/banks/unlink.ts";
import { loadSettings } from "../ledger/settings/load-settings.ts";
import { type ActionContext, defineAction } from "./define-action.ts";

const id = z.int().positive();
const link = z.union([id, z.string()]).describe("Its number or name, from `coach bank list`");
const provider = z.string();
const token = z.string().optional();
const country = z
  .string()
  .transform(parseCountry)
  .optional()
  .describe("The bank's country, if it is not the household's");
/** The server's address, which a terminal has to give. A browser's request shows it. */
const server = z.string().default("");

function whereabouts({ origin }: ActionContext, server: string) {
  return { origin: origin || server, inBrowser: origin !== "" };
}

export const bankActions = {
  read_banks: defineAction({
    input: z.strictObject({}),
    ownHome: true,
    async run(_, { services, origin }) {
      const [{ config }, { today, country }] = await Promise.all([services.sidecar.readHome(), loadSettings(services)]);
      const providers = await Promise.all(
        CONNECTORS.map(async ({ name, title, keys, banksIn, needsAnswer }) => {
          const missing = await missingKeys(services, name);
          return { name, title, keys, missing, listsBanks: Boolean(banksIn), needsAnswer };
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
        await services.sidecar.writeSettings({ "banks.return_url": return_url });
      await storeKeys(services, provider, keys);
      return { missing: await missingKeys(services, provider) };
    },
  }),

  search_banks: defineAction({
    input: z.strictObject({ provider, country, words: z.string().optional().describe("Part of a name") }),
    ownHome: true,
    run: ({ provider, country, words }, { services }) => searchBanks(services, provider, country, words),
  }),

  link_bank: defineAction({
    input: z.strictObject({
      provider,
      token,
      bank: z.string().optional(),
      country,
      business: z.boolean().optional(),
      server,
    }),
    ownHome: true,
    run: ({ provider, server, ...given }, context) =>
      linkBank(context.services, provider, given, whereabouts(context, server)),
  }),

  reconsent_bank: defineAction({
    input: z.strictObject({ link, token, server }),
    ownHome: true,
    run: ({ link, token, server }, context) =>
      reconsent(context.services, link, { token }, whereabouts(context, server)),
  }),

  /**
   * Completes a consent from the `address` that the bank's page ended on, else by asking each waiting link's service.
   */
  finish_bank_visit: defineAction({
    input: z.strictObject({ address: z.string().optional(), id: id.optional() }),
    ownHome: true,
    run: async ({ address, id }, { services }) => ({
      id: await (address === undefined ? finishOpenVisit(services, id) : returnFromBank(services, answerIn(address))),
    }),
  }),

  /** A bank is told that its customer is present only if `attended`. */
  sync_banks: defineAction({
    input: z.strictObject({ link: link.optional(), attended: z.boolean().default(true) }),
    ownHome: true,
    run: ({ link, attended }, { services }) => syncBanks(services, { attended, only: link, retry: true }),
  }),

  map_bank_account: defineAction({
    input: z.strictObject({ id, to: z.union([z.enum(["new", "ignored"]), z.strictObject({ account: z.string() })]) }),
    ownHome: true,
    run: async ({ id, to }, { services }) => ({ link: await mapAccount(services.db, id, to) }),
  }),

  unlink_bank: defineAction({
    input: z.strictObject({
      link,
      force: z.boolean().optional().describe("Forget it even if the service cannot be reached"),
    }),
    ownHome: true,
    run: ({ link, force }, { services }) => unlinkBank(services, link, { force }),
  }),
};
