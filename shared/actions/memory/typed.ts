import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import type { Operation } from "../../home/memory/change.ts";
import { applyToData } from "../../home/memory/edit/plain-data.ts";
import { typedValue } from "../../home/memory/edit/typed-value.ts";
import { SLUG } from "../../home/memory/schemas/parts.ts";
import { type ActionContext, defineAction } from "../define-action.ts";
import { editFile } from "../edit-file.ts";

/** Turns text typed at a terminal into the value that it means at a path of one file. It refuses "1.200" as an amount. */
type Typing = (path: string, text: string) => unknown;

/** The `Typing` of a file of the memory. */
export async function typingOf({ services }: ActionContext, file: string): Promise<Typing> {
  const { memory } = await services.sidecar.readHome();
  return (path, text) => typedValue(memory, file, path, text);
}

/** `editFile` for operations whose values were typed at a terminal. */
export async function editTyped(context: ActionContext, file: string, plan: (typed: Typing) => Operation[]) {
  return editFile(context, file, plan(await typingOf(context, file)));
}

/** Sets each `path=value` of a file. */
export function setFields(context: ActionContext, file: string, fields: string[]) {
  return editTyped(context, file, (typed) =>
    fields.map(assignmentOf).map(({ path, text }) => ({ op: "set", path, value: typed(path, text) })),
  );
}

/** An argument that holds fields as `path=value`. */
export const assignments = z.array(z.string()).describe("Each as path=value");

/** An argument that holds the id of a new item. */
export const newId = z.string().describe("Lower-case letters, digits and dashes");

export const typedActions = {
  add_item: defineAction({
    terminalOnly: true,
    input: z.strictObject({
      what: z.enum(["liability", "contract", "asset"]),
      id: newId,
      fields: assignments.default([]),
      kind: z.string().optional().describe("Such as mortgage, energy or savings_account"),
    }),
    async run({ what, id, fields, kind }, context) {
      if (!SLUG.test(id)) throw userError("bad_id.item", { id });
      const file =
        what === "asset" ? "assets.yaml" : `${what === "liability" ? "liabilities" : "contracts"}/${id}.yaml`;
      const prefix = what === "asset" ? `assets[${id}].` : "";
      return editTyped(context, file, (typed) => {
        let value: unknown = { id, kind };
        for (const { path, text } of fields.map(assignmentOf)) {
          value = applyToData(value, { op: "set", path, value: typed(prefix + path, text) }).data;
        }
        return [what === "asset" ? { op: "append", path: "assets", value } : { op: "create", value }];
      });
    },
  }),
};

/** The two sides of a typed `path=value`. */
function assignmentOf(field: string): { path: string; text: string } {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(field) ?? [];
  if (path !== undefined && text !== undefined) return { path, text };
  throw userError("bad_arguments.not_assignment", { field });
}
