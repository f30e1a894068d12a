import { expect, test } from "vitest";
import { runNow } from "../../../host/daily-run/start.ts";
import { questionStep } from "../../../host/daily-run/steps/questions.ts";
import { alerts } from "../../../shared/home/database/alert-tables.ts";
import { watchedHome } from "../../support/alerts.ts";
import { household } from "../../support/household.ts";
import { receiver } from "../../support/receiver.ts";

const TWICE = ["2026-12-01 -5.00 BAKER", "2026-12-23 -60.00 BAKER", "2026-12-23 -60.00 BAKER"];

test("a stored alert is worded for its reader, and one of an older version reads as it was stored", async () => {
  const home = await watchedHome();
  await home.signal("medium");
  await home.act("read_alerts");
  await home.signal("gone");
  await home.services.db.update(alerts).set({ title: "As an older version put it" });
  const titles = async () => (await home.act("read_alerts")).past.map(({ title }) => title);
  expect(await titles()).toEqual(["The link to Oak Bank has failed 3 times in a row"]);
  await home.services.db.update(alerts).set({ said: null });
  expect(await titles()).toEqual(["As an older version put it"]);
});

test("the terminal snoozes an alert and mutes a kind, and the web app sees both", async () => {
  const home = await household({ checking: TWICE });
  const [{ id, detail }] = await home.json("alerts");
  expect(detail).toMatch(/^2026-12-23: /);
  expect(await home.json("alerts", "snooze", id, "--days", "3")).toMatchObject({ snoozed_until: "2026-12-28" });
  await home.coach("alerts", "mute", "budget");
  expect(await home.act("read_alerts")).toMatchObject({
    set_aside: [{ id, detail: expect.stringMatching(/^Dec 23, 2026: /) }],
    muted_kinds: [{ kind: "budget", label: "Budget" }],
  });
  await expect(home.act("decide_alerts", { ids: ["alr_0"], decision: "ack" })).rejects.toMatchObject({
    code: "unknown_alert",
    message: 'There is no alert "alr_0".',
  });
});

test("a test that a channel refuses fails at both doors, and is on record", async () => {
  const [home, hook] = [await household(), await receiver(() => ({ status: 401 }))];
  await home.act("save_alert_channel", { channel: "webhook", address: hook.url });
  await home.act("save_alert_settings", { weekly_limit: 2 });
  const problem = `${new URL(hook.url).host} answered 401: check the access token.`;
  await expect(home.act("send_test_alert", { channel: "webhook" })).rejects.toThrow(problem);
  expect((await home.run(["alerts", "test"])).stderr).toContain(`Nothing went out by webhook: ${problem}`);
  const { weekly_limit, messages } = await home.act("read_alert_settings");
  expect([weekly_limit, messages[0].problem]).toEqual([2, problem]);
});

test("a step's record names a setting at the terminal only", async () => {
  const home = await household();
  await home.act("save_schedule", { hour: 9, questions: false });
  await runNow(home.services, undefined, [questionStep]);
  expect(await home.act("read_daily_runs")).toMatchObject({
    hour: 9,
    runs: [{ steps: [{ title: "Open questions", summary: "Turned off." }] }],
  });
  expect(await home.coach("schedule", "status")).toContain("Turned off. `schedule.questions` turns it on.");
});

test("the button's run does every step", async () => {
  const home = await household();
  await home.act("run_daily_now");
  const [{ state, steps }] = (await home.act("read_daily_runs")).runs;
  expect([state, steps.length, steps[0].summary]).toEqual(["ok", 9, "No bank is linked."]);
});
