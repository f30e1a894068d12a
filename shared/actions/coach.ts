import { z } from "zod";
import { userError } from "../base/errors/user-error.ts";
import { INSIGHT_STATUSES } from "../home/database/coach-tables.ts";
import { isoDate } from "../tools/fields.ts";
import { setInsightStatus } from "../tools/insights/insights.ts";
import { describeTransaction } from "../tools/look-up.ts";
import { TOOLS } from "../tools/registry.ts";
import { SKILLS } from "../tools/skills/skills.ts";
import { defineAction } from "./define-action.ts";

export const coachActions = {
  read_coach: defineAction({
    input: z.strictObject({}),
    run: async () => ({
      skills: SKILLS.filter(({ needsSearch }) => !needsSearch).map(({ id, title, summary }) => ({
        id,
        title,
        summary,
      })),
      writing_tools: TOOLS.flatMap(({ name, writes }): string[] => (writes ? [name] : [])),
      tool_titles: Object.fromEntries(TOOLS.map(({ name, title }) => [name, title])),
    }),
  }),

  mark_insight: defineAction({
    input: z.strictObject({
      id: z.string().describe("The insight's id"),
      status: z.enum(INSIGHT_STATUSES),
      until: isoDate.optional().describe("The day on which a snoozed insight comes back"),
    }),
    async run({ id, status, until }, { services }) {
      if ((status === "snoozed") !== (until !== undefined)) throw userError("bad_arguments.insight_snooze");
      await setInsightStatus(services, id, status, until);
      return { status };
    },
  }),

  read_evidence: defineAction({
    input: z.strictObject({ ids: z.array(z.int()).max(500) }),
    async run({ ids }, { services }) {
      const wanted = new Set(ids);
      return (await services.view()).transactions.filter(({ id }) => wanted.has(id)).map(describeTransaction);
    },
  }),
};
