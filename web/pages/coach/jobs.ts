import { useQuery } from "@tanstack/react-query";
import type { JobSummary } from "../../../functions/api-types.ts";
import { queries } from "../../api/queries.ts";
import { RequestError, request, send } from "../../api/request.ts";

const JOBS = ["coach/jobs"];

/** The kept questions, oldest first. */
export function useJobs() {
  return useQuery({
    queryKey: JOBS,
    queryFn: async () => (await request<{ jobs: JobSummary[] }>("GET", "coach/jobs")).jobs,
  });
}

function reloadJobs(): Promise<void> {
  return queries.invalidateQueries({ queryKey: JOBS });
}

/** What the coach is asked: a question, a skill, or both. */
export interface Asking {
  question: string;
  skill?: string;
}

/** Starts a job, and gives its id. */
export async function ask(asking: Asking, conversation: string | undefined): Promise<string> {
  const id = await start("coach/stream", { ...asking, conversation });
  await reloadJobs();
  return id;
}

/** Starts a job and gives its id, without reading its events. The job goes on, and `follow` reads them. */
export async function start(path: string, body: object): Promise<string> {
  const response = await send("POST", path, body).catch((error) => {
    // The job in the way may have been started in another window.
    if (error instanceof RequestError && error.code === "coach_busy") void reloadJobs();
    throw error;
  });
  await response.body?.cancel();
  return response.headers.get("x-job-id") ?? "";
}

export function stop(id: string): Promise<unknown> {
  return request("POST", `coach/jobs/${id}/cancel`);
}
