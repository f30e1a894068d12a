import { expect, onTestFinished, test } from "vitest";
import { SOURCES } from "../../../../shared/analysis/alerts/signals.ts";
import { ALERT_KINDS } from "../../../../shared/home/database/alert-kinds.ts";
import { storeInsight } from "../../../../shared/tools/insights/insights.ts";
import { watchedHome } from "../../../support/alerts.ts";
import { cashHome, PAY_AND_RENT, TEN_A_DAY } from "../../../support/forecast.ts";
import { household } from "../../../support/household.ts";

/** A home with one medium alert, and a function that tells where that stands on a day with a signal. */
async function oneAlert() {
  const home = await watchedHome();
  const on = async (day, signal) => {
    home.at(day);
    await home.signal(signal);
    const { open, set_aside, past } = await home.act("read_alerts");
    expect(open.length + set_aside.length + past.length).toBe(1);
    return past[0] ? "over" : `${(open[0] ?? set_aside[0]).state} ${(open[0] ?? set_aside[0]).raised_on.slice(8)}`;
  };
  await on(1, "medium");
  const ids = (await home.act("read_alerts")).open.map(({ id }) => id);
  return { home, on, decide: (decision, days) => home.act("decide_alerts", { ids, decision, days }) };
}

test("every kind has one source", () => {
  expect(SOURCES.flatMap(([, ...kinds]) => kinds).sort()).toEqual(ALERT_KINDS.toSorted());
});

test("a rise reopens an acknowledged alert, once", async () => {
  const { on, decide } = await oneAlert();
  await decide("ack");
  expect([await on(2, "medium"), await on(3, "high")]).toEqual(["acked 01", "new 01"]);
  await decide("ack");
  expect([await on(4, "medium"), await on(5, "high")]).toEqual(["acked 01", "acked 01"]);
});

test("a snooze holds through a rise, and ends on its day", async () => {
  const { on, decide } = await oneAlert();
  await decide("snooze", 3);
  expect([await on(3, "high"), await on(4, "high")]).toEqual(["snoozed 01", "new 01"]);
});

test("an alert that is back within 7 days is the same one, and after that a new one", async () => {
  const { on, decide } = await oneAlert();
  await decide("ack");
  expect([await on(2, "gone"), await on(9, "medium")]).toEqual(["over", "acked 01"]);
  expect([await on(10, "gone"), await on(18, "medium")]).toEqual(["over", "new 18"]);
});

test("a muted alert stays muted, whatever comes, until it is reopened", async () => {
  const { on, decide } = await oneAlert();
  await decide("mute");
  expect([await on(2, "high"), await on(3, "gone"), await on(20, "high")]).toEqual([
    "suppressed 01",
    "over",
    "suppressed 20",
  ]);
  await decide("reopen");
  expect(await on(20, "high")).toBe("new 20");
});

test("a kind can be muted and unmuted", async () => {
  const { home, on } = await oneAlert();
  await home.act("mute_alert_kind", { kind: "sync_failing", muted: true });
  expect(await on(1, "high")).toBe("over");
  await home.act("mute_alert_kind", { kind: "sync_failing", muted: false });
  expect(await on(1, "high")).toBe("new 01");
});

test("one unknown id changes none of the others", async () => {
  const { home, on } = await oneAlert();
  const [{ id }] = (await home.act("read_alerts")).open;
  await expect(home.act("decide_alerts", { ids: [id, "alr_0"], decision: "ack" })).rejects.toThrow('no alert "alr_0"');
  expect(await on(1, "medium")).toBe("new 01");
});

test("an engine's fault is reported, resolves none of its alerts and hides no other", async () => {
  const { home } = await oneAlert();
  const source = SOURCES.find((each) => each.includes("sync_failing"));
  const [real] = source;
  onTestFinished(() => (source[0] = real));
  source[0] = () => {
    throw new Error("out of order");
  };
  await home.add("checking", ["2026-10-01 -5.00 BAKER"]);
  const { open, problems } = await home.act("read_alerts");
  expect(open.map(({ kind }) => kind)).toEqual(["sync_failing", "stale_data"]);
  expect(problems).toEqual([expect.stringContaining("out of order")]);
});

test("an import shows in the alerts at once, with no run between", async () => {
  const home = await household({ checking: ["2026-11-01 -5.00 BAKER"] });
  expect((await home.act("read_alerts")).open).toMatchObject([{ kind: "stale_data" }]);
  await home.add("checking", ["2026-12-23 -60.00 BAKER", "2026-12-23 -60.00 BAKER"]);
  expect(await home.act("read_alerts")).toMatchObject({
    open: [{ kind: "unusual_charge" }],
    past: [{ kind: "stale_data" }],
  });
});

test("the summary sets the week against the mean of the eight before, and lists the week ahead", async () => {
  const lines = [...PAY_AND_RENT, ...TEN_A_DAY.slice(0, 146)].filter((line) => line < "2026-05-27");
  const home = await cashHome({ checking: { lines, balance: "5000.00" } }, { today: "2026-05-27" });
  // 70.00 a week, and two rents of 1,200 from 25 March to 19 May: 70 + 2,400 / 8.
  expect(await home.act("read_weekly_summary")).toMatchObject({
    period: { from: "2026-05-20", to: "2026-05-26" },
    spent: 70,
    usual: 370,
    change: -300,
    everyday: { spent: 70, usual: 70, change: 0 },
    income: 3000,
    largest: [{ category: "food.groceries", spent: 70 }],
    ahead: { bills: 1200, income: 0, payments: [{ date: "2026-06-03", amount: -1200 }] },
  });
});

test("the summary compares nothing when the week's statements are missing, or fewer than three weeks are known", async () => {
  const stale = await cashHome({ checking: { lines: TEN_A_DAY, until: "2026-06-10" } }, { today: "2026-06-17" });
  expect(await stale.act("read_weekly_summary")).toMatchObject({ usual: 70, change: null, not_covered: ["checking"] });
  const young = await cashHome({ checking: { lines: TEN_A_DAY.slice(-22), from: "2026-05-20" } });
  expect(await young.act("read_weekly_summary")).toMatchObject({ spent: 70, usual: null, weeks_compared: 2 });
});

test("the summary holds a model's comment from the latest digest, only while digests are on", async () => {
  const home = await household({ checking: ["2026-12-23 -5.00 BAKER"] });
  const body = "- Spent: $5.00.\n\n## Written by an AI model\n\nA quiet week, at 7 a day.";
  const digest = { kind: "digest", skill: "digest-weekly", title: "The week", body, evidence: [], suspicious: false };
  await storeInsight(home.services, { ...digest, unverifiedNumbers: ["7"] });
  expect((await home.act("read_weekly_summary")).digest).toBeNull();
  home.write("home/config.toml", "coach.schedule_weekly = true");
  expect((await home.act("read_weekly_summary")).digest).toMatchObject({
    text: "A quiet week, at 7 a day.",
    unverified_numbers: ["7"],
  });
});
