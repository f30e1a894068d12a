import { inArray, lte, sql } from "drizzle-orm";
import type { Database } from "../../home/database/database.ts";
import { typedQuestions } from "../../home/database/privacy-tables.ts";

/** How many jobs can be read again. */
export const JOBS_KEPT = 50;

/** Keeps a job's question as it was typed, for the owner alone, and forgets those of the jobs that are gone. */
export async function keepTyped(db: Database, jobId: string, text: string): Promise<void> {
  await db.batch([
    db.insert(typedQuestions).values({ jobId, text }),
    db.delete(typedQuestions).where(lte(typedQuestions.id, sql`(select max(id) from typed_questions) - ${JOBS_KEPT}`)),
  ]);
}

/** The questions of some jobs as they were typed, by the job's id. A digest has none. */
export async function typedFor(db: Database, jobIds: string[]): Promise<Map<string, string>> {
  const rows = await db.select().from(typedQuestions).where(inArray(typedQuestions.jobId, jobIds));
  return new Map(rows.map(({ jobId, text }) => [jobId, text]));
}
