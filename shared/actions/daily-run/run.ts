import { desc, eq, lte } from "drizzle-orm";
import { faultIn } from "../../analysis/alerts/wording.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { timeIn } from "../../base/dates/time-of-day.ts";
import { causesOf, UserError } from "../../base/errors/user-error.ts";
import { pack } from "../../base/messages/json.ts";
import type { Database } from "../../home/database/database.ts";
import { dailyRuns, type StepRecord } from "../../home/database/run-tables.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import type { Occasion, Outcome, Step } from "./step.ts";

// Whoever calls `runAll` or `runDue` holds the home's run lock.

export type Run = typeof dailyRuns.$inferSelect;

/** `said` holds the title and the summary as messages, from `pack`. A record of an older version has none. */
export type StoredStep = StepRecord & { said?: string };

const RUNS_KEPT = 60;
// A laptop often wakes before its network does, so a step gets a second try. More would use up a bank's daily calls.
const TRIES_A_DAY = 2;

/** The latest runs, newest first. */
export function listRuns(db: Database, count = RUNS_KEPT): Promise<Run[]> {
  return db.select().from(dailyRuns).orderBy(desc(dailyRuns.id)).limit(count);
}

/** The day whose run should have happened by now: yesterday, until today's hour comes. */
export async function dueDayOf(ports: Ports): Promise<IsoDate> {
  const [{ today, timeZone }, { config, fixedToday }] = await Promise.all([
    loadSettings(ports),
    ports.sidecar.readHome(),
  ]);
  const isEarly = !fixedToday && Number.parseInt(timeIn(timeZone, ports.now()), 10) < config.schedule.hour;
  return isEarly ? addDays(today, -1) : today;
}

/** Runs every step, recording each as it ends. One that fails does not stop the next. */
export async function runAll<Services extends Ports>(
  services: Services,
  steps: readonly Step<Services>[],
  trigger: Run["trigger"],
  onStep: (record: StepRecord) => void = () => {},
): Promise<Run> {
  const { db, now } = services;
  const date = await dueDayOf(services);
  const occasion = { attended: trigger === "manual", isFirstDay: isFirstDay(await listRuns(db), date) };
  const started = { date, trigger, startedAt: now().toISOString(), steps: [] };
  const [run] = (await db.insert(dailyRuns).values(started).returning()) as [Run];
  for (const step of steps) {
    const record = await attempt(services, step, occasion);
    run.steps.push(record);
    await save(db, run);
    onStep(record);
  }
  run.finishedAt = now().toISOString();
  await save(db, run);
  await db.delete(dailyRuns).where(lte(dailyRuns.id, run.id - RUNS_KEPT));
  return run;
}

/**
 * What a tick of the clock does: the day's run if it has not been finished, else the hourly steps and the failed ones.
 * It looks at the records and not at the ticks, so a missed one costs nothing. Gives the day's run.
 */
export async function runDue<Services extends Ports>(
  services: Services,
  steps: readonly Step<Services>[],
): Promise<Run> {
  return (await addToRun(services, steps)) ?? runAll(services, steps, "clock");
}

/**
 * Runs each step that is hourly, has failed or is missing from the day's finished run, and records it in that run.
 * Null if the day has no finished run.
 */
export async function addToRun<Services extends Ports>(
  services: Services,
  steps: readonly Step<Services>[],
): Promise<Run | null> {
  const [date, runs] = await Promise.all([dueDayOf(services), listRuns(services.db)]);
  const run = runs.find((each) => each.date === date && each.finishedAt);
  if (!run) return null;

  for (const step of steps) {
    const earlier = run.steps.find(({ name }) => name === step.name);
    const failures = earlier?.failures ?? 0;
    const isRetried = failures > 0 && (step.persistent || failures < TRIES_A_DAY);
    if (earlier && !step.hourly && !isRetried) continue;
    const record = await attempt(services, step, { attended: false, isFirstDay: isFirstDay(runs, date) }, failures);
    // An hour in which nothing happened must not hide what the run itself did.
    if (earlier && failures === 0 && record.status === "skipped") continue;
    // The worker holds no lock while it writes a digest, so the record may have moved on.
    const [{ steps: kept } = run] = await services.db.select().from(dailyRuns).where(eq(dailyRuns.id, run.id));
    const place = kept.findIndex(({ name }) => name === step.name);
    run.steps = place < 0 ? [...kept, record] : kept.with(place, record);
    await save(services.db, run);
  }
  return run;
}

function isFirstDay(runs: Run[], date: IsoDate): boolean {
  return runs.every((run) => run.date >= date);
}

async function attempt<Services extends Ports>(
  services: Services,
  step: Step<Services>,
  occasion: Occasion,
  earlierFailures = 0,
): Promise<StoredStep> {
  const start = services.now();
  let outcome: Outcome;
  try {
    outcome = await step.run(services, occasion);
  } catch (error) {
    // The innermost cause says what happened; the outer ones may quote a whole query.
    const causes = causesOf(error);
    const cause = causes.find((each) => each instanceof UserError) ?? causes.at(-1) ?? error;
    const isLeftToOriginal = cause instanceof UserError && cause.code === "restored_copy";
    outcome = { status: isLeftToOriginal ? "skipped" : "failed", summary: faultIn(cause) };
  }
  const [{ name, title }, { status, summary }] = [step, outcome];
  return {
    name,
    title: String(title),
    status,
    summary: String(summary),
    said: pack({ title, summary }),
    at: start.toISOString(),
    milliseconds: services.now().getTime() - start.getTime(),
    failures: status === "failed" ? earlierFailures + 1 : 0,
  };
}

async function save(db: Database, { id, steps, finishedAt }: Run): Promise<void> {
  await db.update(dailyRuns).set({ steps, finishedAt }).where(eq(dailyRuns.id, id));
}
