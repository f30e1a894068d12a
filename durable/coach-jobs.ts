import { DurableObject } from "cloudflare:workers";
import type { Emit, JobEvent } from "../shared/agent/events.ts";
import type { Exchange, JobDesk, JobRecord, JobRequest, JobSummary } from "../shared/agent/job.ts";
import { runJob } from "../shared/agent/run-job.ts";
import { remoteServices } from "../shared/household/remote-services.ts";
import type { RemoteSettings } from "../shared/ports/remote-ports.ts";
import { Followers } from "./followers.ts";
import { JobLog } from "./job-log.ts";

const KEEP_ALIVE_MS = 15_000;

/** Runs one coach job at a time, keeps its events, and streams them. It never sees the owner's own wording. */
export class CoachJobs extends DurableObject<RemoteSettings> implements JobDesk {
  readonly #log = new JobLog(this.ctx.storage.sql);
  readonly #followers = new Followers();
  #cancel = new AbortController();

  constructor(ctx: DurableObjectState, env: RemoteSettings) {
    super(ctx, env);
    // A job lives in memory, so one that is open when the object starts died with the last one.
    const orphan = this.#log.activeId();
    if (orphan) {
      const emit = this.#emitter(orphan);
      emit("error", { code: "interrupted", message: "The server stopped before this answer was finished. Ask again." });
      emit("done", { status: "interrupted" });
    }
  }

  async start(request: JobRequest): ReturnType<JobDesk["start"]> {
    const running = this.#log.activeId();
    if (running) return { outcome: "busy", jobId: running };
    const conversation = request.conversation && this.#log.conversationOf(request.conversation);
    if (request.conversation && !conversation) return { outcome: "unknown_conversation", jobId: "" };

    const jobId = `job_${crypto.randomUUID().replaceAll("-", "").slice(0, 16)}`;
    this.#log.add(jobId, { ...request, conversation });
    this.#cancel = new AbortController();
    // Work left to `waitUntil` is evicted once its client goes; an alarm runs to its end.
    await this.ctx.storage.setAlarm(Date.now());
    return { outcome: "started", jobId };
  }

  override async alarm(): Promise<void> {
    const jobId = this.#log.activeId();
    if (!jobId) return;
    const job = this.#log.load(jobId);
    const emit = this.#emitter(job.id);
    const pulse = setInterval(() => this.#followers.keepAlive(), KEEP_ALIVE_MS);
    const demo = /^demo (.+)/.exec(this.ctx.id.name ?? "")?.[1];
    const status = await runJob(
      remoteServices(this.env, fetch, () => new Date(), demo),
      job,
      this.#cancel.signal,
      emit,
    );
    clearInterval(pulse);
    emit("done", { status });
  }

  cancel(jobId: string): "running" | "ended" | "unknown" {
    if (this.#log.activeId() !== jobId) return this.#log.has(jobId) ? "ended" : "unknown";
    this.#cancel.abort();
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
    const isRunning = this.#log.activeId() === jobId;
    const stream = this.#followers.open(this.#log.eventsAfter(jobId, after), isRunning ? after : null);
    return new Response(stream, { headers: { "content-type": "text/event-stream" } });
  }

  #emitter(jobId: string): Emit {
    return (type, data) => this.#followers.send(this.#log.append(jobId, { type, data } as JobEvent));
  }
}
