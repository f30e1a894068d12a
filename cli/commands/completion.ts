import { Argument, type Command } from "commander";
import { completions, SCRIPTS } from "../completion.ts";
import { print } from "../output.ts";

const EXAMPLES = `
Example:
  source <(coach completion bash)    # in ~/.bashrc; the same with zsh in ~/.zshrc
  coach completion fish > ~/.config/fish/completions/coach.fish
  coach completion powershell | Out-String | Invoke-Expression    # in $PROFILE`;

export default function addCompletionCommand(program: Command, programFor: (name: string) => Promise<Command>): void {
  program
    .command("completion")
    .addArgument(new Argument("<shell>").choices(Object.keys(SCRIPTS)))
    .addHelpText("after", EXAMPLES)
    .action((shell: keyof typeof SCRIPTS) => print(SCRIPTS[shell]))
    .command("words <words...>", { hidden: true })
    .action(async (words: string[]) => {
      const typed = words.slice(0, -1);
      const found = completions(await programFor(typed[0] ?? "--help"), typed, words.at(-1)?.slice(1) ?? "");
      if (found.length > 0) print(found.join("\n"));
    });
}
