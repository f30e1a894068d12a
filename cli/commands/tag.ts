import type { Command } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { print, printJson } from "../output.ts";
import { withServices } from "../services.ts";

export default function addTagCommands(program: Command): void {
  program
    .command("tag")
    .argument("<id>")
    .argument("<tags...>")
    .option("--remove", "take the tags off")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach tag 412 one_off kitchen")
    .action(tag);

  program
    .command("note")
    .argument("<id>")
    .argument("[text...]")
    .option("--clear", "remove the note")
    .option("--json", "print JSON")
    .addHelpText("after", '\nExample:\n  coach note 412 "Warranty until 2028"')
    .action(note);
}

async function tag(id: string, given: string[], { remove, json }: { remove?: boolean; json?: boolean }): Promise<void> {
  const { retag } = await import("../../shared/view/decisions/tags-and-notes.ts");
  const tags = await withServices((services) => retag(services, id, remove ? { remove: given } : { add: given }));
  if (json) return printJson({ id: Number(id), tags });
  print(tags.length > 0 ? `Transaction ${id} is tagged ${tags.join(", ")}.` : `Transaction ${id} has no tags.`);
}

async function note(id: string, words: string[], { clear, json }: { clear?: boolean; json?: boolean }): Promise<void> {
  if (words.length > 0 === Boolean(clear)) {
    throw new UserError("bad_arguments", `Give a text or --clear. \`coach explain ${id}\` shows the present note.`);
  }
  const { setNote } = await import("../../shared/view/decisions/tags-and-notes.ts");
  const stored = await withServices((services) => setNote(services, id, words.join(" ")));
  if (json) return printJson({ id: Number(id), note: stored });
  print(stored === null ? `Transaction ${id} has no note.` : `Noted on transaction ${id}: ${stored}`);
}
