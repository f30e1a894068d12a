import { type Context, Hono } from "hono";
import { z } from "zod";
import { type UserError, userError } from "../../shared/base/errors/user-error.ts";
import { wordedJson } from "../../shared/base/messages/json.ts";
import { digestRequest } from "../../shared/coach/agent/digest.ts";
import {
  decodeEvents,
  encodeEvent,
  KEEP_ALIVE,
  type NumberedEvent,
  restoreEvent,
} from "../../shared/coach/agent/events.ts";
import { handIn, submit } from "../../shared/coach/agent/job.ts";
import { requestOf } from "../../shared/coach/agent/request.ts";
import { whatWasSeen } from "../../shared/coach/agent/seen.ts";
import { JOBS_KEPT, typedFor } from "../../shared/coach/agent/typed-questions.ts";
import { DIGEST_KINDS } from "../../shared/home/database/coach-tables.ts";
import { figuresOfInsight } from "../../shared/tools/insights/insights.ts";
import { lookUp } from "../../shared/tools/look-up.ts";
import { shieldOf } from "../../shared/tools/shield.ts";
import { type AppEnv, deskOf } from "../env.ts";
import { ownerOnly } from "../middleware/authenticate.ts";
import { jsonBody } from "../middleware/body.ts";
import { appOf } from "../words.ts";

export const digestSchema = z.strictObject({ kind: z.enum(DIGEST_KINDS), force: z.boolean().optional() });

export const resolveSchema = z.strictObject({ refs: z.array(z.string().max(200)).max(200) });

const desk = (c: Context<AppEnv>) => deskOf(c.env, c.var.demo);

export const coachRoutes = new Hono<AppEnv>()
  .use(ownerOnly)
  .post("/stream", async (c) => follow(c, await submit(c.var.services, desk(c), requestOf(await jsonBody(c))), "0"))
  .post("/digest", async (c) => {
    const { data } = digestSchema.safeParse(await jsonBody(c));
    if (!data)
      throw userError("bad_arguments.coach_digest_body", {
        weekly: '{"kind": "weekly"}',
        monthly: '{"kind": "monthly"}',
      });
    const { today } = await c.var.services.view();
    return follow(c, await handIn(desk(c), digestRequest(data.kind, today, data.force)), "0");
  })
  .post("/resolve", async (c) => {
    const { data } = resolveSchema.safeParse(await jsonBody(c));
    if (!data) throw userError("bad_arguments.coach_refs_body", { example: '{"refs": […]}' });
    return c.json({ resolved: await lookUp(c.var.services, data.refs) });
  })
  .get("/jobs", async (c) => {
    const jobs = await desk(c).list();
    if (jobs.length === 0) return c.json({ jobs });
    const { redactor } = await shieldOf(c.var.services.db, await c.var.services.view());
    const ids = jobs.map(({ id }) => id);
    const typed = await typedFor(c.var.services.db, ids);
    return c.json({
      jobs: jobs.map((job) => ({ ...job, question: typed.get(job.id) ?? redactor.restore(job.question) })),
    });
  })
  .get("/jobs/:id/seen", async (c) => {
    const record = await desk(c).recordOf(c.req.param("id"));
    if (!record) throw unknownJob();
    return c.json(await whatWasSeen(c.var.services, record));
  })
  .get("/jobs/:id/recalled", async (c) => {
    const earlier = await desk(c).recalledAfter(c.req.param("id"));
    if (!earlier) throw unknownJob();
    return c.json({ earlier });
  })
  // A browser that reconnects repeats the first URL, so its header is the newer of the two.
  .get("/jobs/:id/stream", (c) => {
    // An `EventSource` cannot set headers, so the web app gives its locale in the address.
    c.req.raw = new Request(c.req.raw, { headers: { "coach-locale": c.req.query("locale") ?? "", ...c.req.header() } });
    return follow(c, c.req.param("id"), c.req.header("last-event-id") ?? c.req.query("after") ?? "0");
  })
  .post("/jobs/:id/cancel", async (c) => {
    const state = await desk(c).cancel(c.req.param("id"));
    if (state === "unknown") throw unknownJob();
    return c.json({ cancelled: state === "running" });
  });

/** A job's stream, with its messages worded for the caller and the real names put back. */
async function follow(c: Context<AppEnv>, job: string, after: string): Promise<Response> {
  if (!/^\d{1,9}$/.test(after)) throw userError("bad_arguments.coach_after");
  const { services } = c.var;
  const { redactor } = await shieldOf(services.db, await services.view());
  const { ok, body } = await desk(c).fetch(`https://jobs/?${new URLSearchParams({ job, after })}`);
  if (!ok || !body) throw unknownJob();

  const typed = (await typedFor(services.db, [job])).get(job);
  const app = appOf(c);
  const restoreNames = new TransformStream<NumberedEvent | null, string>({
    async transform(event, frames) {
      if (!event) return frames.enqueue(KEEP_ALIVE);
      // What the model is about to read may hold pseudonyms that the job has only just made.
      if (event.type === "status") await redactor.refresh(services.db);
      const kept = event.type === "answer" ? await figuresOfInsight(services, event.data.insight) : [];
      const restored = restoreEvent(JSON.parse(wordedJson(event, app)), redactor.restore, kept);
      if (restored.type === "meta") restored.data.question = typed ?? restored.data.question;
      frames.enqueue(encodeEvent(restored));
    },
  });
  const frames = body.pipeThrough(new TextDecoderStream()).pipeThrough(decodeEvents()).pipeThrough(restoreNames);
  // Compression would hold events back until its buffer is full.
  return c.body(frames.pipeThrough(new TextEncoderStream()), 200, {
    "x-job-id": job,
    "content-type": "text/event-stream",
    "content-encoding": "identity",
  });
}

function unknownJob(): UserError {
  return userError("unknown_job.job", { kept: JOBS_KEPT });
}
