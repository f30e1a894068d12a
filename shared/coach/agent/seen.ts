import { and, between, eq } from "drizzle-orm";
import { sentFramings, sentLog } from "../../home/database/privacy-tables.ts";
import type { ToolOutcome } from "../../home/ports/model-turns.ts";
import type { Meanings } from "../../privacy/meanings.ts";
import { PSEUDONYM } from "../../privacy/patterns.ts";
import { pseudonymsIn } from "../../privacy/pseudonym-forms.ts";
import { shieldOf } from "../../tools/shield.ts";
import type { Services } from "../../view/household/load.ts";
import type { JobRecord } from "./job.ts";
import { TODAY_IS } from "./prompt.ts";

/** A text as a model had it, cut at each pseudonym, which comes with what it stands for. */
export type Passage = { seen: string; real?: string }[];

/** All that a model read and wrote in one job. For the owner only. */
export interface Seen {
  question: Passage;
  /** The system prompt, which holds nothing of the household. */
  orders: string | null;
  /** In order. `call` is the id of the tool call that it answers, or null for a message. */
  sent: { call: string | null; text: Passage }[];
  answer: Passage | null;
}

/** What a job sent, read back from the privacy log: that is encrypted, and the job's own events are not. */
export async function whatWasSeen(services: Services, job: JobRecord): Promise<Seen> {
  const { redactor } = await shieldOf(services.db, await services.view());
  const passage = (text: string) => passageOf(text, redactor.meanings);
  const entries = job.started ? await sentBetween(services, job.started, job.ended) : [];
  // Another command may have asked the model meanwhile. Its entries have another system prompt, and are left out.
  const framing = entries.find(({ text }) => text.startsWith(TODAY_IS))?.framing;
  const sent = entries
    .filter((entry) => entry.framing === framing)
    .flatMap(({ kind, text }): Seen["sent"] => {
      if (kind !== "tool_results") return [{ call: null, text: passage(text) }];
      const outcomes = JSON.parse(text) as ToolOutcome[];
      return outcomes.map(({ id, content, isError }) => ({
        call: id,
        text: passage(isError ? content : JSON.stringify(JSON.parse(content), null, 1)),
      }));
    });
  return {
    question: passage(job.question),
    orders: framing ? await ordersOf(services, framing) : null,
    sent,
    answer: job.answer === null ? null : passage(job.answer),
  };
}

function sentBetween({ db, now }: Services, from: string, to: string | null) {
  const isWithin = between(sentLog.at, from, to ?? now().toISOString());
  return db
    .select()
    .from(sentLog)
    .where(and(eq(sentLog.channel, "backend"), isWithin))
    .orderBy(sentLog.id);
}

async function ordersOf({ db }: Services, hash: string): Promise<string | null> {
  const [framing] = await db.select().from(sentFramings).where(eq(sentFramings.hash, hash));
  return framing ? (JSON.parse(framing.text) as { system: string }).system : null;
}

function passageOf(text: string, meanings: Meanings): Passage {
  return text.split(new RegExp(`(${PSEUDONYM.source})`)).map((seen, index) => {
    const [written] = index % 2 === 1 ? pseudonymsIn(seen) : [];
    const real = written && meanings.of(written)?.name;
    return real === undefined ? { seen } : { seen, real };
  });
}
