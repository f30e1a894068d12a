import { z } from "zod";
import { NO_CURRENCY } from "../money/currency.ts";
import { defineAction } from "./define-action.ts";

export const settingActions = {
  read_household: defineAction({
    input: z.strictObject({}),
    async run(_, { services, isDemo }) {
      const { today, settings, members, accounts, categories, transactions, config } = await services.view();
      return {
        is_demo: isDemo,
        today,
        country: settings.country,
        currency: settings.currency ?? NO_CURRENCY,
        time_zone: settings.timeZone,
        is_confirmed: Object.values(settings.sources).every((source) => source === "declared"),
        has_model: config.coach.backend !== "none",
        first_date: transactions[0]?.date ?? null,
        last_date: transactions.at(-1)?.date ?? null,
        members: members.map(({ id, name, role }) => ({ id, name, role })),
        accounts: accounts.map(({ name, type, currency, owner, closedOn }) => ({
          name,
          type,
          currency,
          owner,
          closed_on: closedOn,
        })),
        categories: [...categories],
      };
    },
  }),
};
