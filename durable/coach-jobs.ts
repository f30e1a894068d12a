import { DurableObject } from "cloudflare:workers";
import { message } from "../shared/base/messages/message.ts";
import { type Emit, type JobEvent, notify } from "../shared/coach/agent/events.ts";
import type { Exchange, JobDesk, JobRecord, JobRequest, JobSummary } from "../shared/coach/agent/job.ts";
import { runJob } from "../shared/coach/agent/run-job.ts";
import type { RemoteSettings } from "../shared/home/ports/remote-ports.ts";
import { remoteServices } from "../shared/view/household/remote-services.ts";
import { Followers } from "./followers.ts";
import { JobLog } from "./job-log.ts";

const KEEP_ALIVE_MS = 15_000;

/** Runs one coach job at a time, keeps its events, and streams them. It gets questions only once they are redacted. */
export class CoachJobs extends DurableObject<RemoteSettings> implements JobDesk {
  readonly #log = new JobLog(this.ctx.storage.sql);
  readonly #followers = new Followers();
  #running?: { id: string; isDigest: boolean; cancel: AbortController; giveWay: AbortController };

  constructor(ctx: DurableObjectState, env: RemoteSettings) {
    super(ctx, env);
    // A running job is held in memory, so one that is still open when this object starts was interrupted.
    for (const { id } of this.#log.open()) {
      const emit = this.#emitter(id);
      emit("error", { code: "interrupted", message: message("interrupted.job") });
      emit("done", { status: "interrupted" });
    }
  }

  async start(request: JobRequest): ReturnType<JobDesk["start"]> {
    const rival = this.#log.open().find(({ isDigest }) => isDigest === Boolean(request.digest));
    if (rival) return { outcome: "busy", jobId: rival.id };
    const conversation = request.conversation && this.#log.conversationOf(request.conversation);
    if (request.conversation && !conversation) return { outcome: "unknown_conversation", jobId: "" };

    const jobId = `job_${crypto.randomUUID().replaceAll("-", "").slice(0, 16)}`;
    this.#log.add(jobId, { ...request, conversation });
    if (this.#running?.isDigest) this.#running.giveWay.abort();
    // The job runs in an alarm, which goes on to its end. Work left to `waitUntil` stops when its client leaves.
    if (!this.#running) await this.ctx.storage.setAlarm(Date.now());
    return { outcome: "started", jobId };
  }

  override async alarm(): Promise<void> {
    const [next] = this.#log.open();
    if (!next) return;
    const [cancel, giveWay] = [new AbortController(), new AbortController()];
    this.#running = { ...next, cancel, giveWay };
    const pulse = setInterval(() => this.#followers.keepAlive(), KEEP_ALIVE_MS);
    const demo = /^demo (.+)/.exec(this.ctx.id.name ?? "")?.[1];
    const services = remoteServices(this.env, fetch, () => new Date(), demo);
    await runJob(services, this.#log.load(next.id), cancel.signal, this.#emitter(next.id), giveWay.signal);
    clearInterval(pulse);
    this.#running = undefined;
    // Each job gets an alarm of its own, since an alarm's time is limited.
    if (this.#log.open().length > 0) await this.ctx.storage.setAlarm(Date.now());
  }

  cancel(jobId: string): "running" | "ended" | "unknown" {
    if (!this.#log.isOpen(jobId)) return this.#log.has(jobId) ? "ended" : "unknown";
    if (this.#running?.id === jobId) this.#running.cancel.abort();
    else {
      const emit = this.#emitter(jobId);
      notify(emit, "cancelled");
      emit("done", { status: "cancelled" });
    }
    return "running";
  }

  list(): JobSummary[] {
    return this.#log.list();
  }

  recordOf(jobId: string): JobRecord | null {
    return this.#log.has(jobId) ? this.#log.recordOf(jobId) : null;
  }

  recalledAfter(jobId: string): Exchange[] | null {
    const conversation = this.#log.conversationOf(jobId);
    return conversation ? this.#log.exchangesOf(conversation) : null;
  }

  /** `GET /?job=ID&after=N`: the job's events after the Nth, as they come. */
  override fetch(request: Request): Response {
    const query = new URL(request.url).searchParams;
    const [jobId, after] = [query.get("job") ?? "", Number(query.get("after"))];
    if (!this.#log.has(jobId)) return new Response(null, { status: 404 });
    const isRunning = this.#log.isOpen(jobId);
    const stream = this.#followers.open(jobId, this.#log.eventsAfter(jobId, after), isRunning ? after : null);
    return new Response(stream, { headers: { "content-type": "text/event-stream" } });
  }

  #emitter(jobId: string): Emit {
    return (type, data) => this.#followers.send(jobId, this.#log.append(jobId, { type, data } as JobEvent));
  }
}
