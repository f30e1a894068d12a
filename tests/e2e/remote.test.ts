import { Client as Client2, StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { moveIn, NOVEMBER_SPENDING } from "../support/family.ts";
import { makeHome } from "../support/home.ts";
import { authorizationQuery, oauthProvider } from "../support/oauth.ts";
import { serveBehindProxy } from "../support/proxy.ts";

const home = makeHome();
const info = { name: "test", version: "1" };
const SPENDING = { name: "spending_by_category", arguments: { month: "2026-11" } };
const NOTE = { file: "profile.md", ops: [{ op: "append_text", value: "We like trains." }], reason: "Worth keeping." };
const PROPOSE = { name: "memory_propose", arguments: NOTE };
const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
const SDKS = {
  "1.x": { Transport: Http1, newClient: () => new Client1(info), finish: (answer) => answer.get("code") },
  "2.x": {
    Transport: Http2,
    newClient: () => new Client2(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    finish: (answer) => answer,
  },
};
let server;
let cookie;

beforeAll(async () => {
  await moveIn(home);
  server = await serveBehindProxy(home);
  cookie = (await pair(await home.coach("device", "pair", "Phone", "--member", "maelle"))).split(";")[0];
});

afterEach(() => {
  server.proxy.isSilent = false;
});

afterAll(async () => {
  await server?.stop();
  home.remove();
});

/** A request through the proxy: a POST if it has a body. */
const remote = (path, body, headers = {}) =>
  fetch(server.publicUrl + path, {
    method: body === undefined ? "GET" : "POST",
    headers: { accept: "application/json, text/event-stream", "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
    redirect: "manual",
  });
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const act = async (name, args = {}) => (await remote(`/api/v1/actions/${name}`, args, { cookie })).json();
const pair = async (link) =>
  (await remote("/api/v1/session", { code: new URL(link).hash.slice(1) })).headers.get("set-cookie");

const transportOf = (sdk, authProvider) => new sdk.Transport(new URL("/mcp", server.publicUrl), { authProvider });

async function connect(sdk, provider) {
  const client = sdk.newClient();
  await client.connect(transportOf(sdk, provider));
  onTestFinished(() => client.close());
  return client;
}

/** The whole flow, with the owner's part played as the consent page plays it. */
async function authorize(sdk, provider, answer) {
  const transport = transportOf(sdk, provider);
  await expect(sdk.newClient().connect(transport)).rejects.toThrow();
  const page = (await fetch(provider.kept.authorizationUrl, { redirect: "manual" })).headers.get("location");
  const { redirect } = await act("answer_client_request", { query: page.replace("/consent", ""), answer });
  await transport.finishAuth(sdk.finish(new URL(redirect).searchParams));
  return connect(sdk, provider);
}

test.each([
  ["1.x", "none", false],
  ["2.x", "none", false],
  ["1.x", "client_secret_post", true],
  ["2.x", "client_secret_basic", true],
])("the %s client (%s, silent proxy: %s) gets in, refreshes, and is shut out once revoked", async (...row) => {
  const [version, token_endpoint_auth_method, isSilent] = row;
  server.proxy.isSilent = isSilent;
  const provider = oauthProvider(`Client ${version}`, { token_endpoint_auth_method });
  const client = await authorize(SDKS[version], provider, "propose");
  expect((await client.callTool(SPENDING)).structuredContent.total).toBe(NOVEMBER_SPENDING);

  const first = provider.kept.tokens;
  provider.kept.tokens = { ...first, access_token: "hca_expired" };
  const [proposed] = await Promise.all([PROPOSE, SPENDING, SPENDING].map((call) => client.callTool(call)));
  expect(proposed.structuredContent.review_url).toContain(server.publicUrl);
  expect(provider.kept.tokens.refresh_token).not.toBe(first.refresh_token);

  const { access_token } = provider.kept.tokens;
  await act("revoke_client", { id: (await act("list_clients")).clients.at(-1).id });
  await expect(client.callTool(SPENDING)).rejects.toThrow();
  const refusal = await remote("/mcp", PING, bearer(access_token));
  expect([refusal.status, refusal.headers.get("www-authenticate")]).toEqual([
    401,
    expect.stringContaining("invalid_token"),
  ]);
});

test.each(Object.keys(SDKS))("a %s client that may only read is refused when it proposes", async (version) => {
  const provider = oauthProvider("Reader");
  const client = await authorize(SDKS[version], provider, "read");
  const countProposals = async () =>
    (await (await remote("/api/v1/memory/proposals", undefined, { cookie })).json()).proposals.length;
  const before = await countProposals();
  expect((await client.callTool(SPENDING)).structuredContent.total).toBe(NOVEMBER_SPENDING);
  await expect(client.callTool(PROPOSE)).rejects.toThrow();

  const call = { ...PING, method: "tools/call", params: PROPOSE };
  const refusal = await remote("/mcp", call, bearer(provider.kept.tokens.access_token));
  expect(refusal.status).toBe(403);
  expect(refusal.headers.get("www-authenticate")).toMatch(/error="insufficient_scope".*scope="read propose"/);
  expect(await countProposals()).toBe(before);
});

test("the CLI names a client in its list and the privacy log, and revokes it; its token opens MCP alone", async () => {
  const provider = oauthProvider("Notebook");
  await (await authorize(SDKS["2.x"], provider, "read")).callTool(SPENDING);
  const { access_token, refresh_token } = provider.kept.tokens;
  expect((await remote("/api/v1/tools/coverage", {}, bearer(access_token))).status).toBe(401);
  expect((await remote("/mcp", PING, bearer(refresh_token))).status).toBe(401);
  expect((await remote(`/mcp?access_token=${access_token}`, PING)).status).toBe(401);

  const grant = (await home.json("client", "list")).at(-1);
  expect(grant).toMatchObject({ name: "Notebook", scope: "read", approvedBy: "browser (maelle, Phone)" });
  expect(await home.coach("privacy", "log", "--last", "1")).toContain(`Notebook (client ${grant.id})`);
  await home.coach("client", "revoke", "Notebook");
  expect((await remote("/mcp", PING, bearer(access_token))).status).toBe(401);
});

test.each([false, true])("nothing through a proxy (silent: %s) passes for local", async (isSilent) => {
  server.proxy.isSilent = isSilent;
  expect((await remote("/api/v1/tools/coverage", {}, bearer(server.record.secret))).status).toBe(401);
  expect(await (await remote("/health")).json()).toEqual({ status: "ok" });
  expect(await pair((await act("pair_device", { name: "Tablet" })).link)).toMatch(/HttpOnly; Secure; SameSite=Strict/);
  expect((await act("reveal_recovery_key")).error.message).toContain("on the computer");
  expect((await act("choose_backup_folder", { folder: "~/usb" })).error.message).toContain("on the computer");
  expect((await remote("/cdn-cgi/platform-proxy")).status).toBe(404);
  expect((await remote("/health", undefined, { "mf-cf-blob": "{" })).status).toBe(200);
  expect((await remote("/api/v1/actions/list_clients", {}, { cookie, origin: "https://example.com" })).status).toBe(
    403,
  );
});

test("the CLI still reaches the server, and the doctor finds the public address working", async () => {
  const ownPort = `http://127.0.0.1:${server.record.workerPort}/api/v1/insights`;
  expect((await fetch(ownPort, { headers: bearer(server.record.secret) })).status).toBe(200);
  expect((await home.run(["ask", "Hello"])).stderr).toContain("coach.backend");
  expect((await home.run(["doctor"])).stdout).toContain(`${server.publicUrl} leads here`);
});

test("the history records whose device accepted and rejected, and a revoked device is out", async () => {
  const { token } = await act("create_token", { name: "proposer", scope: "propose" });
  for (const verdict of ["accept", "reject"]) {
    const { proposal_id } = await (await remote("/api/v1/tools/memory_propose", NOTE, bearer(token))).json();
    const { proposals } = await (await remote("/api/v1/memory/proposals", undefined, { cookie })).json();
    const { seen } = proposals.find(({ id }) => id === proposal_id);
    expect((await remote(`/api/v1/memory/proposals/${proposal_id}/${verdict}`, { seen }, { cookie })).status).toBe(200);
  }
  const history = await home.json("memory", "history");
  expect(history.slice(0, 2).map(({ source }) => source)).toEqual(Array(2).fill("browser (maelle, Phone)"));

  const laptop = { cookie: (await pair((await act("pair_device", { name: "Laptop" })).link)).split(";")[0] };
  expect((await remote("/api/v1/tools/coverage", {}, laptop)).status).toBe(200);
  await home.coach("device", "revoke", "laptop");
  expect((await remote("/api/v1/tools/coverage", {}, laptop)).status).toBe(401);
});

test("a faulty request goes back only to a program on the user's machine, never to a site", async () => {
  const redirect_uris = ["https://client.example/back", "http://127.0.0.1/back"];
  const { client_id } = await (await remote("/oauth/register", { redirect_uris })).json();
  const ask = (redirect_uri) =>
    remote(`/oauth/authorize?${authorizationQuery({ client_id, redirect_uri, code_challenge: "" })}`);
  for (const address of [redirect_uris[0], "https://other.example/back"]) {
    const { status, headers } = await ask(address);
    expect([status, headers.get("location")]).toEqual([400, null]);
  }
  const answer = new URL((await ask(redirect_uris[1])).headers.get("location")).searchParams;
  expect(Object.fromEntries(answer)).toMatchObject({ error: "invalid_request", state: "a b&c", iss: server.publicUrl });
});

test.each(["/oauth/register", "/oauth/token", "/oauth/revoke"])("%s gives a bad body its cause", async (path) => {
  expect((await remote(path, "x".repeat(2_000_000))).status).toBe(413);
  for (const body of ["{oops", "null", "%zz=%&a=1&a=2", `${"[".repeat(50_000)}${"]".repeat(50_000)}`]) {
    const response = await remote(path, body);
    expect([response.status, (await response.json()).error]).toEqual([400, expect.stringMatching(/^invalid_/)]);
  }
});

test("fifty remote clients on one consent stay under the rate limit", async () => {
  const provider = oauthProvider("Crowd");
  await authorize(SDKS["1.x"], provider, "read");
  const total = async () => (await (await connect(SDKS["1.x"], provider)).callTool(SPENDING)).structuredContent.total;
  expect(await Promise.all(Array.from({ length: 50 }, total))).toEqual(Array(50).fill(NOVEMBER_SPENDING));
});

test("a token is held to its rate behind a proxy that leaves no trace", async () => {
  server.proxy.isSilent = true;
  const { token } = await act("create_token", { name: "eager", scope: "read" });
  const statuses = new Set();
  for (let round = 0; round < 50 && !statuses.has(429); round++) {
    const replies = await Promise.all(
      Array.from({ length: 50 }, () => remote("/api/v1/none", undefined, bearer(token))),
    );
    for (const { status } of replies) statuses.add(status);
  }
  expect([...statuses]).toEqual([404, 429]);
});

test("a flood of strangers is told to wait, and holds back nobody with a credential", async () => {
  let refusal;
  for (let round = 0; round < 50 && !refusal; round++) {
    const replies = await Promise.all(Array.from({ length: 50 }, () => remote("/mcp", PING)));
    refusal = replies.find(({ status }) => status === 429);
  }
  expect(refusal.headers.get("retry-after")).toBe("1");
  expect((await remote("/api/v1/tools/coverage", {}, { cookie })).status).toBe(200);
});
