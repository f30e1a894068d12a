import { z } from "zod";
import { wordsOf } from "../../text/words.ts";
import { defineAction } from "../define-action.ts";

export const firstMemberActions = {
  add_member: defineAction({
    input: z.strictObject({ name: z.string().trim().min(1).max(100), role: z.enum(["adult", "child"]) }),
    async run({ name, role }, { services, actor }) {
      const taken = ["joint", "none", ...(await services.view()).members.map(({ id }) => id)];
      const stem = wordsOf(name)[0]?.replace(/[^a-z0-9]/g, "") || role;
      let id = stem;
      for (let count = 2; taken.includes(id); count++) id = `${stem}-${count}`;
      const ops = [{ op: "append" as const, path: "members", value: { id, name, role } }];
      await services.sidecar.changeMemory({ source: actor, edits: [{ file: "household.yaml", ops }] });
    },
  }),
};
