import { userError } from "../../base/errors/user-error.ts";
import type { Insight } from "../../tools/insights/insights.ts";
import { shieldOf } from "../../tools/shield.ts";
import type { Services } from "../../view/household/load.ts";
import { connectBackend } from "./connect.ts";
import type { DigestKind } from "./digests/schedule.ts";
import { keepTyped } from "./typed-questions.ts";

/** A fixed task that frames a job, such as a skill or a digest. It holds nothing of the household. */
export interface Brief {
  /** Such as `monthly-review`. Usage is logged under it. */
  id: string;
  kind: Insight["kind"];
  title: string;
  instructions: string;
  /** The tools on offer, if not the usual ones. */
  tools?: string[];
  /** Tool calls that are made beforehand, their results given with the task. */
  lookups?: { tool: string; args: object }[];
  /** How many times the usual tool calls and time it may take. */
  effort?: number;
}

/** What the coach is asked. The question holds pseudonyms in place of private names. */
export interface JobRequest {
  question: string;
  brief?: Brief;
  digest?: { kind: DigestKind; force: boolean };
  /** The conversation that it continues: the id of that conversation's first job. */
  conversation?: string;
}

/** An earlier question of a conversation and its answer, as the model saw and wrote them. */
export interface Exchange {
  question: string;
  answer: string;
  unverified: string[];
  suspicious: boolean;
}

/** A request once it has started, with its conversation so far. */
export interface Job extends JobRequest {
  id: string;
  conversation: string;
  /** Oldest first. */
  earlier: Exchange[];
}

/** A kept job, as a list of conversations shows it. */
export interface JobSummary {
  id: string;
  conversation: string;
  question: string;
  /** Its skill and that skill's title, if it has one. */
  skill: string | null;
  task: string | null;
  /** Null for a job from before times were kept. */
  started: string | null;
  running: boolean;
}

/** When a job ran, and its question and answer as the model read and wrote them. */
export interface JobRecord {
  question: string;
  answer: string | null;
  started: string | null;
  ended: string | null;
}

/** The queue of jobs, which `durable/coach-jobs.ts` implements. It runs one at a time, questions before digests. */
export interface JobDesk {
  /** Takes one question and one digest at most. When it is busy, `jobId` is the job in the way. */
  start(request: JobRequest): Promise<{ outcome: "started" | "busy" | "unknown_conversation"; jobId: string }>;
  /** Stops a job, and says what state it was in. */
  cancel(jobId: string): "running" | "ended" | "unknown";
  /** The kept jobs that somebody asked for, oldest first. */
  list(): JobSummary[];
  recordOf(jobId: string): JobRecord | null;
  /** What a follow-up to a job would recall, or null if there is no such job. */
  recalledAfter(jobId: string): Exchange[] | null;
}

/** Checks that a model is connected, redacts the question and starts its job. Gives the job's id. */
export async function submit(services: Services, desk: Pick<JobDesk, "start">, request: JobRequest): Promise<string> {
  const view = await services.view();
  await connectBackend(services, view.config);
  const { redactor, guard } = await shieldOf(services.db, view);
  const question = await redactor.sendable(services.db, request.question);
  await guard.checkQuestions([question]);
  const jobId = await handIn(desk, { ...request, question });
  await keepTyped(services.db, jobId, request.question);
  return jobId;
}

/** Starts a job whose request holds no name, and gives its id. */
export async function handIn(desk: Pick<JobDesk, "start">, request: JobRequest): Promise<string> {
  const { outcome, jobId } = await desk.start(request);
  if (outcome === "started") return jobId;
  if (outcome === "busy") throw userError(request.digest ? "coach_busy.digest" : "coach_busy.question", { job: jobId });
  throw userError("unknown_job.conversation");
}
