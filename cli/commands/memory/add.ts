import { assignmentOf } from "../../../shared/actions/memory/typed.ts";
import { UserError } from "../../../shared/base/errors/user-error.ts";
import { apply, type ChangeOptions } from "./apply.ts";

type ItemKind = "liability" | "contract" | "asset";

/** Adds an item from its `path=value` fields. */
export async function addItem(
  what: ItemKind,
  id: string,
  fields: string[],
  options: ChangeOptions & { kind?: string },
) {
  const { applyToData } = await import("../../../shared/home/memory/edit/plain-data.ts");
  const { SLUG } = await import("../../../shared/home/memory/schemas/parts.ts");
  if (!SLUG.test(id))
    throw new UserError("bad_id", `"${id}" cannot be an id. Use lower-case letters, digits and dashes.`);
  const file = { liability: `liabilities/${id}.yaml`, contract: `contracts/${id}.yaml`, asset: "assets.yaml" }[what];
  const prefix = what === "asset" ? `assets[${id}].` : "";

  await apply(file, options, (typed) => {
    let value: unknown = { id, kind: options.kind };
    for (const { path, text } of fields.map(assignmentOf)) {
      value = applyToData(value, { op: "set", path, value: typed(prefix + path, text) }).data;
    }
    return what === "asset" ? { op: "append", path: "assets", value } : { op: "create", value };
  });
}

export { assignmentOf };
