import { pack, unpack } from "../shared/base/messages/json.ts";
import type { EventData, JobEvent, NumberedEvent } from "../shared/coach/agent/events.ts";
import type { Exchange, Job, JobRecord, JobRequest, JobSummary } from "../shared/coach/agent/job.ts";
import { JOBS_KEPT } from "../shared/coach/agent/typed-questions.ts";

const EXCHANGES_RECALLED = 8;

/** The jobs and their events, in the Durable Object's storage. That is plain text on disk, so all of it is redacted. */
export class JobLog {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(`
      create table if not exists jobs (
        number integer primary key, id text not null unique, conversation text not null, request text not null, ended integer not null
      );
      create table if not exists events (
        job_id text not null, id integer not null, type text not null, data text not null, primary key (job_id, id)
      );
      create table if not exists times (job_id text primary key, started text not null, finished text)`);
  }

  /** Records a new job, and forgets the oldest ones. */
  add(id: string, request: JobRequest): void {
    const insert = "insert into jobs (id, conversation, request, ended) values (?, ?, ?, 0)";
    this.#sql.exec(insert, id, request.conversation ?? id, JSON.stringify(request));
    this.#sql.exec("insert into times (job_id, started) values (?, ?)", id, new Date().toISOString());
    this.#sql.exec("delete from jobs where number <= (select max(number) from jobs) - ? and ended", JOBS_KEPT);
    this.#sql.exec("delete from events where job_id not in (select id from jobs)");
    this.#sql.exec("delete from times where job_id not in (select id from jobs)");
  }

  /** The jobs that have not ended, in the order of their turns: a question before a digest. */
  open(): { id: string; isDigest: boolean }[] {
    const query = "select id, request ->> 'digest' is not null as digest from jobs where not ended order by digest";
    const rows = this.#sql.exec<{ id: string; digest: number }>(query).toArray();
    return rows.map(({ id, digest }) => ({ id, isDigest: digest === 1 }));
  }

  isOpen(jobId: string): boolean {
    return this.open().some(({ id }) => id === jobId);
  }

  /** A job, with what was asked and answered before it in its conversation. */
  load(id: string): Job {
    const { conversation, request } = this.#sql
      .exec<{ conversation: string; request: string }>("select conversation, request from jobs where id = ?", id)
      .one();
    return { ...(JSON.parse(request) as JobRequest), id, conversation, earlier: this.exchangesOf(conversation) };
  }

  /** The conversation that a job belongs to; `last` is the newest question. Undefined if there is no such job. */
  conversationOf(jobId: string): string | undefined {
    const query = `select conversation from jobs
      where ?1 in (id, conversation) or (?1 = 'last' and request ->> 'digest' is null) order by number desc limit 1`;
    return this.#sql.exec<{ conversation: string }>(query, jobId).toArray()[0]?.conversation;
  }

  /** Every job but the digests, oldest first. */
  list(): JobSummary[] {
    type Row = { id: string; conversation: string; request: string; ended: number; started: string | null };
    const query =
      "select id, conversation, request, ended, started from jobs left join times on job_id = id order by number";
    return [...this.#sql.exec<Row>(query)].flatMap(({ request, ended, ...job }) => {
      const { question, brief, digest } = JSON.parse(request) as JobRequest;
      if (digest) return [];
      return { ...job, question, skill: brief?.id ?? null, task: brief?.title ?? null, running: !ended };
    });
  }

  recordOf(jobId: string): JobRecord {
    const query = `select request ->> 'question' as question, started, finished as ended,
      (select data ->> 'text' from events where job_id = ?1 and type = 'answer') as answer
      from jobs left join times on job_id = id where id = ?1`;
    return this.#sql.exec<Pick<JobRecord, keyof JobRecord>>(query, jobId).one();
  }

  has(jobId: string): boolean {
    return this.#sql.exec("select 1 from jobs where id = ?", jobId).toArray().length > 0;
  }

  /** Numbers and stores an event. A `done` event also marks the job as ended. */
  append(jobId: string, event: JobEvent): NumberedEvent {
    const { id } = this.#sql
      .exec<{ id: number }>("select coalesce(max(id), 0) + 1 as id from events where job_id = ?", jobId)
      .one();
    this.#sql.exec("insert into events values (?, ?, ?, ?)", jobId, id, event.type, pack(event.data));
    if (event.type === "done") {
      this.#sql.exec("update jobs set ended = 1 where id = ?", jobId);
      this.#sql.exec("update times set finished = ? where job_id = ?", new Date().toISOString(), jobId);
    }
    return { ...event, id };
  }

  eventsAfter(jobId: string, after: number): NumberedEvent[] {
    const query = "select id, type, data from events where job_id = ? and id > ? order by id";
    return this.#sql
      .exec<{ id: number; type: string; data: string }>(query, jobId, after)
      .toArray()
      .map(({ id, type, data }) => ({ id, type, data: unpack(data) }) as NumberedEvent);
  }

  /** The questions and answers that a follow-up recalls, oldest first. */
  exchangesOf(conversation: string): Exchange[] {
    const query = `select request, data from jobs join events on job_id = jobs.id
      where conversation = ? and type = 'answer' order by number desc limit ?`;
    const rows = this.#sql.exec<{ request: string; data: string }>(query, conversation, EXCHANGES_RECALLED).toArray();
    return rows.reverse().map(({ request, data }) => {
      const { question, brief } = JSON.parse(request) as JobRequest;
      const { text, unverified_numbers, suspicious } = JSON.parse(data) as EventData["answer"];
      return { question: question || (brief?.title ?? ""), answer: text, unverified: unverified_numbers, suspicious };
    });
  }
}
