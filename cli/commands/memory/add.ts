import { Argument, type Command, Option } from "commander";
import { assignmentOf } from "../../../shared/actions/memory/typed.ts";
import { UserError } from "../../../shared/base/errors/user-error.ts";
import { NEW_FIELD } from "../../change.ts";
import { apply, type ChangeOptions, changing } from "./apply.ts";

type ItemKind = "liability" | "contract" | "asset";

interface MemberOptions extends ChangeOptions {
  name: string;
  role: string;
  birthYear?: string;
  alias?: string[];
}

export function addMemoryItemCommands(memory: Command): void {
  changing(memory.command("new"), "new liability home --kind mortgage principal=250000 rate.nominal=3.1")
    .description("Add a loan, a contract or an asset")
    .addArgument(new Argument("<what>").choices(["liability", "contract", "asset"]))
    .argument("<id>", "lower-case letters, digits and dashes")
    .argument("[fields...]", "each as path=value")
    .option("--kind <kind>", "such as mortgage, energy or savings_account")
    .option(...NEW_FIELD)
    .action(addItem);

  const member = memory
    .command("member")
    .description("Say who is in the household")
    .addHelpText("after", '\nExample:\n  coach memory member add robin --name "Robin Example"');
  changing(member.command("add"), 'member add sam --name "Sam Example" --role child --birth-year 2016')
    .description("Add a member, whose names are then hidden from every model")
    .argument("<id>", "lower-case letters, digits and dashes")
    .requiredOption("--name <name>", "the full name")
    .addOption(new Option("--role <role>", "the member's role").choices(["adult", "child"]).default("adult"))
    .option("--birth-year <year>", "such as 2016")
    .option("--alias <spellings...>", "other spellings, as banks write them")
    .action(addMember);
}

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

function addMember(id: string, options: MemberOptions): Promise<void> {
  const { name, role, birthYear, alias: aliases } = options;
  return apply("household.yaml", options, (typed) => ({
    op: "append",
    path: "members",
    value: { id, name, role, birth_year: birthYear && typed(`members[${id}].birth_year`, birthYear), aliases },
  }));
}
