import { onTestFinished } from "vitest";
import { runJob } from "../../shared/coach/agent/run-job.ts";
import { API_KEY } from "./anthropic.ts";
import { HOUSEHOLD_YAML } from "./family.ts";
import { household } from "./household.ts";
import { LOOPBACK_BACKENDS } from "./models.ts";

const ROWS = ["2026-11-04 -80.10 FERNHOLLOW GROCER", "2026-11-20 -900.00 RENT KERBRAT"];

/** A household whose coach talks to a loopback model, with jobs run in this process. */
export async function coachOn(
  backend = "anthropic-api",
  { config = "", rows = ROWS, files = {}, today = undefined, start = LOOPBACK_BACKENDS[backend].start } = {},
) {
  const model = await start();
  onTestFinished(model.close);
  const settings = `coach.backend = "${backend}"\n${LOOPBACK_BACKENDS[backend].settings(model.url)}\n${config}`;
  const env = { COACH_ANTHROPIC_API_KEY: API_KEY, COACH_OPENAI_API_KEY: API_KEY, ...(today && { COACH_TODAY: today }) };
  const home = await household(rows ? { checking: rows } : {}, {
    env,
    files: { "config.toml": settings, "memory/household.yaml": HOUSEHOLD_YAML, ...files },
  });

  /** Runs one job, and gives how it ended with its events' data by type. */
  const ask = async (job = {}, signal = new AbortController().signal) => {
    const events = { delta: [], notice: [], error: [], tool_result: [], answer: [] };
    const emit = (type, data) => {
      events[type] = [...(events[type] ?? []), data.message ? { ...data, message: String(data.message) } : data];
    };
    const status = await runJob(
      home.services,
      { id: "job_1", conversation: "job_1", question: "Hello", earlier: [], ...job },
      signal,
      emit,
    );
    return { ...events, status, notices: events.notice.map(({ code }) => code) };
  };
  return { ...home, model, ask };
}

/** A script that gives these replies in turn, and then the last one for ever. */
export function inTurn(...replies) {
  return (request) => {
    const reply = replies.length > 1 ? replies.shift() : replies[0];
    return typeof reply === "function" ? reply(request) : reply;
  };
}
