import { Argument, type Command } from "commander";
import { print } from "../output.ts";

const SHELLS = ["bash", "zsh", "fish", "powershell"] as const;
const completion = () => import("../completion.ts");

const EXAMPLES = `
Example:
  source <(coach completion bash)    # in ~/.bashrc; the same with zsh in ~/.zshrc
  coach completion fish > ~/.config/fish/completions/coach.fish
  coach completion powershell | Out-String | Invoke-Expression    # in $PROFILE`;

export function addCompletionCommand(program: Command): void {
  program
    .command("completion")
    .description("Print the script that makes a shell complete commands and flags")
    .addArgument(new Argument("<shell>").choices(SHELLS))
    .addHelpText("after", EXAMPLES)
    .action(async (shell: (typeof SHELLS)[number]) => print((await completion()).SCRIPTS[shell]))
    .command("words <words...>", { hidden: true })
    .action(async (words: string[]) => {
      const found = await (await completion()).completions(program, words.slice(0, -1), words.at(-1)?.slice(1) ?? "");
      if (found.length > 0) print(found.join("\n"));
    });
}
