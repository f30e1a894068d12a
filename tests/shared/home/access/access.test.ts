import { expect, test } from "vitest";
import { hashOf } from "../../../../shared/base/text/secret-codes.ts";
import { findSession, signIn } from "../../../../shared/home/access/passes.ts";
import {
  actorOf,
  createPairingLink,
  listDevices,
  revokeDevice,
} from "../../../../shared/home/access/remote/devices.ts";
import { parsePublicUrl } from "../../../../shared/home/access/remote/public-url.ts";
import { rateLimiter } from "../../../../shared/home/access/remote/rate-limit.ts";
import { findToken } from "../../../../shared/home/access/tokens.ts";
import { passes } from "../../../../shared/home/database/access-tables.ts";
import { HOUSEHOLD_YAML } from "../../../support/family.ts";
import { household } from "../../../support/household.ts";

const DAY = 24 * 60;

async function setUp() {
  const home = await household({}, { files: { "memory/household.yaml": HOUSEHOLD_YAML } });
  let time = Date.UTC(2026, 11, 25);
  const ports = { ...home.services, now: () => new Date(time) };
  const code = async (...who) => (await createPairingLink(ports, "https://coach.example", ...who)).link.split("#")[1];
  const pair = async (...who) => signIn(ports, await code(...who));
  return { home, ports, code, pair, wait: (minutes) => (time += minutes * 60_000) };
}

test("a pairing link works once, within fifteen minutes", async () => {
  const { ports, code, wait } = await setUp();
  const [prompt, late] = [await code("Phone", "Maelle Kerbrat"), await code("Laptop")];
  expect(await findSession(ports, prompt)).toBeUndefined();
  expect(actorOf(await signIn(ports, prompt))).toBe("browser (maelle, Phone)");
  expect(await signIn(ports, prompt)).toBeNull();
  wait(15);
  expect(await signIn(ports, late)).toBeNull();
});

test("only an adult of the household has a device, and it needs a name", async () => {
  const { code } = await setUp();
  await expect(code("Phone", "corentin")).rejects.toThrow("Use one of: maelle.");
  await expect(code(" \n")).rejects.toThrow("Give the device a name");
});

test("a paired device stays in while it is used, and drops out after ninety idle days", async () => {
  const { ports, pair, wait } = await setUp();
  const { cookie } = await pair("Phone");
  for (const days of [89, 89, 90]) {
    wait(days * DAY);
    expect(Boolean(await findSession(ports, cookie))).toBe(days < 90);
  }
  expect(await listDevices(ports)).toEqual([]);
});

test("a session stored with no device works until its own end, and can be revoked", async () => {
  const { ports, wait } = await setUp();
  const session = (cookie) => ({ hash: hashOf(cookie), kind: "browser", expiresAt: "2026-12-27T00:00:00.000Z" });
  await ports.db.insert(passes).values([session("kept"), session("revoked")]);
  await revokeDevice(ports, hashOf("revoked").slice(0, 8));
  expect(await findSession(ports, "revoked")).toBeUndefined();
  expect(actorOf(await findSession(ports, "kept"))).toBe("browser");
  wait(2 * DAY);
  expect(await findSession(ports, "kept")).toBeUndefined();
});

test("of two devices with one name, neither is revoked by guesswork", async () => {
  const { ports, pair } = await setUp();
  await Promise.all([pair("Phone"), pair("Phone", "maelle")]);
  await expect(revokeDevice(ports, "Phone")).rejects.toThrow("Several devices");
  expect(await listDevices(ports)).toHaveLength(2);
});

test("the web app makes no token that reads real names, and lists none in full", async () => {
  const { home } = await setUp();
  await expect(home.act("create_token", { name: "script", scope: "owner" })).rejects.toThrow("Scope");
  const { token } = await home.act("create_token", { name: "Cursor", scope: "read" });
  expect(JSON.stringify(await home.act("list_clients"))).not.toContain(token);
  await home.act("revoke_token", { name: "Cursor" });
  expect((await home.act("list_clients")).tokens).toEqual([]);
});

test("the terminal and the web app keep the same limits on a token, but for one that reads real names", async () => {
  const { home, ports } = await setUp();
  const long = "x".repeat(61);
  await expect(home.act("create_token", { name: long })).rejects.toThrow("at most 60");
  expect((await home.run(["token", "create", long])).stderr).toContain("at most 60");

  const token = (await home.coach("token", "create", "script", "--scope", "owner")).trim();
  await expect(home.act("resume_token", { name: "script" })).rejects.toMatchObject({ code: "terminal_only" });
  expect(await home.coach("token", "resume", "script")).toContain("works");
  expect(await findToken(ports, token)).toMatchObject({ name: "script", scope: "owner" });
  await expect(home.act("create_sign_in_link", { origin: "" })).rejects.toMatchObject({ code: "unknown_route" });
});

test("a device is signed out by its id in the web app, and by its name at the terminal", async () => {
  const { home, pair } = await setUp();
  await pair("Phone");
  await pair("Tablet");
  const { id } = (await home.act("list_devices")).devices.find(({ name }) => name === "Phone");
  expect(await home.act("revoke_device", { id })).toMatchObject({ name: "Phone" });
  expect(await home.coach("device", "revoke", "tablet")).toContain('"Tablet" is signed out');
  expect((await home.act("list_devices")).devices).toEqual([]);
});

test("a public URL is an https origin", () => {
  expect(parsePublicUrl("HTTPS://Coach.Example:443/")).toBe("https://coach.example");
  expect(() => parsePublicUrl("coach.example")).toThrow("is not a web address");
  expect(() => parsePublicUrl("http://coach.example")).toThrow("has no encryption");
  expect(() => parsePublicUrl("https://coach.example/mcp")).toThrow("more than a host name");
});

test("a rate limit allows its burst, then its pace, for each key apart", () => {
  const spend = rateLimiter({ burst: 2, perSecond: 0.25 });
  const waits = (key, seconds) => seconds.map((second) => spend(key, new Date(second * 1000)));
  expect(waits("a", [0, 0, 0, 1, 4, 4, 999, 999, 999])).toEqual([0, 0, 4, 3, 0, 4, 0, 0, 4]);
  expect(waits("b", [999])).toEqual([0]);
});
