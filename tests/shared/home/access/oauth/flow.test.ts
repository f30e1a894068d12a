import { expect, test } from "vitest";
import { documentHostOf } from "../../../../../shared/home/access/oauth/client-documents.ts";
import { findClient, MOST_UNAPPROVED, registerClient } from "../../../../../shared/home/access/oauth/clients.ts";
import { answerRequest, reviewRequest } from "../../../../../shared/home/access/oauth/consent.ts";
import { findAccess } from "../../../../../shared/home/access/oauth/credentials.ts";
import { checkClaim, redeem, revokeByToken } from "../../../../../shared/home/access/oauth/exchange.ts";
import { listGrants } from "../../../../../shared/home/access/oauth/grants.ts";
import { isAllowedRedirect, matchesRedirect } from "../../../../../shared/home/access/oauth/redirects.ts";
import { oauthClients } from "../../../../../shared/home/database/access-tables.ts";
import { household } from "../../../../support/household.ts";
import { authorizationQuery, VERIFIER } from "../../../../support/oauth.ts";

const ISSUER = "https://coach.example";
const BACK = "https://client.example/back?from=coach";
const DOCUMENT = "https://client.example/oauth.json";
const MINUTE = 60_000;

/** A registered client, and the steps of its flow. The clock moves only by `wait`, and the network is `world.serve`. */
async function setUp(metadata = {}, files = {}) {
  const world = { time: Date.UTC(2026, 11, 25), fetched: [] };
  const fetch = async (address) => world.fetched.push(address) && world.serve();
  const ports = { ...(await household({}, { files })).services, now: () => new Date(world.time), fetch };
  const { client_id, client_secret } = await registerClient(ports, { redirect_uris: [BACK], ...metadata });
  const query = (more) => authorizationQuery({ client_id, redirect_uri: BACK, resource: `${ISSUER}/mcp`, ...more });
  const answer = async (verdict = "propose", more = {}) =>
    Object.fromEntries(new URL(await answerRequest(ports, ISSUER, query(more), verdict, "browser")).searchParams);
  const token = async (form) => redeem(ports, await checkClaim(ports, ISSUER, { client_id, ...form }));
  const exchange = (code, more) => token({ grant_type: "authorization_code", code, code_verifier: VERIFIER, ...more });
  return {
    world,
    ports,
    client_id,
    client_secret,
    answer,
    exchange,
    review: (more, lookUp) => reviewRequest(ports, ISSUER, query(more), lookUp),
    tokens: async (...how) => exchange((await answer(...how)).code),
    refresh: ({ refresh_token }, more) => token({ grant_type: "refresh_token", refresh_token, ...more }),
    scopeOf: async ({ access_token }, issuer = ISSUER) => (await findAccess(ports, issuer, access_token))?.scope,
    wait: (minutes) => (world.time += minutes * MINUTE),
  };
}

const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test("an answer keeps the client's own query and state, and says who gives it", async () => {
  const { answer, ports } = await setUp();
  expect(await answer("deny")).toEqual({ from: "coach", error: "access_denied", state: "a b&c", iss: ISSUER });
  expect(await listGrants(ports)).toEqual([]);
  expect(await answer()).toEqual({ from: "coach", code: expect.any(String), state: "a b&c", iss: ISSUER });
});

test("a faulty request can be neither shown nor approved", async () => {
  const { answer, review } = await setUp();
  for (const [fault, code] of [
    [{ client_id: "nobody" }, "invalid_client"],
    [{ redirect_uri: "https://client.example/back" }, "invalid_request"],
    [{ code_challenge: "" }, "invalid_request"],
    [{ code_challenge_method: "plain" }, "invalid_request"],
    [{ response_type: "token" }, "unsupported_response_type"],
    [{ resource: "https://other.example/mcp" }, "invalid_target"],
    [{ resource: `${ISSUER}/api/v1` }, "invalid_target"],
  ]) {
    await refused(review(fault), code);
    await refused(answer("read", fault), code);
  }
  expect(await review({ resource: "HTTPS://Coach.Example/mcp?profile=core" })).toMatchObject({ step: "decide" });
});

test("a code needs its own client, verifier, redirect and resource, and a wrong try does not spend it", async () => {
  const { answer, exchange, ports } = await setUp();
  const { code } = await answer();
  const other = await registerClient(ports, { redirect_uris: [BACK] });
  await refused(exchange(code, { client_id: other.client_id }), "invalid_grant");
  await refused(exchange(code, { code_verifier: "a".repeat(43) }), "invalid_grant");
  await refused(exchange(code, { code_verifier: undefined }), "invalid_request");
  await refused(exchange(code, { redirect_uri: "https://client.example/other" }), "invalid_grant");
  await refused(exchange(code, { resource: "https://other.example/mcp" }), "invalid_target");
  await refused(exchange(code, { grant_type: "refresh_token", refresh_token: code }), "invalid_grant");
  await refused(exchange(code, { grant_type: "client_credentials" }), "unsupported_grant_type");
  expect(await exchange(code)).toMatchObject({ token_type: "Bearer", expires_in: 3600, scope: "read propose" });
});

test("a code used twice, even at the same moment, leaves no working token", async () => {
  const { answer, exchange, scopeOf } = await setUp();
  const { code } = await answer();
  const [first, second] = await Promise.allSettled([exchange(code), exchange(code)]);
  expect(second.reason.code).toBe("invalid_grant");
  expect(await scopeOf(first.value)).toBeUndefined();
});

test("a refresh token works once, and its replay weeks later ends the consent", async () => {
  const { tokens, refresh, scopeOf, wait, ports } = await setUp();
  const first = await tokens();
  const second = await refresh(first);
  wait(30 * 24 * 60);
  const third = await refresh(second);
  expect(await scopeOf(third)).toBe("propose");
  await refused(refresh(first), "invalid_grant");
  expect(await scopeOf(third)).toBeUndefined();
  await refused(refresh(third), "invalid_grant");
  expect(await listGrants(ports)).toEqual([]);
});

test("refreshes at one moment all get the same tokens; a repeat after ten seconds, or of an older one, is a theft", async () => {
  const { tokens, refresh, scopeOf, wait } = await setUp();
  const [first, other] = [await tokens(), await tokens()];
  const [second, twin] = await Promise.all([refresh(first), refresh(first)]);
  expect(twin).toEqual(second);
  await refresh(await refresh(other));
  await refused(refresh(other), "invalid_grant");
  expect(await scopeOf(second)).toBe("propose");
  wait(10 / 60);
  await refused(refresh(first), "invalid_grant");
  expect(await scopeOf(second)).toBeUndefined();
});

test("a code lasts five minutes, an access token an hour, and an idle consent sixty days", async () => {
  const { answer, exchange, tokens, refresh, scopeOf, wait, ports } = await setUp();
  const [{ code }, pair] = [await answer(), await tokens()];
  wait(5);
  await refused(exchange(code), "invalid_grant");
  expect(await scopeOf(pair)).toBe("propose");
  wait(55);
  expect(await scopeOf(pair)).toBeUndefined();
  expect(await listGrants(ports)).toHaveLength(1);
  wait(60 * 24 * 60 - 60);
  await refused(refresh(pair), "invalid_grant");
  expect(await listGrants(ports)).toEqual([]);
});

test("a client gets the lesser of what it asked and what the owner gave, and only at this address", async () => {
  const { tokens, refresh, scopeOf } = await setUp();
  expect(await scopeOf(await tokens("propose", { scope: "read owner offline_access" }))).toBe("read");
  expect(await scopeOf(await refresh(await tokens("read"), { scope: "read propose" }))).toBe("read");
  expect(await scopeOf(await refresh(await tokens(), { scope: "read" }))).toBe("read");
  expect(await scopeOf(await tokens(), "https://moved.example")).toBeUndefined();
});

test("a client can end its own access and nobody else's", async () => {
  const { tokens, scopeOf, ports, client_id } = await setUp();
  const [pair, other] = [await tokens(), await registerClient(ports, { redirect_uris: [BACK] })];
  await revokeByToken(ports, ISSUER, { client_id: other.client_id, token: pair.refresh_token });
  expect(await scopeOf(pair)).toBe("propose");
  await revokeByToken(ports, ISSUER, { client_id, token: pair.refresh_token });
  expect(await scopeOf(pair)).toBeUndefined();
});

test("a client with a secret must show it", async () => {
  const { answer, exchange, client_secret } = await setUp({ token_endpoint_auth_method: "client_secret_post" });
  const { code } = await answer();
  await refused(exchange(code), "invalid_client");
  await refused(exchange(code, { client_secret: "wrong" }), "invalid_client");
  expect(await exchange(code, { client_secret })).toHaveProperty("access_token");
});

test("a flood of registrations pushes out the oldest unapproved client, and no approved one", async () => {
  const { tokens, ports, client_id } = await setUp();
  await tokens();
  const crowd = Array.from({ length: MOST_UNAPPROVED }, (_, id) => ({ id: `c${id}`, name: "", redirectUris: [] }));
  await ports.db.insert(oauthClients).values(crowd);
  const newest = await registerClient(ports, { redirect_uris: [BACK] });
  const isKept = async (id) => Boolean(await findClient(ports, id));
  expect(await Promise.all([client_id, "c0", "c1", newest.client_id].map(isKept))).toEqual([true, false, true, true]);
});

test("a client's name is one short line, and its unusable redirects are dropped", async () => {
  const { review, ports } = await setUp({ client_name: `Good\n\u202eapp ${"x".repeat(99)}` });
  expect((await review()).name).toBe(`Good app ${"x".repeat(50)}…`);
  expect((await registerClient(ports, { redirect_uris: ["editor://back", BACK] })).redirect_uris).toEqual([BACK]);
  await refused(registerClient(ports, { redirect_uris: ["editor://back"] }), "invalid_redirect_uri");
  await refused(registerClient(ports, { redirect_uris: Array(11).fill(BACK) }), "invalid_client_metadata");
});

test("a redirect is https or loopback, and matches exactly but for a loopback port", () => {
  const unusable = ["javascript:alert(1)", "http://a.example/", "https://a.example/#x", "https://me@a.example/", "/x"];
  expect(unusable.filter(isAllowedRedirect)).toEqual([]);
  expect(matchesRedirect("http://localhost/back", "http://localhost:5123/back")).toBe(true);
  expect(matchesRedirect("http://[::1]:1/back", "http://[::1]:2/back")).toBe(true);
  expect(matchesRedirect("http://localhost/back", "http://localhost:5123/back/")).toBe(false);
  expect(matchesRedirect("http://localhost/back", "http://localhost:1@a.example/back")).toBe(false);
  expect(matchesRedirect("https://a.example/back", "https://a.example:8443/back")).toBe(false);
});

const described = (more) => Response.json({ client_id: DOCUMENT, client_name: "Desk", redirect_uris: [BACK], ...more });

test("a client's own description is fetched only once the owner agrees", async () => {
  const { review, answer, exchange, world } = await setUp();
  const client = { client_id: DOCUMENT };
  world.serve = described;
  expect(await review(client)).toEqual({ step: "look_up", host: "client.example" });
  await refused(answer("read", client), "invalid_client");
  expect(world.fetched).toEqual([]);
  expect(await review(client, true)).toMatchObject({ name: "Desk", described_at: "client.example" });
  expect(await exchange((await answer("read", client)).code, client)).toMatchObject({ scope: "read" });

  world.serve = () => described({ redirect_uris: ["https://client.example/new"] });
  await refused(review(client), "invalid_request");
});

test("a description that is another's, moved, huge or broken is refused", async () => {
  const { review, world } = await setUp();
  for (const serve of [
    () => described({ client_id: "https://other.example/oauth.json" }),
    () => described({ token_endpoint_auth_method: "client_secret_basic" }),
    () => described({ padding: "x".repeat(20_000) }),
    () => Response.redirect("https://other.example/oauth.json"),
    () => new Response("<html>"),
    () => Promise.reject(new Error("No route")),
  ]) {
    world.serve = serve;
    await refused(review({ client_id: DOCUMENT }, true), "invalid_client");
  }
});

test("no description is fetched under privacy.local_only, or from anything but a public https name", async () => {
  const { review, world } = await setUp({}, { "config.toml": "privacy.local_only = true" });
  await refused(review({ client_id: DOCUMENT }, true), "egress_refused");
  expect(world.fetched).toEqual([]);
  const ids = ["127.0.0.1/c", "[::1]/c", "localhost/c", "nas.local/c", "a.example:8443/c", "me@a.example/c"];
  const odd = ["http://a.example/c", "https://a.example/", "https://a.example/x/../c", "https://a.example/c#x"];
  expect([...ids.map((id) => `https://${id}`), ...odd].filter(documentHostOf)).toEqual([]);
});
