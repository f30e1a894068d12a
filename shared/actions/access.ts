import { z } from "zod";
import { UserError } from "../base/errors/user-error.ts";
import { answerRequest, reviewRequest } from "../home/access/oauth/consent.ts";
import { listGrants, revokeGrants } from "../home/access/oauth/grants.ts";
import { createPairingLink, listAdults, listDevices, revokeDevice } from "../home/access/remote/devices.ts";
import { createToken, listTokens, resumeToken, revokeToken } from "../home/access/tokens.ts";
import { MODEL_SCOPES } from "../home/database/access-tables.ts";
import { type ActionContext, defineAction } from "./define-action.ts";

const name = z.string().trim().min(1, "Give it one").max(60, "Use at most 60 characters");
const query = z.string().max(16_000);

/** Who may come in: tokens, OAuth clients and paired devices. */
export const accessActions = {
  list_clients: defineAction({
    input: z.strictObject({}),
    ownHome: true,
    run: async (_, { services, origin, publicUrl = null }) => ({
      origin,
      public_url: publicUrl,
      tokens: await listTokens(services),
      clients: await listGrants(services),
    }),
  }),
  // A token that reads real names is made at the terminal only.
  create_token: defineAction({
    input: z.strictObject({ name, scope: z.enum(MODEL_SCOPES) }),
    ownHome: true,
    run: async ({ name, scope }, { services }) => ({ token: await createToken(services, name, scope) }),
  }),
  revoke_token: defineAction({
    input: z.strictObject({ name: z.string() }),
    ownHome: true,
    run: ({ name }, { services }) => revokeToken(services, name),
  }),
  resume_token: defineAction({
    input: z.strictObject({ name: z.string() }),
    ownHome: true,
    async run({ name }, { services }) {
      if ((await listTokens(services)).some((token) => token.name === name && token.scope === "owner"))
        throw new UserError("terminal_only", "This token reads real names. Use `coach token resume` at a terminal.");
      await resumeToken(services, name);
    },
  }),
  revoke_client: defineAction({
    input: z.strictObject({ id: z.int().positive() }),
    ownHome: true,
    run: ({ id }, { services }) => revokeGrants(services, String(id)),
  }),
  review_client_request: defineAction({
    input: z.strictObject({ query, look_up: z.boolean().optional() }),
    ignoresDemo: true,
    run: ({ query, look_up }, context) => reviewRequest(context.services, issuerOf(context), query, look_up),
  }),
  answer_client_request: defineAction({
    input: z.strictObject({ query, answer: z.enum([...MODEL_SCOPES, "deny"]) }),
    ignoresDemo: true,
    run: async ({ query, answer }, context) => ({
      redirect: await answerRequest(context.services, issuerOf(context), query, answer, context.actor),
    }),
  }),
  list_devices: defineAction({
    input: z.strictObject({}),
    ownHome: true,
    run: async (_, { services, deviceId, publicUrl = null }) => ({
      public_url: publicUrl,
      adults: await listAdults(services),
      devices: (await listDevices(services)).map((device) => ({ ...device, isThis: device.id === deviceId })),
    }),
  }),
  pair_device: defineAction({
    input: z.strictObject({ name, member: z.string().optional() }),
    ownHome: true,
    run: ({ name, member }, { services, origin, publicUrl }) =>
      createPairingLink(services, publicUrl ?? origin, name, member),
  }),
  revoke_device: defineAction({
    input: z.strictObject({ id: z.string().max(60) }),
    ownHome: true,
    run: ({ id }, { services }) => revokeDevice(services, id),
  }),
};

function issuerOf({ publicUrl }: ActionContext): string {
  if (publicUrl) return publicUrl;
  throw new UserError("no_public_url", "Remote clients are off. Start the server with `coach serve --public-url URL`.");
}
