import { z } from "zod";
import { newRecordId } from "../../records/save.ts";
import { defineAction } from "../define-action.ts";

export const firstMemberActions = {
  add_member: defineAction({
    input: z.strictObject({ name: z.string().trim().min(1).max(100), role: z.enum(["adult", "child"]) }),
    async run({ name, role }, { services, actor }) {
      const id = newRecordId((await services.view()).memory, "members", name);
      const ops = [{ op: "append" as const, path: "members", value: { id, name, role } }];
      await services.sidecar.changeMemory({ source: actor, edits: [{ file: "household.yaml", ops }] });
    },
  }),
};
