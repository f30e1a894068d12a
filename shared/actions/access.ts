import { z } from "zod";
import { userError } from "../base/errors/user-error.ts";
import { answerRequest, reviewRequest } from "../home/access/oauth/consent.ts";
import { listGrants, revokeGrants } from "../home/access/oauth/grants.ts";
import { createSignInLink } from "../home/access/passes.ts";
import { createPairingLink, listAdults, listDevices, revokeDevice } from "../home/access/remote/devices.ts";
import { createToken, listTokens, resumeToken, revokeToken } from "../home/access/tokens.ts";
import { MODEL_SCOPES, SCOPES } from "../home/database/access-tables.ts";
import { type ActionContext, defineAction } from "./define-action.ts";

const name = z.string().min(1).max(60);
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
  create_token: defineAction({
    input: z.strictObject({
      name,
      scope: z
        .enum(SCOPES)
        .default("propose")
        .describe("read and propose see what a model sees; owner reads real names"),
    }),
    ownHome: true,
    async run({ name, scope }, { services, isTerminal }) {
      if (scope === "owner" && !isTerminal) throw userError("bad_arguments.owner_token");
      return { token: await createToken(services, name, scope), scope };
    },
  }),
  revoke_token: defineAction({
    input: z.strictObject({ name: z.string() }),
    ownHome: true,
    run: ({ name }, { services }) => revokeToken(services, name),
  }),
  resume_token: defineAction({
    input: z.strictObject({ name: z.string() }),
    ownHome: true,
    async run({ name }, { services, isTerminal }) {
      const token = (await listTokens(services)).find((each) => each.name === name);
      if (token?.scope === "owner" && !isTerminal) throw userError("terminal_only.resume_token");
      await resumeToken(services, name);
    },
  }),
  revoke_client: defineAction({
    input: z.strictObject({
      id: z.int().positive().or(z.string()).describe("Its id, or a name for every client called that"),
    }),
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
  create_sign_in_link: defineAction({
    input: z.strictObject({ origin: z.string() }),
    terminalOnly: true,
    run: ({ origin }, { services }) => createSignInLink(services, origin),
  }),
  revoke_device: defineAction({
    input: z.strictObject({ id: z.string().max(60).describe("Its id or its name") }),
    ownHome: true,
    run: ({ id }, { services }) => revokeDevice(services, id),
  }),
};

function issuerOf({ publicUrl }: ActionContext): string {
  if (publicUrl) return publicUrl;
  throw userError("no_public_url.clients");
}
