import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cronClock } from "../../host/cron-clock.ts";
import { runIfFree, runNow } from "../../host/daily-run/start.ts";
import { STEPS } from "../../host/daily-run/steps.ts";
import { checkSchedule } from "../../host/doctor/daily-run.ts";
import { listRuns } from "../../shared/actions/daily-run/run.ts";
import { scheduleStatus } from "../../shared/actions/daily-run/status.ts";
import { done, skipped } from "../../shared/actions/daily-run/step.ts";
import { homeWithBank } from "../support/banks/linked-home.ts";
import { ecbXml } from "../support/ecb.ts";
import { COACH } from "../support/home.ts";
import { household, statement } from "../support/household.ts";
import { receiver } from "../support/receiver.ts";

const step = (name, run = async () => done("Done."), more = {}) => ({ name, title: name, run: vi.fn(run), ...more });
const only = (...names) => STEPS.filter(({ name }) => names.includes(name));
const outcomes = (run) => Object.fromEntries(run.steps.map(({ name, status }) => [name, status]));

/** A home in Paris on the real clock, and its services at any instant. */
async function inParis() {
  const files = { "memory/household.yaml": "country: FR\ntimezone: Europe/Paris" };
  const home = await household({}, { files, env: { COACH_TODAY: "" } });
  return (instant) => ({ ...home.services, now: () => new Date(instant) });
}

describe("a run", () => {
  test("records each step, and one that fails does not stop the next", async () => {
    const { services } = await household();
    const broken = step("sync", () => Promise.reject(new Error("select …", { cause: new Error("The bank is down.") })));
    await runNow(services, undefined, [broken, step("backup")]);
    const { runs } = await scheduleStatus(services, 5);
    expect(JSON.parse(JSON.stringify(runs))).toMatchObject([
      {
        date: "2026-12-25",
        trigger: "manual",
        state: "failed",
        steps: [
          { name: "sync", status: "failed", summary: "The bank is down." },
          { name: "backup", status: "ok" },
        ],
      },
    ]);
    expect((await checkSchedule(services)).map(String)).toEqual([
      "problem",
      expect.stringContaining("The bank is down."),
    ]);
  });

  test("comes once a day from its hour, and once after any number of missed days", async () => {
    const at = await inParis();
    const [daily, hourly] = [step("daily"), step("hourly", undefined, { hourly: true })];
    const tick = async (instant) => (await runIfFree(at(instant), [daily, hourly])).date;
    expect(await tick("2026-07-01T10:17Z")).toBe("2026-07-01");
    expect(await tick("2026-07-02T03:17Z")).toBe("2026-07-01");
    expect(daily.run).toHaveBeenCalledTimes(1);
    expect(await tick("2026-07-02T04:17Z")).toBe("2026-07-02");
    expect(await tick("2026-07-09T21:40Z")).toBe("2026-07-09");
    expect([daily.run.mock.calls.length, hourly.run.mock.calls.length]).toEqual([3, 4]);
  });

  test("gives a failed step a second try at the next tick, and no third", async () => {
    const { services } = await household();
    const [flaky, dead] = [step("flaky"), step("dead", () => Promise.reject(new Error("No network.")))];
    flaky.run.mockRejectedValueOnce(new Error("No network."));
    for (let tick = 0; tick < 3; tick++) await runIfFree(services, [flaky, dead]);
    expect([flaky.run.mock.calls.length, dead.run.mock.calls.length]).toEqual([2, 2]);
    expect((await listRuns(services.db)).map(outcomes)).toEqual([{ flaky: "ok", dead: "failed" }]);
  });

  test("keeps on record what an hourly step did, through the hours in which it had nothing to do", async () => {
    const { services } = await household();
    const digest = step("digest", async () => skipped("Not due."), { hourly: true });
    digest.run.mockResolvedValueOnce(done("Written."));
    await runIfFree(services, [digest]);
    expect((await runIfFree(services, [digest])).steps).toMatchObject([{ summary: "Written." }]);
  });

  test("never overlaps another: a tick stands aside, and a person's run waits its turn", async () => {
    const { services } = await household();
    const log = [];
    let finish;
    const slow = step("slow", async () => {
      log.push("start");
      if (!finish) await new Promise((resolve) => (finish = resolve));
      log.push("end");
      return done("Done.");
    });
    const runs = [runNow(services, undefined, [slow]), runNow(services, undefined, [slow])];
    expect(await runIfFree(services, [slow])).toBeNull();
    expect((await scheduleStatus(services, 5)).runs).toMatchObject([{ state: "running" }]);
    await vi.waitFor(() => finish());
    await Promise.all(runs);
    expect(log).toEqual(["start", "end", "start", "end"]);
  });

  test("that is killed shows as cut short, holds no lock, and is done again", async () => {
    const ecb = await receiver(() => new Promise(() => {}));
    const files = { "config.toml": `schedule.fetch_rates = true\nrates.ecb_base_url = "${ecb.url}"` };
    const euros = statement(["2026-12-20 -9.00 CAFE"], { currency: "EUR" });
    const { services, env } = await household({ checking: ["2026-12-20 -20.00 GROCER"], euros }, { files });
    const child = spawn(process.execPath, [COACH, "schedule", "run"], { env });
    onTestFinished(() => child.kill("SIGKILL"));
    await ecb.next();
    expect(await runIfFree(services, [])).toBeNull();
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(await scheduleStatus(services, 5)).toMatchObject({ isDue: true, runs: [{ state: "interrupted" }] });
    expect(outcomes(await runIfFree(services, [step("again")]))).toEqual({ again: "ok" });
  });
});

describe("the steps", () => {
  test("what a bank brings raises its alert in the same run, and a bank that is down fails only its step", async () => {
    const home = await homeWithBank("simplefin");
    await home.link();
    const run = () => runNow(home.services, undefined, only("sync", "alerts"));
    home.bank.add("main", "2026-12-24 -140.00 HARBOUR HARDWARE", "2026-12-24 -140.00 HARBOUR HARDWARE");
    expect((await run()).steps).toMatchObject([{ status: "ok" }, { summary: "1 alert open." }]);
    await home.service.close();
    expect(outcomes(await run())).toEqual({ sync: "failed", alerts: "ok" });
  });

  test("rates are fetched only once the user allows it, and the whole history only once", async () => {
    const days = { "2026-01-02": { USD: "1.10" }, "2026-12-24": { USD: "1.25" } };
    const ecb = await receiver(() => ({ body: ecbXml(days) }));
    const [euros, dong] = [
      statement(["2026-01-05 -10.00 CAFE"], { currency: "EUR" }),
      statement(["2026-01-06 -9000 PHO"], { currency: "VND" }),
    ];
    const home = await household({ checking: ["2026-12-20 -20.00 GROCER"], euros, dong });
    const run = async () => (await runNow(home.services, undefined, only("rates"))).steps[0].summary;
    home.write("home/config.toml", `rates.ecb_base_url = "${ecb.url}"`);
    expect(await run()).toContain("Fetching is off");
    home.write("home/config.toml", `rates.ecb_base_url = "${ecb.url}"\nschedule.fetch_rates = true`);
    expect([await run(), await run()]).toEqual(["Added 2 rates.", "Added 0 rates."]);
    expect(ecb.requests.map(({ path }) => path)).toEqual(["/eurofxref-hist.xml", "/eurofxref-hist-90d.xml"]);
    expect(await home.tool("spending_by_category", { month: "2026-01" })).toMatchObject({ total: 11 });
  });

  test("a broken memory file warns and fails nothing, unless the check is turned off", async () => {
    const home = await household({}, { files: { "memory/assets.yaml": "assets: [" } });
    const run = async () => outcomes(await runNow(home.services, undefined, only("memory_check")));
    expect(await run()).toEqual({ memory_check: "warning" });
    home.write("home/config.toml", "[schedule]\nmemory_check = false");
    expect(await run()).toEqual({ memory_check: "skipped" });
  });

  test("questions are asked once, and not by the clock on a household's first day", async () => {
    const { services, view } = await household({ checking: ["2026-12-01 -2600.00 QWZX HOLDINGS"] });
    expect(outcomes(await runIfFree(services, only("questions")))).toEqual({ questions: "skipped" });
    await runNow(services, undefined, only("questions"));
    const asked = (await view()).memory.questions;
    expect(JSON.stringify(asked)).toMatch(/qwzx/i);
    await runNow(services, undefined, only("questions"));
    expect((await view()).memory.questions).toEqual(asked);
  });
});

test("the clock ticks soon after it starts, and within half a minute of waking from a sleep", async () => {
  vi.useFakeTimers({ now: new Date("2026-12-24T22:20:00Z") });
  onTestFinished(() => vi.useRealTimers());
  const fireCron = vi.fn(async () => {});
  const clock = cronClock({ fireCron });
  clock.start();
  onTestFinished(clock.stop);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fireCron).toHaveBeenCalledTimes(1);
  // The wall clock moves on while the timers stand still.
  vi.setSystemTime(new Date("2026-12-25T09:40:00Z"));
  await vi.advanceTimersByTimeAsync(30_000);
  expect(fireCron).toHaveBeenCalledTimes(2);
});
