import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { TOOLS } from "../../shared/tools/registry.ts";
import { API_KEY, loopbackAnthropic, toolResultsIn } from "../support/anthropic.ts";
import { moveIn } from "../support/family.ts";
import { makeHome } from "../support/home.ts";
import { memoryBytes } from "../support/memory-bytes.ts";
import { serve } from "../support/server.ts";

const home = makeHome({ COACH_ANTHROPIC_API_KEY: API_KEY });
const ROUTE = "/api/v1/memory/proposals";
const note = (value) => ({ file: "profile.md", ops: [{ op: "append_text", value }], reason: "Worth keeping." });
const tokens = {};
let server;
let cookie;

beforeAll(async () => {
  await moveIn(home);
  for (const scope of ["read", "propose", "owner"])
    tokens[scope] = (await home.coach("token", "create", scope, "--scope", scope)).trim();
  server = await serve(home);
  cookie = (await fetch(server.link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
});

afterAll(async () => {
  await server?.stop();
  home.remove();
});

async function propose(text) {
  const { proposal_id } = await (
    await server.request("/api/v1/tools/memory_propose", tokens.propose, note(text))
  ).json();
  const { proposals } = await (await server.request(ROUTE, null, undefined, { cookie })).json();
  return proposals.find(({ id }) => id === proposal_id);
}

test("no bearer token changes a byte of the memory, through any tool or route", async () => {
  const before = memoryBytes(home);
  const { id, seen } = await propose("One.");
  for (const token of [...Object.values(tokens), server.record.secret]) {
    for (const { name } of TOOLS)
      await server.request(`/api/v1/tools/${name}`, token, name === "memory_propose" ? note("Two.") : {});
    for (const verdict of ["accept", "reject"]) {
      expect((await server.request(`${ROUTE}/${id}/${verdict}`, token, { seen })).status).toBe(403);
      expect((await server.request(`${ROUTE}/${id}/${verdict}`, token, { seen }, { cookie })).status).toBe(403);
    }
  }
  expect(memoryBytes(home)).toEqual(before);
  expect((await server.request(ROUTE, tokens.propose)).status).toBe(403);
  expect((await server.request("/api/v1/tools/memory_propose", tokens.read, note("Three."))).status).toBe(403);
});

test("the owner's browser session may accept, unless that is turned off", async () => {
  const { id, seen } = await propose("We like trains.");
  const accept = () => server.request(`${ROUTE}/${id}/accept`, null, { seen }, { cookie });
  home.write("home/config.toml", "memory.accept_in_browser = false");
  expect((await accept()).status).toBe(403);
  home.write("home/config.toml", "");
  expect((await accept()).status).toBe(200);
  expect(memoryBytes(home)["profile.md"]).toBe("We like trains.\n");
  expect((await accept()).status).toBe(409);
});

test("twenty writers at once, from the CLI and through the server, lose no change", async () => {
  const ids = Array.from({ length: 10 }, (_, index) => `plan-${index}`);
  for (const id of ids) {
    const draft = { file: `contracts/${id}.yaml`, ops: [{ op: "create", value: { id } }], reason: "New." };
    await server.request("/api/v1/tools/memory_propose", tokens.propose, draft);
  }
  const { proposals } = await (await server.request(ROUTE, null, undefined, { cookie })).json();
  const commands = ids.map((id) => home.coach("memory", "append", "preferences.md", id));
  // A process takes a while to start, so the server's writers wait for the first, and meet the rest.
  await Promise.race(commands);
  const drafts = proposals.filter(({ file }) => file.startsWith("contracts/"));
  await Promise.all([
    ...commands,
    ...drafts.map(({ id, seen }) => server.request(`${ROUTE}/${id}/accept`, null, { seen }, { cookie })),
  ]);

  const files = memoryBytes(home);
  expect(files["preferences.md"].match(/plan-\d/g).sort()).toEqual(ids);
  expect(Object.keys(files).filter((path) => path.startsWith("contracts"))).toHaveLength(10);
  expect(
    (await home.json("memory", "history")).filter(({ subject }) => /preferences|contracts/.test(subject)),
  ).toHaveLength(20);
});

test("the coach's proposal is reported with its answer", async () => {
  const model = await loopbackAnthropic();
  onTestFinished(model.close);
  home.write("home/config.toml", `coach.backend = "anthropic-api"\nllm.anthropic_base_url = "${model.url}"`);
  model.script = (request) => {
    const [result] = toolResultsIn(request);
    return result ? { text: `Run ${result.accept_command}.` } : { tools: [["memory_propose", note("Noted.")]] };
  };
  const { answer, proposals, unverified_numbers } = await home.json("ask", "Remember this.");
  expect([answer, unverified_numbers]).toEqual([`Run coach memory accept ${proposals[0]}.`, []]);
});
