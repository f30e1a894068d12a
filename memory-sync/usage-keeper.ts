import { count, desc, type SQLWrapper, sql } from "drizzle-orm";
import { llmUsage } from "../shared/home/database/coach-tables.ts";
import type { Database } from "../shared/home/database/database.ts";
import type { UsageKeeper } from "../shared/home/ports/usage-keeper.ts";

/** Records and adds up the tokens and the cost of each run of a model, in a home's database. */
export function usageKeeper(db: Database): UsageKeeper {
  return {
    async writeUsage({ usage, ...run }) {
      const used = {
        inputTokens: usage.input_tokens,
        outputTokens: usage.output_tokens,
        cacheReadTokens: usage.cache_read_tokens,
        cacheWriteTokens: usage.cache_write_tokens,
        costUsd: usage.cost_usd,
      };
      const upsert = db
        .insert(llmUsage)
        .values({ ...run, ...used })
        .onConflictDoUpdate({ target: llmUsage.id, set: used });
      return (await upsert.returning({ id: llmUsage.id }).get()).id;
    },
    readUsage: () => totalsIn(db),
  };
}

/** For a demo home: records its runs in the real home's database, all under one purpose. */
export function lentUsage(own: UsageKeeper, purpose: string): UsageKeeper {
  return { readUsage: own.readUsage, writeUsage: (run) => own.writeUsage({ ...run, purpose }) };
}

async function totalsIn(db: Database) {
  const { at, purpose, backend, model, inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, costUsd } =
    llmUsage;
  const month = sql<string>`substr(${at}, 1, 7)`;
  const total = (tokens: SQLWrapper) => sql<number>`sum(${tokens})`;
  const unpriced = (tokens: SQLWrapper) => total(sql`iif(${costUsd} is null, ${tokens}, 0)`);
  return db
    .select({
      month,
      purpose,
      backend,
      model,
      runs: count(),
      input_tokens: total(inputTokens),
      output_tokens: total(outputTokens),
      cache_read_tokens: total(cacheReadTokens),
      cache_write_tokens: total(cacheWriteTokens),
      cost_usd: sql<number | null>`round(sum(${costUsd}), 6)`,
      runs_of_unknown_cost: sql<number>`count(*) - count(${costUsd})`,
      unpriced_input_tokens: unpriced(sql`${inputTokens} + ${cacheReadTokens} + ${cacheWriteTokens}`),
      unpriced_output_tokens: unpriced(outputTokens),
    })
    .from(llmUsage)
    .groupBy(month, purpose, backend, model)
    .orderBy(desc(month));
}
