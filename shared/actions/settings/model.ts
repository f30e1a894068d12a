import { z } from "zod";
import { rule } from "../../base/messages/issues.ts";
import { BACKENDS } from "../../coach/agent/backends/index.ts";
import { connectModel, findChoices } from "../../coach/agent/setup.ts";
import { summariseUsage } from "../../coach/agent/usage-log.ts";
import { forgetLabels, labelMerchants } from "../../coach/labelling/labels.ts";
import { leftoversOf } from "../../coach/labelling/leftovers.ts";
import { requestsFor } from "../../coach/labelling/request.ts";
import { BACKEND_NAMES } from "../../home/config/backend-names.ts";
import { SECRET_FORM } from "../../home/config/secret-names.ts";
import { readSentLog } from "../../privacy/log/sent-log.ts";
import { defineAction } from "../define-action.ts";

const backend = z.enum(BACKEND_NAMES);
const kinds = Object.values(BACKENDS);
const secret = z.enum(kinds.flatMap((kind) => kind.secret ?? []));
const key = z.string().max(2000).regex(SECRET_FORM, rule("check.api_key"));
const addresses = kinds.flatMap(({ reach }) => ("address" in reach ? (`llm.${reach.address}` as const) : []));

// A paired phone is a browser too, so nothing here may name a program to run or move the database.
const preference = z.enum([
  "coach.backend",
  "coach.tone",
  "coach.language",
  "coach.monthly_cap_usd",
  "coach.prices",
  "coach.schedule_weekly",
  "coach.schedule_monthly",
  ...addresses,
  "privacy.model_detail",
  "privacy.local_only",
]);

export const modelActions = {
  read_preferences: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const { coach, llm, privacy } = (await services.sidecar.readHome()).config;
      return { coach, llm, privacy };
    },
  }),

  /** A value is as typed. Null puts a setting back at its default. */
  set_preferences: defineAction({
    input: z.strictObject({ values: z.partialRecord(preference, z.string().max(500).nullable()) }),
    run: ({ values }, { services }) => services.sidecar.writeSettings(values),
  }),

  list_backends: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => ({ backends: await findChoices(services) }),
  }),

  /** Nothing is saved unless the model passes its test. */
  connect_model: defineAction({
    input: z.strictObject({
      backend,
      model: z.string().max(200).optional(),
      address: z.string().max(500).optional(),
      key: key.optional(),
    }),
    async run(args, { services }) {
      const { name, model, recipient } = await connectModel(services, args);
      return { backend: name, model, recipient };
    },
  }),

  /** Has the model label some merchants. One whose name may not be sent is passed over. */
  label_merchants: defineAction({
    input: z.strictObject({ keys: z.array(z.string()) }),
    terminalOnly: true,
    async run({ keys }, { services }) {
      const { businesses } = await leftoversOf(services.db, await services.view());
      const labels = [];
      for (const request of requestsFor(businesses.filter(({ key }) => keys.includes(key))))
        labels.push(...(await labelMerchants(services, request)));
      return { labels: labels.map((label) => ({ ...label, merchant: label.merchant.name })) };
    },
  }),

  forget_labels: defineAction({
    input: z.strictObject({}),
    terminalOnly: true,
    run: async (_, { services }) => ({ removed: await forgetLabels(services.db) }),
  }),

  /** Null forgets the key. No action reads one back. */
  set_key: defineAction({
    input: z.strictObject({ name: secret, key: key.nullable() }),
    run: ({ name, key }, { services }) => services.sidecar.writeSecret(name, key),
  }),

  read_usage: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => ({ lines: await summariseUsage(services) }),
  }),

  read_privacy_log: defineAction({
    input: z.strictObject({ last: z.int().min(1).max(1000) }),
    run: async ({ last }, { services }) => ({ entries: (await readSentLog(services, last)).entries.reverse() }),
  }),
};
