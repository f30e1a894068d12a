import type { Command } from "commander";
import { changeActions } from "../../shared/actions/transactions/changes.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { defineChange } from "../change.ts";
import { print } from "../output.ts";

const tag = defineChange({
  command: "tag <id> <tags...>",
  example: "412 one_off kitchen",
  action: changeActions.tag_transaction,
  flags: { add: false, remove: false },
  options: [["--remove", "Take the tags off"]],
  args: ({ tags, remove }) => ({ [remove ? "remove" : "add"]: tags }),
  json: ({ tags }, { id }) => ({ id: Number(id), tags }),
  print: ({ tags }, { id }) =>
    print(tags.length > 0 ? `Transaction ${id} is tagged ${tags.join(", ")}.` : `Transaction ${id} has no tags.`),
});

const note = defineChange({
  command: "note <id> [text...]",
  example: '412 "Warranty until 2028"',
  action: changeActions.note_transaction,
  flags: { note: false },
  options: [["--clear", "Remove the note"]],
  args({ id, text, clear }) {
    const words = text as string[];
    if (words.length > 0 === Boolean(clear)) throw userError("bad_arguments.note_or_clear", { id: `${id}` });
    return { note: words.join(" ") };
  },
  json: ({ note }, { id }) => ({ id: Number(id), note }),
  print: ({ note }, { id }) =>
    print(note === null ? `Transaction ${id} has no note.` : `Noted on transaction ${id}: ${note}`),
});

export default function addTagCommands(program: Command): void {
  tag(program);
  note(program);
}
