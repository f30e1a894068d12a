import { spawn } from "node:child_process";
import { once } from "node:events";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkAlerts } from "../../../../shared/analysis/alerts/check.ts";
import { refreshAlerts } from "../../../../shared/analysis/alerts/refresh.ts";
import { deliver, isQuietAt } from "../../../../shared/analysis/alerts/sending/deliver.ts";
import { messageFor } from "../../../../shared/analysis/alerts/sending/message.ts";
import { fold } from "../../../../shared/base/text/words.ts";
import { watchedHome } from "../../../support/alerts.ts";
import { COACH } from "../../../support/home.ts";
import { household } from "../../../support/household.ts";
import { leakPattern, plantedHousehold, secretNames } from "../../../support/planted-household.ts";
import { receiver } from "../../../support/receiver.ts";

const bodies = ({ requests }) => requests.map(({ body }) => JSON.parse(body));
const counts = (hook) => bodies(hook).map(({ event, count }) => count ?? event);

async function withWebhook(settings = {}, answer = undefined, accounts = {}) {
  const hook = await receiver(answer);
  return { hook, home: await watchedHome({ webhook_url: `${hook.url}/in`, ...settings }, accounts) };
}

test("nothing leaves until a channel has an address", async () => {
  const home = await watchedHome();
  home.services.fetch = vi.fn();
  await home.signal("high");
  expect(await home.step()).toMatchObject({ status: "ok", summary: "1 alert open." });
  expect(home.services.fetch).not.toHaveBeenCalled();
});

test("ntfy gets JSON at its root, with the topic inside and the token as a bearer", async () => {
  const ntfy = await receiver();
  const home = await watchedHome();
  await home.act("save_alert_channel", { channel: "ntfy", address: `${ntfy.url}/push/my-topic_1`, token: "tk_abc" });
  await home.signal("high");
  await home.signal("medium", 2);
  await home.step();
  expect(ntfy.requests).toMatchObject([
    { method: "POST", path: "/push/", headers: { authorization: "Bearer tk_abc" } },
  ]);
  const message = "2 new alerts (1 urgent). Open the app for the details.";
  expect(bodies(ntfy)).toEqual([{ topic: "my-topic_1", title: "Household Coach", message, priority: 4 }]);

  const other = await receiver();
  await home.act("save_alert_channel", { channel: "ntfy", address: `${other.url}/topic` });
  await home.act("send_test_alert", { channel: "ntfy" });
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test("an alert goes once, again when it gets worse, and again as a new one after a week away", async () => {
  const { home, hook } = await withWebhook();
  const sentBy = async (day, signal) => {
    home.at(day);
    await home.signal(signal);
    await home.step();
    return hook.requests.length;
  };
  const days = [
    [1, "medium"],
    [2, "medium"],
    [3, "high"],
    [4, "medium"],
    [5, "gone"],
    [8, "high"],
    [9, "gone"],
    [17, "medium"],
  ];
  const totals = [];
  for (const day of days) totals.push(await sentBy(...day));
  expect(totals).toEqual([1, 1, 2, 2, 2, 2, 2, 3]);
  expect((await home.act("read_alerts")).open).toMatchObject([{ state: "sent" }]);
});

test("what was acknowledged, snoozed or too mild is not sent", async () => {
  const { home, hook } = await withWebhook({ min_severity: "high" });
  for (const [id, severity] of ["medium", "high", "high", "high"].entries()) await home.signal(severity, id + 1);
  const [first, second] = (await home.act("read_alerts")).open;
  await home.act("decide_alerts", { ids: [first.id], decision: "ack" });
  await home.act("decide_alerts", { ids: [second.id], decision: "snooze" });
  await home.step();
  expect(counts(hook)).toEqual([1]);
});

test("a message waits out the quiet hours in the household's time zone", async () => {
  const { home, hook } = await withWebhook();
  home.write("home/memory/household.yaml", "timezone: America/New_York");
  await home.signal("high");
  home.at(2, "12:59");
  expect((await home.step()).summary).toContain("waits for the quiet hours");
  expect(counts(hook)).toEqual([]);
  home.at(2, "13:00");
  await home.step();
  expect(counts(hook)).toEqual([1]);
});

test.each([
  ["22:00-08:00", ["22:00", "00:00", "07:59"], ["08:00", "21:59"]],
  ["13:00-15:00", ["13:00", "14:59"], ["12:59", "15:00"]],
  ["off", [], ["03:00"]],
])("quiet hours of %s", (span, quiet, loud) => {
  expect([...quiet, ...loud].filter((time) => isQuietAt(span, time))).toEqual(quiet);
});

test("past the week's limit, alerts gather and go together once there is room", async () => {
  const { home, hook } = await withWebhook({ weekly_limit: 2 });
  await home.act("send_test_alert", { channel: "webhook" });
  for (const day of [1, 2, 3, 7]) {
    home.at(day);
    await home.signal("medium", day);
    await home.step();
  }
  expect(counts(hook)).toEqual(["test", 1, 1]);
  home.at(8);
  await home.step();
  expect(counts(hook)).toEqual(["test", 1, 1, 2]);
});

test("an urgent alert passes the week's limit, three times a day, and takes the waiting ones along", async () => {
  const { home, hook } = await withWebhook({ weekly_limit: 1 });
  const summaries = [];
  for (const [index, severity] of ["medium", "medium", "high", "high", "high", "high", "high"].entries()) {
    home.at(1, `1${index}:00`);
    await home.signal(severity, index + 1);
    summaries.push((await home.step()).summary);
  }
  expect(counts(hook)).toEqual([1, 2, 1, 1]);
  expect(summaries.at(-1)).toContain("waits until tomorrow");
  home.at(2);
  await home.step();
  expect(counts(hook)).toEqual([1, 2, 1, 1, 2]);
});

test("the summary's teaser goes once a week, on Monday or the first day after it that the machine is on", async () => {
  const { home, hook } = await withWebhook({ stale_days: 90 }, undefined, { checking: ["2026-11-30 -5.00 BAKER"] });
  const sentOn = [];
  for (const day of [4, 7, 7, 8, 16, 17]) {
    home.at(day);
    await home.step();
    if (hook.requests.splice(0).length > 0) sentOn.push(day);
  }
  expect(sentOn).toEqual([7, 16]);
});

test("a failed delivery fails the step, stops no other channel, and is tried again under the same id", async () => {
  const [statuses, ntfy] = [[503, 302], await receiver()];
  const answer = () => ({ status: statuses.shift(), headers: { location: `${ntfy.url}/elsewhere` } });
  const { home, hook } = await withWebhook({ ntfy_url: `${ntfy.url}/topic` }, answer);
  await home.signal("high");
  expect(await home.step()).toMatchObject({ status: "failed", summary: expect.stringContaining("answered 503") });
  expect((await checkAlerts(home.services)).map(String)).toEqual(["problem", expect.stringContaining("answered 503")]);
  expect([await home.step(), await home.step(), await home.step()].map(({ status }) => status)).toEqual([
    "failed",
    "ok",
    "ok",
  ]);
  expect(bodies(hook)).toEqual(Array(3).fill(bodies(hook)[0]));
  expect(ntfy.requests).toHaveLength(1);
});

test("privacy.local_only keeps every message in, and a plain http address is refused", async () => {
  const home = await watchedHome();
  home.services.fetch = vi.fn();
  await expect(home.act("save_alert_channel", { channel: "webhook", address: "http://hook.invalid/" })).rejects.toThrow(
    "https",
  );
  await expect(home.act("save_alert_channel", { channel: "ntfy", address: "https://ntfy.invalid" })).rejects.toThrow(
    "topic",
  );
  home.write("home/config.toml", 'privacy.local_only = true\nalerts.ntfy_url = "https://ntfy.invalid/topic"');
  await home.signal("high");
  expect((await home.step()).summary).toContain("privacy.local_only");
  expect(home.services.fetch).not.toHaveBeenCalled();
});

test("two senders at once, with no lock between them, send one message", async () => {
  const { home, hook } = await withWebhook();
  await home.signal("high");
  const { alerts } = await refreshAlerts(home.services);
  await Promise.all([deliver(home.services, alerts), deliver(home.services, alerts)]);
  expect(counts(hook)).toEqual([1]);
});

test("two daily runs in a row send each alert once, even when the first is killed before the answer", async () => {
  const [ntfy, hook] = [await receiver(() => new Promise(() => {})), await receiver()];
  const config = `[alerts]\nquiet_hours = "off"\nntfy_url = "${ntfy.url}/topic"\nwebhook_url = "${hook.url}"`;
  const checking = ["2026-12-01 -5.00 BAKER", "2026-12-23 -60.00 BAKER", "2026-12-23 -60.00 BAKER"];
  const home = await household({ checking }, { files: { "config.toml": config } });
  const killed = spawn(process.execPath, [COACH, "schedule", "run"], { env: home.env });
  onTestFinished(() => killed.kill("SIGKILL"));
  await ntfy.next();
  killed.kill("SIGKILL");
  await once(killed, "exit");
  await Promise.all([home.coach("schedule", "run"), home.coach("schedule", "run")]);
  expect([ntfy.requests.length, counts(hook)]).toEqual([1, [1]]);
  expect(await home.json("alerts")).toMatchObject([{ kind: "unusual_charge", state: "sent" }]);
});

test("a message whose sender died on the way goes again at the next tick, under the same id", async () => {
  const { home, hook } = await withWebhook();
  await home.signal("high");
  const fetch = vi.fn(() => new Promise(() => {}));
  deliver({ ...home.services, fetch }, (await refreshAlerts(home.services)).alerts);
  await vi.waitFor(() => expect(fetch).toHaveBeenCalled(), 10_000);
  await home.step();
  expect(counts(hook)).toEqual([]);
  home.at(1, "13:00");
  await home.step();
  await home.step();
  expect(bodies(hook)).toEqual([JSON.parse(fetch.mock.calls[0][1].body)]);
});

test("amounts are rounded to 10, and to 100 from 1,000", () => {
  const told = [4_00, 129_89, 994_00, 1_249_99].map((amountMinor) => ({
    kind: "budget",
    severity: "low",
    amountMinor,
    currency: "EUR",
  }));
  expect(String(messageFor(told, "kinds").text).split("\n").slice(1)).toEqual([
    "Budget (low)",
    "Budget (low): about 130 EUR",
    "Budget (low): about 990 EUR",
    "Budget (low): about 1,200 EUR",
  ]);
});

test("no name reaches a channel, even at the most detail, and nothing of the children", async () => {
  const [names] = fc.sample(secretNames, { seed: 11, numRuns: 1 });
  const [home, server] = [await plantedHousehold(names, "FR", "standard"), await receiver()];
  const channels = `ntfy_url = "${server.url}/topic"\nwebhook_url = "${server.url}/in"`;
  home.write("home/config.toml", `[alerts]\ndetail = "kinds"\nquiet_hours = "off"\n${channels}`);
  const limit = { id: "tiny", member: "lea", period: "monthly", limit: 0.01 };
  const edit = { file: "household.yaml", ops: [{ op: "append", path: "kid_budgets", value: limit }] };
  await home.services.sidecar.changeMemory({ source: "cli", edits: [edit] });
  await home.add("old", [`2026-10-01 -9.00 ${names.payee}`]);
  await home.add(names.school, Array(2).fill(`2026-12-08 -480.00 ${names.payee} ${names.surname}`));
  const { alerts } = await refreshAlerts(home.services);
  await deliver(home.services, alerts);

  const forOwner = fold(JSON.stringify(alerts));
  expect(forOwner).toMatch(leakPattern(names));
  expect(forOwner).toContain("kid_budget");
  expect(bodies(server)[1].alerts.length).toBeGreaterThan(2);
  const sent = fold(JSON.stringify(server.requests));
  expect(sent).not.toMatch(leakPattern(names));
  expect(sent).not.toMatch(/kid|child/);
});
