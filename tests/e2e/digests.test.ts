import { expect, onTestFinished, test } from "vitest";
import { readWorkerConfig } from "../../host/runtime.ts";
import { startServer } from "../../host/server.ts";
import { listInsights } from "../../shared/insights/insights.ts";
import { household } from "../support/household.ts";
import { serve } from "../support/server.ts";

const digestsOf = async ({ services }) => (await listInsights(services, "2026-12-25")).map(({ skill }) => skill);

test("cron runs on workerd store exactly one digest, once it is turned on; the next needs a week and new data", async () => {
  const home = await household({ checking: ["2026-12-20 -20.00 GROCER"] });
  const server = await startServer(home.services, { port: 0 });
  onTestFinished(server.stop);
  const tick = () => server.fireCron(readWorkerConfig().triggers.crons[0]);
  await tick();
  expect(await digestsOf(home)).toEqual([]);

  home.write("home/config.toml", "coach.schedule_weekly = true");
  await Promise.all([tick(), tick()]);
  expect(await digestsOf(home)).toEqual(["digest-weekly"]);
  await server.stop();

  // A fortnight later, with the machine off in between.
  home.env.COACH_TODAY = "2027-01-08";
  expect((await home.run(["digest", "--weekly"])).stderr).toContain("Nothing has been imported since");
  await home.add("checking", ["2027-01-05 -7.00 GROCER"]);
  const later = await serve(home, ["--port", "0"]);
  onTestFinished(() => later.stop());
  await expect.poll(() => digestsOf(home), { timeout: 60_000 }).toHaveLength(2);
  expect(await home.coach("insights")).toContain("$7.00");
});
