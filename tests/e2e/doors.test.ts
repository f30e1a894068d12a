import { get } from "node:http";
import { Client as Client2, StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ACTIONS as CATALOGUE } from "../../shared/actions/registry.ts";
import { UPLOAD_BYTES } from "../../shared/actions/upload-limit.ts";
import { makeHome } from "../support/home.ts";
import { ROUTES } from "../support/routes.ts";
import { serve } from "../support/server.ts";

const home = makeHome();
const TOOL = "/api/v1/tools/coverage";
// The routes that need no credential. A new one fails the tests below until it asks for one, or is added here.
const OPEN =
  /^\w+ \/(health|sign-in|banks\/return|api\/v1\/(session|openapi\.json)|oauth\/\w+|\.well-known\/oauth-.*)$/;
const GUARDED = ROUTES.filter((route) => !OPEN.test(route));
const FOR_MODELS = /^POST \/(mcp|api\/v1\/tools\/\w+)$/;
const ACTIONS = ROUTES.filter((route) => route.includes("/actions/"));
const DEEP = `${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}`;
const newToken = async (name, scope = "propose") =>
  (await home.coach("token", "create", name, "--scope", scope)).trim();
let server;
let token;
let ownerToken;
let ownerCookie;

beforeAll(async () => {
  token = await newToken("test");
  [ownerToken, server] = await Promise.all([newToken("script", "owner"), serve(home)]);
  ownerCookie = await signIn();
});

afterAll(async () => {
  await server?.stop();
  home.remove();
});

async function refusal(pending) {
  const response = await pending;
  return [response.status, (await response.json()).error.code];
}

async function signIn() {
  const response = await fetch((await home.coach("open")).trim(), { redirect: "manual" });
  return response.headers.get("set-cookie").split(";")[0];
}

const bearer = (credential) => ({ authorization: `Bearer ${credential}` });

/** What each route answers, as its status and any error's code. The usual body is one that no tool or action runs on. */
async function answersOf(routes, headers, body = "[]") {
  const answers = {};
  for (const route of routes) {
    const [method, path] = route.split(" ");
    const response = await fetch(server.origin + path.replaceAll(/:\w+/g, "1"), {
      method,
      headers: {
        connection: "close",
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        ...headers,
      },
      body: method === "GET" ? undefined : body,
      redirect: "manual",
    });
    answers[route] = `${response.status} ${(await response.json().catch(() => null))?.error?.code ?? ""}`;
  }
  return answers;
}

async function expectAll(routes, headers, answer, body) {
  expect(routes).not.toEqual([]);
  const expected = Object.fromEntries(routes.map((route) => [route, expect.stringMatching(answer)]));
  expect(await answersOf(routes, headers, body)).toEqual(expected);
}

test("every route but the open few refuses a caller with no credential or a wrong one", async () => {
  await expectAll(GUARDED, {}, "401 unauthorized");
  await expectAll(["POST /mcp", `POST ${TOOL}`], bearer("hc_wrong"), "401 unauthorized");
});

test("every route refuses a foreign page, whatever credential it brings", async () => {
  await expectAll(ROUTES, { cookie: ownerCookie, origin: "https://example.com" }, "403 foreign_origin");
  for (const origin of ["http://127.0.0.1:1", "null"])
    await expectAll(["POST /mcp", ...ACTIONS.slice(0, 1)], { ...bearer(token), origin }, "403 foreign_origin");
});

test("a model's token opens MCP and the tools, and nothing else", async () => {
  await expectAll(
    GUARDED.filter((route) => !FOR_MODELS.test(route)),
    bearer(token),
    "403 insufficient_scope",
  );
});

test("no action is open to the owner's token, or to another site's form or link", async () => {
  await expectAll(ACTIONS, { ...bearer(ownerToken), cookie: ownerCookie }, "403 insufficient_scope");
  const create = "/api/v1/actions/create_token";
  const form = { cookie: ownerCookie, "content-type": "text/plain" };
  const body = '{"name": "planted", "scope": "read"}';
  for (const site of ["cross-site", "same-site"])
    await expectAll([`POST ${create}`], { ...form, "sec-fetch-site": site }, "401 unauthorized", body);
  await expectAll([`GET ${create}?name=planted&scope=read`], form, "404 unknown_route");
  await expectAll([`OPTIONS ${create}`], { origin: "https://example.com" }, "403 foreign_origin");
  expect(await (await server.request("/api/v1/actions/list_clients", null, {}, form)).text()).not.toContain("planted");
});

test("a signed-in browser cannot reach an action of the terminal", async () => {
  const routes = [...CATALOGUE].flatMap(([name, { terminalOnly }]) =>
    terminalOnly ? `POST /api/v1/actions/${name}` : [],
  );
  expect(routes).toContain("POST /api/v1/actions/create_sign_in_link");
  await expectAll(routes, { cookie: ownerCookie }, "404 unknown_route");
});

test("the OpenAPI document has every route that a token can call, and no other", async () => {
  const { paths } = await (await server.request("/api/v1/openapi.json")).json();
  const described = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path.replaceAll(/{(\w+)}/g, ":$1")}`),
  );
  const others = ROUTES.filter(
    (route) =>
      !FOR_MODELS.test(route) && !ACTIONS.includes(route) && !["GET /sign-in", "GET /banks/return"].includes(route),
  );
  const answers = await answersOf(others, bearer(ownerToken));
  const callable = others.filter((route) => !/insufficient_scope|unknown_route/.test(answers[route]));
  expect(described.sort()).toEqual([...callable, ...ROUTES.filter((route) => FOR_MODELS.test(route))].sort());
});

test("without a public URL there is no OAuth, and a forwarded request is still not the CLI", async () => {
  await expectAll(
    ROUTES.filter((route) => route.includes("oauth")),
    {},
    "404 unknown_route",
  );
  const cli = bearer(server.record.secret);
  await expectAll(["GET /api/v1/insights"], cli, "200");
  await expectAll(["GET /api/v1/insights"], { ...cli, "x-forwarded-for": "192.0.2.7" }, "401");
});

test("MCP refuses the owner's credentials", async () => {
  for (const credential of [ownerToken, server.record.secret]) {
    expect(await refusal(server.request("/mcp", credential, {}))).toEqual([403, "insufficient_scope"]);
  }
});

test.each(["/", "/health", "/api/v1/openapi.json"])("%s refuses another site's name for this address", async (path) => {
  const statusWith = (host) =>
    new Promise((resolve) =>
      get(server.origin + path, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)),
    );
  expect(await statusWith("rebound.example")).toBe(403);
  expect(await statusWith("127.0.0.1.rebound.example")).toBe(403);
  expect(await statusWith(`localhost:${server.record.port}`)).toBe(200);
});

test("a revoked token stops working at once, and no listing shows a token", async () => {
  const doomed = await newToken("doomed");
  expect((await server.request(TOOL, doomed, {})).status).toBe(200);
  expect(await home.coach("token", "list", "--json")).not.toContain(doomed.slice(3));
  await home.coach("token", "revoke", "doomed");
  expect((await server.request(TOOL, doomed, {})).status).toBe(401);
});

test("the sign-in link works once, and gives a cookie that scripts cannot read", async () => {
  await fetch(server.link, { method: "HEAD", redirect: "manual" });
  const first = await fetch(server.link, { redirect: "manual" });
  expect(first.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Strict/);
  const second = await fetch(server.link, { redirect: "manual" });
  expect([second.headers.get("set-cookie"), second.headers.get("location")]).toEqual([null, "/?link=used"]);
});

test("a cookie works from our own page only, and not after signing out", async () => {
  const cookie = await signIn();
  expect((await server.request(TOOL, null, {}, { cookie, origin: server.origin })).status).toBe(200);
  expect((await server.request(TOOL, null, {}, { cookie, "sec-fetch-site": "same-site" })).status).toBe(401);
  await fetch(`${server.origin}/api/v1/session`, { method: "DELETE", headers: { cookie } });
  expect((await server.request(TOOL, null, {}, { cookie })).status).toBe(401);
});

test("each kind of route refuses an oversized, a deeply nested and a malformed body", async () => {
  const bodiless = /\/(demo|cancel|reject)$/;
  const kinds = GUARDED.filter((route) => /^POST /.test(route) && !FOR_MODELS.test(route) && !ACTIONS.includes(route));
  const routes = [...kinds.filter((route) => !bodiless.test(route)), `POST ${TOOL}`, "POST /api/v1/session"];
  for (const [targets, headers] of [
    [[...routes, "POST /api/v1/actions/create_token"], { cookie: ownerCookie }],
    [["POST /mcp"], bearer(token)],
  ]) {
    await expectAll(targets, headers, "413 body_too_large", "x".repeat(1_100_000));
    await expectAll(targets, headers, "400 bad_json", DEEP);
    for (const body of ["{oops", "7", new Uint8Array([0xff, 0xfe, 0])])
      await expectAll(targets, headers, /^400 /, body);
  }
  const upload = ["POST /api/v1/actions/upload_anything"];
  await expectAll(upload, {}, "413 body_too_large", "x".repeat(1_100_000));
  await expectAll(upload, { cookie: ownerCookie }, "413 body_too_large", "x".repeat(UPLOAD_BYTES * 1.5));
  await expectAll(upload, { cookie: ownerCookie }, "400 bad_json", DEEP);
  await expectAll(
    [...ACTIONS, ...ROUTES.filter((route) => route.includes("/tools/"))],
    { cookie: ownerCookie },
    "400 bad_arguments",
  );
  expect(server.output()).not.toMatch(/error/i);
});

test("bad requests get their cause, and the server carries on", async () => {
  expect(await refusal(server.request(TOOL, token, { colour: "red" }))).toEqual([400, "bad_arguments"]);
  expect(await refusal(server.request("/api/v1/tools/nothing", token, {}))).toEqual([404, "unknown_tool"]);
  expect(await refusal(server.request("/api/v1/nothing", token))).toEqual([404, "unknown_route"]);
  expect((await server.request("/health")).status).toBe(200);
});

test.each(["/cdn-cgi/handler/scheduled", "/cdn-cgi/mf/scheduled", "/cdn-cgi/explorer"])(
  "the runtime's %s is not exposed",
  async (path) => {
    expect((await server.request(path)).status).toBe(404);
  },
);

test("fifty MCP clients at once, of both generations, all get their answer", async () => {
  const info = { name: "test", version: "1" };
  const requestInit = { headers: { connection: "close", ...bearer(token) } };
  const errors = [];
  const visit = async (_, index) => {
    const [client, Transport] =
      index % 2
        ? [new Client1(info), Http1]
        : [new Client2(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }), Http2];
    client.onerror = (error) => errors.push(error);
    await client.connect(new Transport(new URL("/mcp", server.origin), { requestInit }));
    onTestFinished(() => client.close());
    return (await client.callTool({ name: "coverage", arguments: {} })).structuredContent;
  };
  const results = await Promise.all(Array.from({ length: 50 }, visit));
  expect(results).toEqual(Array(50).fill(await (await server.request(TOOL, token, {})).json()));
  expect(errors).toEqual([]);
});
