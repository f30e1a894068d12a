import { z } from "zod";
import { checkMemory } from "../../analysis/questions/memory-check/check.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { Operation } from "../../home/memory/change.ts";
import { type MemoryFiles, textOf } from "../../home/memory/files.ts";
import { defineAction } from "../define-action.ts";
import { formOf } from "../records/form.ts";
import { holdsKind, ORDERED_KINDS, RECORD_KINDS } from "../records/kinds.ts";
import { knownRecords, moveRecord, removeRecord, saveRecord } from "../records/save.ts";

const kind = z.enum(RECORD_KINDS);
const id = z.string().max(200);
const fields = z.record(z.string(), z.unknown());
const prose = z.enum(["profile", "preferences", "events"]);

export const recordActions = {
  read_records: defineAction({
    input: z.strictObject({ kind }),
    async run({ kind }, { services }) {
      const { memory } = await services.view();
      return {
        kind,
        form: formOf(kind),
        records: knownRecords(memory, kind).map(({ id, file, fields }) => ({ id, file, fields })),
        problems: memory.problems.filter(({ file }) => holdsKind(file, kind)),
      };
    },
  }),

  save_record: defineAction({
    input: z.strictObject({
      kind,
      id: id.optional(),
      name: z.string().optional(),
      shown: fields.default({}),
      typed: fields,
    }),
    run: async (form, { services, actor }) => ({ faults: await saveRecord(services, form, actor) }),
  }),

  remove_record: defineAction({
    input: z.strictObject({ kind, id }),
    run: ({ kind, id }, { services, actor }) => removeRecord(services, kind, id, actor),
  }),

  move_record: defineAction({
    input: z.strictObject({ kind: z.enum(ORDERED_KINDS), id, way: z.enum(["up", "down"]) }),
    run: ({ kind, id, way }, { services, actor }) => moveRecord(services, kind, id, way, actor),
  }),

  read_prose: defineAction({
    input: z.strictObject({ name: prose }),
    async run({ name }, { services }) {
      const { memory, config } = await services.view();
      return { name, text: proseOf(memory.files, name), is_sent: config.privacy.model_detail !== "coarse" };
    },
  }),

  save_prose: defineAction({
    input: z.strictObject({ name: prose, shown: z.string(), typed: z.string() }),
    async run({ name, shown, typed }, { services, actor }) {
      const old = proseOf((await services.view()).memory.files, name);
      if (old !== shown) throw userError("changed_meanwhile.prose");
      if (typed.trim() === old) return;
      const value = typed.trim();
      const operation: Operation = old === "" ? { op: "append_text", value } : { op: "replace_text", old, value };
      await services.sidecar.changeMemory({ source: actor, edits: [{ file: `${name}.md`, ops: [operation] }] });
    },
  }),

  check_memory: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const [view, folder] = await Promise.all([services.view(), services.sidecar.surveyMemory()]);
      const { memory, today, config, categories } = view;
      return checkMemory({ memory, today, config, categories, view, folder });
    },
  }),
};

// A Markdown file's text as the web app's text box holds it: trimmed, with `\n` line ends.
function proseOf(files: MemoryFiles, name: string): string {
  return textOf(files, `${name}.md`).replaceAll("\r\n", "\n").trim();
}
