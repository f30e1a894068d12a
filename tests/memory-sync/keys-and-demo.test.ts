import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startSidecarServer } from "../../memory-sync/server.ts";
import { perform } from "../../shared/actions/perform.ts";
import { ACTIONS } from "../../shared/actions/registry.ts";
import { runJob } from "../../shared/coach/agent/run-job.ts";
import { remoteServices } from "../../shared/view/household/remote-services.ts";
import { API_KEY } from "../support/anthropic.ts";
import { TODAY } from "../support/home.ts";
import { household } from "../support/household.ts";
import { LOOPBACK_BACKENDS } from "../support/models.ts";

const KEYED = [
  { backend: "anthropic-api", name: "anthropic_api_key", setting: "llm.anthropic_base_url", path: "" },
  { backend: "openai-compatible", name: "openai_api_key", setting: "llm.openai_base_url", path: "/v1" },
];

/** A home that points at the first of two loopback models. */
async function twoModels({ backend, setting, path }, { env = {}, more = "" } = {}) {
  const [first, second] = await Promise.all([0, 1].map(() => LOOPBACK_BACKENDS[backend].start()));
  for (const model of [first, second]) onTestFinished(model.close);
  const [table, key] = setting.split(".");
  const toml = ({ url }) =>
    `[coach]\nbackend = "${backend}"\nmodel = "m"\n[${table}]\n${key} = "${url}${path}"\n${more}`;
  const home = await household(
    { checking: ["2026-11-04 -8.10 GROCER"] },
    { env, files: { "config.toml": toml(first) } },
  );
  return { ...home, first, second, toml };
}

/** Asks, and gives "answered" or the error's message. */
async function ask(services) {
  let message;
  const job = { id: "job_1", conversation: "job_1", question: "Hello", earlier: [] };
  const status = await runJob(services, job, new AbortController().signal, (type, data) => {
    if (type === "error") message = String(data.message);
  });
  return message ?? status;
}

describe.each(KEYED)("the key of $backend", (keyed) => {
  const { name, setting, path } = keyed;
  const MOVES = {
    "the web app": (home) => home.services.sidecar.writeSettings({ [setting]: home.second.url + path }),
    "the terminal": (home) => home.coach("config", "set", setting, home.second.url + path),
    "the file": (home) => home.write("home/config.toml", home.toml(home.second)),
  };
  const storeWithNoAddress = ({ root, write }) => {
    const secrets = JSON.parse(readFileSync(join(root, "secrets.json"), "utf8"));
    write("home/secrets.json", JSON.stringify({ ...secrets, [name]: API_KEY }));
  };

  test.each(Object.keys(MOVES))("does not follow an address changed in %s, until it is stored again", async (door) => {
    const home = await twoModels(keyed);
    await home.act("set_key", { name, key: API_KEY });
    await MOVES[door](home);
    expect(await ask(home.services)).toMatch(new RegExp(`is for ${home.first.url}.*coach secret set ${name}`));
    expect(home.second.raw).toEqual([]);
    const { backends } = await home.act("list_backends");
    expect(backends.find(({ secret }) => secret === name)).toMatchObject({ ready: false, missing_secret: name });

    expect(await home.coach("secret", "set", name, API_KEY)).toContain(`only to ${home.second.url}`);
    expect(await ask(home.services)).toBe("answered");
    expect(home.first.raw).toEqual([]);
  });

  test.each([
    ["was stored with no address", {}, storeWithNoAddress],
    ["comes from a variable", { [`COACH_${name.toUpperCase()}`]: API_KEY }, () => {}],
  ])("stays with the address of its first use if it %s", async (_, env, store) => {
    const home = await twoModels(keyed, { env });
    store(home);
    expect(await ask(home.services)).toBe("answered");
    MOVES["the file"](home);
    expect([await ask(home.services), home.second.raw]).toEqual([expect.stringContaining("is not sent"), []]);
    home.write("home/config.toml", home.toml({ url: home.first.url }).replace(/"\n$/, '/"\n'));
    expect(await ask(home.services)).toBe("answered");
  });

  test.each(["the web app", "the terminal"])("stored with no address and unused, does not follow %s", async (door) => {
    const home = await twoModels(keyed);
    storeWithNoAddress(home);
    await MOVES[door](home);
    expect([await ask(home.services), home.second.raw]).toEqual([expect.stringContaining("is not sent"), []]);
  });
});

test("a change of model is saved whole if its test passes, and not at all otherwise", async () => {
  const home = await twoModels(KEYED[1]);
  await home.act("set_key", { name: "openai_api_key", key: API_KEY });
  const files = () =>
    ["config.toml", "secrets.json", "key-addresses.json"].map((file) => readFileSync(join(home.root, file), "utf8"));
  const before = files();
  const change = { backend: "openai-compatible", model: "other", address: `${home.second.url}/v1`, key: API_KEY };
  for (const [fault, code] of [
    [{ key: "sk-mistyped" }, "wrong_key"],
    [{ key: undefined }, "key_for_other_address"],
    [{ address: `${home.second.url}/v2` }, "unknown_model"],
    [{ address: "not an address" }, "bad_setting"],
    [{ backend: "ollama", address: home.second.url, key: undefined }, "unknown_model"],
  ]) {
    await expect(home.act("connect_model", { ...change, ...fault })).rejects.toMatchObject({ code });
    expect([files(), await ask(home.services)]).toEqual([before, "answered"]);
  }
  expect(home.second.requests).toEqual([]);

  await home.act("connect_model", change);
  expect([await ask(home.services), home.second.requests.map(({ model }) => model)]).toEqual([
    "answered",
    ["other", "other"],
  ]);
});

test("a webhook's token does not follow its address to another server", async () => {
  const home = await twoModels(KEYED[1]);
  await home.act("save_alert_channel", { channel: "webhook", address: `${home.first.url}/hook`, token: "t0ken" });
  await home.coach("config", "set", "alerts.webhook_url", `${home.second.url}/hook`);
  await expect(home.act("send_test_alert", { channel: "webhook" })).rejects.toThrow(
    /is not sent to .* key in Settings/,
  );
  expect(home.second.raw).toEqual([]);
});

describe("in the demo", () => {
  async function visit(more = "") {
    const home = await twoModels(KEYED[1], { more });
    await home.act("set_key", { name: "openai_api_key", key: API_KEY });
    const { url, secret, close } = await startSidecarServer(home.services);
    onTestFinished(close);
    const services = remoteServices({ SIDECAR_URL: url, SIDECAR_SECRET: secret }, fetch, () => new Date(), TODAY);
    const context = { services, actor: "browser", isDemo: true, origin: "http://127.0.0.1:8790" };
    const files = () => ["config.toml", "secrets.json"].map((file) => readFileSync(join(home.root, file), "utf8"));
    return { home, services, files, act: (name, args = {}) => perform(name, args, context, home.services) };
  }

  test("settings, keys and words change the demo and not the real home", async () => {
    const { home, services, files, act } = await visit();
    const before = files();
    expect(await ask(services)).toBe("answered");
    const values = { "privacy.model_detail": "standard", "llm.openai_base_url": `${home.second.url}/v1` };
    await act("set_preferences", { values: { ...values, "privacy.local_only": "true", "coach.tone": "warm" } });
    expect(files()).toEqual(before);
    expect((await services.view()).config.privacy).toEqual({ model_detail: "standard", local_only: true });
    expect([await ask(services), home.second.raw]).toEqual([expect.stringContaining("is not sent"), []]);

    await act("set_key", { name: "openai_api_key", key: API_KEY });
    await act("connect_model", { backend: "openai-compatible", model: "other" });
    expect([await ask(services), home.second.requests[0].model]).toEqual(["answered", "other"]);
    await act("set_key", { name: "openai_api_key", key: null });
    await act("set_preferences", { values: { "coach.backend": "none" } });
    await act("choose_words", { words: ["Kerbrat"], choice: "freed" });

    expect([files(), (await home.view()).ledger.words]).toEqual([before, { hidden: [], freed: [] }]);
    expect([await ask(home.services), home.first.requests.length]).toEqual(["answered", 2]);
  });

  test("offline mode cannot be turned off, and what only the real home has is refused", async () => {
    const { act } = await visit("[privacy]\nlocal_only = true\n");
    await expect(act("set_preferences", { values: { "privacy.local_only": "false" } })).rejects.toThrow(
      "Leave the demo",
    );
    await expect(act("create_token", { name: "app", scope: "read" })).rejects.toThrow("Leave the demo");
    await expect(act("set_daily_backups", { on: false })).rejects.toThrow("Leave the demo");
    const reachingOut = [...ACTIONS].flatMap(([name, { ignoresDemo }]) => (ignoresDemo ? name : []));
    expect(reachingOut).toEqual(["review_client_request", "answer_client_request"]);
  });
});
