import { z } from "zod";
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

  read_evidence: defineAction({
    input: z.strictObject({ ids: z.array(z.int()).max(500) }),
    async run({ ids }, { services }) {
      const wanted = new Set(ids);
      return (await services.view()).transactions.filter(({ id }) => wanted.has(id)).map(describeTransaction);
    },
  }),
};
