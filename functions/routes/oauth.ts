import { type Context, Hono } from "hono";
import { auth } from "hono/utils/basic-auth";
import { UserError, userError } from "../../shared/base/errors/user-error.ts";
import { message } from "../../shared/base/messages/message.ts";
import { answerAddress, readAuthorization } from "../../shared/home/access/oauth/authorization.ts";
import { documentHostOf } from "../../shared/home/access/oauth/client-documents.ts";
import { registerClient } from "../../shared/home/access/oauth/clients.ts";
import { checkClaim, redeem, revokeByToken } from "../../shared/home/access/oauth/exchange.ts";
import { resourceMetadata, serverMetadata } from "../../shared/home/access/oauth/metadata.ts";
import { type Parameters, parseParameters, required } from "../../shared/home/access/oauth/parameters.ts";
import { isLocalRedirect } from "../../shared/home/access/oauth/redirects.ts";
import type { AppEnv } from "../env.ts";
import { jsonBody } from "../middleware/body.ts";
import { answerError } from "../middleware/errors.ts";
import { countRequest, countStranger } from "../middleware/rate-limit.ts";

/** The authorization server. The owner's own step is the web app's consent page, which answers through an action. */
export const oauthRoutes = new Hono<AppEnv>()
  .onError(answerInOAuthTerms)
  .get("/.well-known/oauth-protected-resource", (c) => c.json(resourceMetadata(issuerOf(c))))
  .get("/.well-known/oauth-protected-resource/mcp", (c) => c.json(resourceMetadata(issuerOf(c))))
  .get("/.well-known/oauth-authorization-server", async (c) => {
    const { config } = await c.var.services.sidecar.readHome();
    return c.json(serverMetadata(issuerOf(c), !config.privacy.local_only));
  })
  .post("/oauth/register", async (c) => {
    issuerOf(c);
    countRequest(c, "registration");
    return c.json(await registerClient(c.var.services, await jsonBody(c)), 201);
  })
  // This comes from another site, so it carries no Strict cookie. The consent page's own requests will.
  .get("/oauth/authorize", async (c) => {
    const [issuer, { search }] = [issuerOf(c), new URL(c.req.url)];
    const asked = parseParameters(search);
    if (documentHostOf(required(asked, "client_id"))) return c.redirect(`/consent${search}`, 303);
    const request = await readAuthorization(c.var.services, issuer, asked);
    const { fault, redirectUri } = request;
    if (!fault) return c.redirect(`/consent${search}`, 303);
    // Anyone can register any site, so sending a fault there unasked would make us an open redirector.
    if (!isLocalRedirect(redirectUri)) throw fault;
    return c.redirect(answerAddress(request, { error: fault.code, error_description: fault.message }), 303);
  })
  .post("/oauth/token", async (c) => {
    const claim = await checkClaim(c.var.services, issuerOf(c), await formOf(c));
    countRequest(c, "credential", `grant:${claim.grant.id}`);
    return c.json(await redeem(c.var.services, claim));
  })
  .post("/oauth/revoke", async (c) => {
    await revokeByToken(c.var.services, issuerOf(c), await formOf(c));
    return c.json({});
  });

/** Without a public address there is no OAuth, and a client that looks for it must find nothing. */
function issuerOf(c: Context<AppEnv>): string {
  if (c.var.arrival.publicUrl) return c.var.arrival.publicUrl;
  throw userError("unknown_route.api");
}

/** A form's parameters, with the client's id and secret if they came as Basic authentication. */
async function formOf(c: Context): Promise<Parameters> {
  const form = parseParameters(await c.req.text());
  const basic = auth(c.req.raw);
  return basic ? { ...form, client_id: basic.username, client_secret: basic.password } : form;
}

const OAUTH_CODE = /^(invalid|unsupported)_/;

function answerInOAuthTerms(error: Error, c: Context<AppEnv>): Response {
  if (!(error instanceof UserError && (OAUTH_CODE.test(error.code) || error.code === "bad_json")))
    return answerError(error, c);
  countStranger(c);
  // A GET comes from a person's browser, so it gets text instead of JSON.
  if (c.req.method === "GET")
    return c.text(String(message("oauth.refused", { fault: error.said, error: error.code })), 400);
  const code = error.code === "bad_json" ? "invalid_client_metadata" : error.code;
  if (code === "invalid_client") c.header("www-authenticate", 'Basic realm="household-coach"');
  return c.json({ error: code, error_description: error.message }, code === "invalid_client" ? 401 : 400);
}
