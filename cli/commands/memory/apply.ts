import type { Command } from "commander";
import type { FileEdit } from "../../../shared/actions/edit-file.ts";
import { HISTORY } from "../../change.ts";
import { addSubcommand } from "../../flags.ts";
import { print, remark } from "../../output.ts";

/** The `options` of a change that takes no `--reason`, or has its own. */
export const SOURCE = [HISTORY[0]];

/** Adds a subcommand that only reads, and can print JSON. */
export function reading(parent: Command, usage: string, summary: string, example = ""): Command {
  return addSubcommand(parent, usage, summary, example).option("--json", "print JSON");
}

/** The `print` and `json` of a command whose action ends with `editFile`. Both say what is still wrong in the file. */
export const PRINT_EDIT = {
  print({ file, changed, fields, problems }: FileEdit) {
    const lines = fields.map(({ path, before, after }) => `\n  ${path}: ${shown(before)} → ${shown(after)}`);
    print(changed ? `Changed ${file}${lines.join("")}` : `${file} says so already. Nothing was changed.`);
    remarkOn(problems);
  },
  json({ file, changed, fields, problems }: FileEdit) {
    remarkOn(problems);
    return { file, changed, fields };
  },
};

/** `PRINT_EDIT`, with the flags for the history. */
export const EDIT = { ...PRINT_EDIT, options: [...HISTORY] };

function remarkOn(problems: FileEdit["problems"]): void {
  for (const problem of problems) remark(`Still to mend: ${problem}`);
}

function shown(value: unknown): string {
  return value === null ? "(none)" : JSON.stringify(value);
}
