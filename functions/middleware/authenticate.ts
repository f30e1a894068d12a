import type { Context, MiddlewareHandler } from "hono";
import { memoize } from "../../shared/base/collections/memoize.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { isSameCode } from "../../shared/base/text/secret-codes.ts";
import { findAccess, KINDS } from "../../shared/home/access/oauth/credentials.ts";
import { challengeOf } from "../../shared/home/access/oauth/metadata.ts";
import type { ModelScope } from "../../shared/home/access/oauth/parameters.ts";
import { actorOf, deviceIdOf } from "../../shared/home/access/remote/devices.ts";
import { findToken } from "../../shared/home/access/tokens.ts";
import type { Caller } from "../../shared/tools/invoke.ts";
import { newSession } from "../../shared/tools/session.ts";
import type { AppEnv } from "../env.ts";
import { countRequest, countStranger } from "./rate-limit.ts";
import { sessionOf } from "./session-cookie.ts";

type AppContext = Context<AppEnv>;

// MCP requests carry no state, so the credential is what ties a client's calls together.
const sessionOfCredential = memoize((_credential: string) => newSession());

/** Finds out who is calling: the owner's browser, the CLI, or the holder of a token. Anyone else is refused. */
export const authenticate: MiddlewareHandler<AppEnv> = async (c, next) => {
  admit(c, await callerOf(c));
  await next();
};

/** `authenticate` for MCP, the one resource that OAuth tokens are for. Its refusal tells a client how to get one. */
export const authenticateForMcp: MiddlewareHandler<AppEnv> = async (c, next) => {
  const [{ publicUrl }, bearer] = [c.var.arrival, bearerOf(c)];
  const isOAuth = publicUrl && bearer?.startsWith(KINDS.access.prefix);
  const caller = isOAuth && bearer ? await callerByGrant(c, publicUrl, bearer) : await callerOf(c);
  if (!caller && publicUrl) c.header("www-authenticate", challengeOf(publicUrl, bearer ? "invalid_token" : undefined));
  admit(c, caller);
  await next();
};

export const ownerOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.var.caller.audience !== "owner") throw userError("insufficient_scope.owner_route");
  await next();
};

/** Refuses every token, on a route that only a person may use. A token can be handed to a program; the browser's cookie cannot be read by one. */
export const browserOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.req.header("authorization") !== undefined) throw userError("insufficient_scope.browser_route");
  await next();
};

/** Whether a request is from this machine, and has the secret that the host made for this run of the server. */
export function isHost(c: AppContext): boolean {
  return c.var.arrival.isLocal && isSameCode(bearerOf(c), c.env.CLI_SECRET);
}

function admit(c: AppContext, caller: Caller | null): void {
  if (!caller) {
    countStranger(c);
    throw userError("unauthorized.caller");
  }
  c.set("caller", caller);
}

function bearerOf(c: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
}

function callerOf(c: AppContext): Promise<Caller | null> {
  return c.req.header("authorization") === undefined ? callerByCookie(c) : callerByToken(c, bearerOf(c));
}

async function callerByCookie(c: AppContext): Promise<Caller | null> {
  // A page on another port of this machine is the same site, and its requests do carry the cookie.
  const isOurPage = ["same-origin", "none"].includes(c.req.header("sec-fetch-site") ?? "none");
  const session = isOurPage && (await sessionOf(c));
  if (!session) return null;
  const { isLocal, isProxied } = c.var.arrival;
  if (!isLocal) countRequest(c, "credential", `device:${session.hash}`);
  c.set("actor", actorOf(session));
  c.set("deviceId", deviceIdOf(session));
  // Behind a proxy that adds no headers, a phone looks like this computer's browser, except that it was paired.
  c.set("isRemote", isProxied || (!isLocal && session.device !== null));
  return owner();
}

async function callerByToken(c: AppContext, bearer: string | undefined): Promise<Caller | null> {
  if (isHost(c)) return owner();
  const token = bearer && (await findToken(c.var.services, bearer));
  if (!token) return null;
  const key = `token:${token.id}`;
  if (!c.var.arrival.isLocal) countRequest(c, "credential", key);
  if (token.scope === "owner") return owner();
  c.set("client", { name: token.name, key, origin: async () => c.var.arrival.origin });
  return model(key, token.scope);
}

async function callerByGrant(c: AppContext, issuer: string, bearer: string): Promise<Caller | null> {
  const access = await findAccess(c.var.services, issuer, bearer);
  if (!access) return null;
  const { id, clientId } = access.grant;
  countRequest(c, "credential", `grant:${id}`);
  // A client chooses its own name, so the log adds its number. `key` is the client's and not the consent's, so a client
  // that was given instruction-like text stays marked after a new consent.
  c.set("client", { name: `${access.name} (client ${id})`, key: `oauth:${clientId}`, origin: async () => issuer });
  c.set("oauthIssuer", issuer);
  return model(`grant:${id}`, access.scope);
}

function model(credential: string, scope: ModelScope): Caller {
  return { audience: "model", session: sessionOfCredential(credential), readOnly: scope === "read" };
}

function owner(): Caller {
  return { audience: "owner", session: newSession() };
}
